// The sweep's offers, in a radix queue. Floats that are not negative sort as their bits do, so an
// offer waits in the bucket for the highest byte in which its time differs from `now`, and that
// byte's value. Opening the lowest bucket moves `now` up to its earliest time. The later offers in
// it are put back, each into a lower bucket, so none moves more than eight times.
//
//   bucket  | earliest | top |                     a stack of entries, in chunks from one pool
//   chunk   | below | entry | … | entry |          `below` is the top of the chunk before, or 0
//   entry   | time | a | b |

import { allocate, get, set } from "../memory";

const BUCKETS = 8 * 256;

// No time has its sign bit set, so two buckets are free for the kernel's chores. They open first.
export const TO_COVER = BUCKETS - 1;
export const TO_JOIN = BUCKETS - 2;

/** The buckets from here up are for a time's exponent, so few of their offers are due soon. */
export const DISTANT = 6 * 256;

const TOP: usize = 8;
const BUCKET: usize = 16;

export const A: usize = 8;
export const B: usize = 12;
export const ENTRY: usize = 16;
export const CHUNK: usize = 64 * ENTRY;

export let now: f64 = 0;

/** Just past the next entry of the open bucket, or 0 if it has no more. */
export let top: usize = 0;

let buckets: usize = 0;
let occupied: usize = 0; // one bit for each bucket
let lowest = 0; // no bucket below this one is occupied
let spareChunks: usize = 0;

/** Must make the job's last allocation, so that every chunk starts at a multiple of its size. */
export function startQueue(): void {
  const bytes = BUCKET * BUCKETS + BUCKETS / 8;
  buckets = allocate(bytes);
  occupied = buckets + BUCKET * BUCKETS;
  memory.fill(buckets, 0, bytes);
  allocate(-(buckets + bytes) % CHUNK);
  now = 0;
  top = 0;
  lowest = 0;
  spareChunks = 0;
}

export function offer(time: f64, a: i32, b: i32): void {
  const bits = reinterpret<u64>(time);
  const shift = ~i32(clz((bits ^ reinterpret<u64>(now)) | 1)) & 56;
  inline.always(push((shift << 5) + u8(bits >> shift), time, a, b));
}

export function push(index: i32, time: f64, a: i32, b: i32): void {
  const bucket = buckets + BUCKET * index;
  let entry = load<usize>(bucket, TOP);
  if (entry % CHUNK === 0) {
    if (entry === 0) store<f64>(bucket, time);
    entry = addChunk(index, entry) + ENTRY;
  }
  store<f64>(entry, time);
  store<i32>(entry, a, A);
  store<i32>(entry, b, B);
  store<usize>(bucket, entry + ENTRY, TOP);
  store<u64>(bucket, min(load<u64>(bucket), reinterpret<u64>(time)));
}

/** Opens the next bucket, and returns its index. */
export function open(): i32 {
  let index = isEmpty(TO_COVER) ? TO_JOIN : TO_COVER;
  if (isEmpty(index)) {
    let word = lowest >> 6;
    while (get<u64>(occupied, word) === 0) word++;
    index = (word << 6) + i32(ctz(get<u64>(occupied, word)));
    lowest = index;
  }
  const bucket = buckets + BUCKET * index;
  now = load<f64>(bucket);
  top = load<usize>(bucket, TOP);
  store<usize>(bucket, 0, TOP);
  set<u64>(occupied, index >> 6, get<u64>(occupied, index >> 6) ^ (u64(1) << index));
  return index;
}

/** Takes an entry from the open bucket. It lasts until the next push. */
export function pop(): usize {
  const entry = top - ENTRY;
  top = entry;
  if (entry % CHUNK === ENTRY) {
    const chunk = entry - ENTRY;
    top = load<usize>(chunk);
    store<usize>(chunk, spareChunks);
    spareChunks = chunk;
  }
  return entry;
}

function isEmpty(index: i32): bool {
  return load<usize>(buckets + BUCKET * index, TOP) === 0;
}

function addChunk(index: i32, below: usize): usize {
  set<u64>(occupied, index >> 6, get<u64>(occupied, index >> 6) | (u64(1) << index));
  lowest = min(lowest, index);
  let chunk = spareChunks;
  if (chunk === 0) chunk = allocate(CHUNK);
  else spareChunks = load<usize>(chunk);
  store<usize>(chunk, below);
  return chunk;
}
