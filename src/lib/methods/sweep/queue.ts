// The sweep's offers: see assembly/sweep/queue.ts. An entry is the index of its time in `times`,
// and its a and b follow that time, as seen through `ends`.

import type { Heap } from "../../runtime/heap.js";

const BUCKETS = 2048;
export const TO_COVER = 2047;
export const TO_JOIN = 2046;

const ENTRY = 2;
const CHUNK = 128;

export class Queue {
  now = 0;
  top = 0;
  times: Float64Array;
  ends: Int32Array;

  /** The bytes of `now`, and then those of a time on offer. */
  readonly #bytes = new DataView(new ArrayBuffer(16));
  readonly #heap: Heap;
  readonly #earliest: Float64Array;
  readonly #tops: Int32Array;
  readonly #occupied: Int32Array;
  #lowest = 0;
  #spareChunks = 0;
  #freshChunk = 0;

  constructor(heap: Heap) {
    this.#heap = heap;
    this.#earliest = heap.allocate(Float64Array, BUCKETS);
    this.#tops = heap.allocate(Int32Array, BUCKETS);
    this.#occupied = heap.allocate(Int32Array, BUCKETS / 32);
    this.times = heap.allocate(Float64Array, CHUNK);
    this.ends = new Int32Array(this.times.buffer);
  }

  offer(time: number, a: number, b: number): void {
    const bytes = this.#bytes;
    bytes.setFloat64(8, time, true);
    const high = bytes.getInt32(4, true) ^ bytes.getInt32(12, true);
    const low = bytes.getInt32(0, true) ^ bytes.getInt32(8, true);
    const byte = (high ? 63 - Math.clz32(high) : 31 - Math.clz32(low | 1)) >> 3;
    this.push((byte << 8) + bytes.getUint8(8 + byte), time, a, b);
  }

  push(index: number, time: number, a: number, b: number): void {
    let entry = this.#tops[index];
    if (entry === 0 || time < this.#earliest[index]) this.#earliest[index] = time;
    if (entry % CHUNK === 0) entry = this.#addChunk(index, entry) + ENTRY;
    this.times[entry] = time;
    this.ends[entry * 2 + 2] = a;
    this.ends[entry * 2 + 3] = b;
    this.#tops[index] = entry + ENTRY;
  }

  open(): number {
    const tops = this.#tops;
    const occupied = this.#occupied;
    let index = tops[TO_COVER] === 0 ? TO_JOIN : TO_COVER;
    if (tops[index] === 0) {
      let word = this.#lowest >> 5;
      while (occupied[word] === 0) word++;
      index = (word << 5) + 31 - Math.clz32(occupied[word] & -occupied[word]);
      this.#lowest = index;
    }
    this.now = this.#earliest[index];
    this.#bytes.setFloat64(0, this.now, true);
    this.top = tops[index];
    tops[index] = 0;
    occupied[index >> 5] ^= 1 << index;
    return index;
  }

  pop(): number {
    const entry = this.top - ENTRY;
    this.top = entry;
    if (entry % CHUNK === ENTRY) {
      const chunk = entry - ENTRY;
      this.top = this.ends[chunk * 2];
      this.ends[chunk * 2] = this.#spareChunks;
      this.#spareChunks = chunk;
    }
    return entry;
  }

  #addChunk(index: number, below: number): number {
    this.#occupied[index >> 5] |= 1 << index;
    this.#lowest = Math.min(this.#lowest, index);
    let chunk = this.#spareChunks;
    if (chunk !== 0) {
      this.#spareChunks = this.ends[chunk * 2];
    } else {
      this.#freshChunk += CHUNK;
      chunk = this.#freshChunk;
      if (chunk === this.times.length) {
        const extra = this.#heap.growth(chunk / CHUNK, CHUNK * 8) * CHUNK;
        this.times = this.#heap.extend(this.times, extra);
        this.ends = new Int32Array(this.times.buffer);
      }
    }
    this.ends[chunk * 2] = below;
    return chunk;
  }
}
