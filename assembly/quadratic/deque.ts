// The rows' deques in the quadratic method: (guess, cost) entries whose costs rise from front to
// back. Their lengths differ widely, so each is a list of small chunks drawn from one pool.
//
//   deque   | front | back |                      the addresses of its first and last entries
//   chunk   | previous | next | entry | … | entry |     15 entries of i32, or 10 of f64
//   entry   | guess | cost |
//
// A deque is never empty.

import { ALIGNMENT, allocate } from "../memory";

const FRONT: usize = 0;
const BACK: usize = 4;
export const DEQUE: usize = 8;

const PREVIOUS: usize = 0;
const NEXT: usize = 4;
const ENTRIES: usize = 8;
const CHUNK: usize = ALIGNMENT;
const CHUNKS_PER_BATCH: usize = 16;

const COST: usize = 4;

let spareChunks: usize = 0; // linked through NEXT

export function startPool(): void {
  spareChunks = 0;
}

export function open<T>(deque: usize, guess: i32, cost: T): void {
  const entry = takeChunk() + ENTRIES;
  store<usize>(deque, entry, FRONT);
  writeBack<T>(deque, entry, guess, cost);
}

export function front(deque: usize): usize {
  return load<usize>(deque, FRONT);
}

export function guessAt(entry: usize): i32 {
  return load<i32>(entry);
}

export function costAt<T>(entry: usize): T {
  return load<T>(entry, COST);
}

/** Adds an entry at the back, in place of those that are no cheaper. */
export function push<T>(deque: usize, guess: i32, cost: T): void {
  let entry = load<usize>(deque, BACK);
  while (costAt<T>(entry) >= cost) {
    if (entry === front(deque)) {
      writeBack<T>(deque, entry, guess, cost);
      return;
    }
    if (entry % CHUNK === ENTRIES) {
      const chunk = entry - ENTRIES;
      entry = load<usize>(chunk, PREVIOUS) + CHUNK;
      returnChunk(chunk);
    }
    entry -= COST + sizeof<T>();
  }
  entry += COST + sizeof<T>();
  if (entry % CHUNK === 0) {
    const chunk = takeChunk();
    store<usize>(entry - CHUNK, chunk, NEXT);
    store<usize>(chunk, entry - CHUNK, PREVIOUS);
    entry = chunk + ENTRIES;
  }
  writeBack<T>(deque, entry, guess, cost);
}

/** Drops the front entry, and returns the new one. */
export function shift<T>(deque: usize): usize {
  let entry = front(deque) + COST + sizeof<T>();
  if (entry % CHUNK === 0) {
    const chunk = entry - CHUNK;
    entry = load<usize>(chunk, NEXT) + ENTRIES;
    returnChunk(chunk);
  }
  store<usize>(deque, entry, FRONT);
  return entry;
}

function writeBack<T>(deque: usize, entry: usize, guess: i32, cost: T): void {
  store<i32>(entry, guess);
  store<T>(entry, cost, COST);
  store<usize>(deque, entry, BACK);
}

function takeChunk(): usize {
  if (spareChunks === 0) {
    const batch = allocate(CHUNK * CHUNKS_PER_BATCH);
    for (let n = CHUNKS_PER_BATCH; n > 0; n--) returnChunk(batch + (n - 1) * CHUNK);
  }
  const chunk = spareChunks;
  spareChunks = load<usize>(chunk, NEXT);
  return chunk;
}

function returnChunk(chunk: usize): void {
  store<usize>(chunk, spareChunks, NEXT);
  spareChunks = chunk;
}
