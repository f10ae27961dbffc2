// The rows' deques: see assembly/quadratic/deque.ts. An entry is an index into `guesses` and `costs`, and a
// chunk is a run of eight entries.

import type { Heap } from "../../runtime/heap.js";

const CHUNK = 8;
const CHUNK_BYTES = 104; // eight entries and two links
const NONE = -1;

const startsChunk = (entry: number): boolean => (entry & (CHUNK - 1)) === 0;
const chunkOf = (entry: number): number => entry >> 3;

export class Deques {
  guesses: Int32Array;
  costs: Float64Array;
  readonly fronts: Int32Array;
  readonly #heap: Heap;
  readonly #backs: Int32Array;

  // For each chunk, the first entry of its neighbour
  #previous: Int32Array;
  #next: Int32Array;

  #spareChunks = NONE;
  #freshChunk = 0;

  constructor(count: number, heap: Heap) {
    this.#heap = heap;
    this.fronts = heap.allocate(Int32Array, count);
    this.#backs = heap.allocate(Int32Array, count);
    this.guesses = heap.allocate(Int32Array, 2 * count * CHUNK);
    this.costs = heap.allocate(Float64Array, 2 * count * CHUNK);
    this.#previous = heap.allocate(Int32Array, 2 * count);
    this.#next = heap.allocate(Int32Array, 2 * count);
  }

  open(deque: number, guess: number, cost: number): void {
    const entry = this.#takeChunk();
    this.fronts[deque] = entry;
    this.#writeBack(deque, entry, guess, cost);
  }

  push(deque: number, guess: number, cost: number): void {
    let entry = this.#backs[deque];
    while (this.costs[entry] >= cost) {
      if (entry === this.fronts[deque]) {
        this.#writeBack(deque, entry, guess, cost);
        return;
      }
      if (startsChunk(entry)) {
        this.#returnChunk(entry);
        entry = this.#previous[chunkOf(entry)] + CHUNK;
      }
      entry--;
    }
    entry++;
    if (startsChunk(entry)) {
      const chunk = this.#takeChunk();
      this.#next[chunkOf(entry - CHUNK)] = chunk;
      this.#previous[chunkOf(chunk)] = entry - CHUNK;
      entry = chunk;
    }
    this.#writeBack(deque, entry, guess, cost);
  }

  shift(deque: number): number {
    let entry = this.fronts[deque] + 1;
    if (startsChunk(entry)) {
      const chunk = entry - CHUNK;
      entry = this.#next[chunkOf(chunk)];
      this.#returnChunk(chunk);
    }
    this.fronts[deque] = entry;
    return entry;
  }

  #writeBack(deque: number, entry: number, guess: number, cost: number): void {
    this.guesses[entry] = guess;
    this.costs[entry] = cost;
    this.#backs[deque] = entry;
  }

  #takeChunk(): number {
    const spare = this.#spareChunks;
    if (spare !== NONE) {
      this.#spareChunks = this.#next[chunkOf(spare)];
      return spare;
    }
    if (this.#freshChunk === this.#next.length) this.#grow();
    return this.#freshChunk++ * CHUNK;
  }

  #returnChunk(chunk: number): void {
    this.#next[chunkOf(chunk)] = this.#spareChunks;
    this.#spareChunks = chunk;
  }

  #grow(): void {
    const heap = this.#heap;
    const chunks = heap.growth(this.#next.length, CHUNK_BYTES);
    this.costs = heap.extend(this.costs, chunks * CHUNK);
    this.guesses = heap.extend(this.guesses, chunks * CHUNK);
    this.#previous = heap.extend(this.#previous, chunks);
    this.#next = heap.extend(this.#next, chunks);
  }
}
