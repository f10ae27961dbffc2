// The sweep method: raise the budget from 0, and keep only the longest ranges that it buys.
//
// The range (a, b) holds the guesses between a and b, and starts[b] is the least a for which it
// costs at most `now`. Guess k joins the longest range that ends at k to the longest that starts
// there, and so offers both as one range, due at now + price(k):
//
//   u                  k                  b
//   |──────────────────●──────────────────|
//
// The prices are followed by their mirror image, and each range is kept in both. So the range that
// starts at k is found as the one that ends at its image, and one function serves both directions.
//
//   | -1 | price | … | price | ∞ | -1 | price | … | price | ∞ | -1 |
//     0                       last                        mirror
//
// docs/methods/sweep.md has the proof.

import { allocateArray, get, set } from "../memory";
import {
  A,
  B,
  CHUNK,
  DISTANT,
  ENTRY,
  now,
  offer,
  open,
  pop,
  push,
  startQueue,
  TO_COVER,
  TO_JOIN,
  top,
} from "./queue";

const WORK_PER_SLICE = 1 << 14;

/** How many of `starts` one turn of `cover` lowers. As many lie before the array. */
const BLOCK = 16;

/** How many of them a new range lowers at once. */
const FIRST_COVER = 2 * BLOCK;
const NEVER = -1;

/** costs[b] is the cost of the range that reaches from b down to the start of its half. */
export let costs: usize = 0;

let prices: usize = 0;
let cheaper: usize = 0; // cheaper[k] = the nearest place above k with a lower price
let starts: usize = 0;
let joined: usize = 0; // joined[b] = the length of the last range that ended at b and was joined

let last = 0;
let mirror = 0; // the image of k is mirror - k
let bucket = 0; // the one that is open
let work = 0;

/** `input` has the `size` prices as drawn above. A range costs nothing if b - a <= `free`. */
export function start(input: usize, size: i32, free: i32): void {
  prices = input;
  last = size + 1;
  mirror = last * 2 + 1;
  costs = allocateArray<f64>(mirror + 2);
  joined = allocateArray<i32>(mirror + 2);
  cheaper = allocateArray<i32>(mirror + 2);
  starts = allocateArray<i32>(mirror + 2 + BLOCK) + BLOCK * sizeof<i32>();
  memory.fill(costs, 0, starts - costs); // everything up to starts[0]
  startQueue();

  for (let k = mirror + 1; k >= 0; k--) {
    let next = k + 1;
    if (price(k) >= 0) while (price(next) >= price(k)) next = get<i32>(cheaper, next);
    set<i32>(cheaper, k, next);
    set<i32>(starts, k, k - min(free, k % (last + 1)));
  }
  for (let k = 1; k < last; k++) offer(price(k), startOf(k), mirror - startOf(mirror - k));
}

/** Does one slice of the work. Returns whether that was the last. */
export function step(): bool {
  for (work = 0; work < WORK_PER_SLICE && startOf(last) > 0; work++) {
    if (top % CHUNK === 0) {
      if (top === 0) bucket = open();
      prefetch();
    }
    const entry = inline.always(pop());
    const time = load<f64>(entry);
    const a = load<i32>(entry, A);
    const b = load<i32>(entry, B);
    if (time > now) {
      // A fraction has several moves still to make, so it pays to ask if it is already covered.
      if (time === floor(time) || startOf(b) > a) inline.always(offer(time, a, b));
    } else if (bucket === TO_COVER) {
      cover(a, b, NEVER);
    } else if (bucket === TO_JOIN) {
      if (startOf(b) < a || startOf(b + 1) <= a) continue; // a longer one fell due with it
      join(a, b);
      join(mirror - b, mirror - a);
    } else if (startOf(b) > a) {
      cover(a, b, b - FIRST_COVER);
      cover(mirror - b, mirror - a, mirror - a - FIRST_COVER);
      inline.always(push(TO_JOIN, now, a, b));
    }
  }
  return startOf(last) === 0;
}

/**
 * On a long list most of the time goes in waiting for memory, and Wasm has no prefetch. So this
 * reads what the next chunk's entries will need, in a loop whose reads do not wait for each other.
 */
function prefetch(): void {
  if (bucket >= DISTANT && bucket !== TO_JOIN) return;
  let sum = 0;
  for (let entry = top - ENTRY; entry % CHUNK !== 0; entry -= ENTRY) {
    const b = load<i32>(entry, B);
    if (bucket === TO_JOIN) {
      sum += inline.always(readNear(load<i32>(entry, A))) + inline.always(readNear(mirror - b));
    } else {
      sum += startOf(b);
    }
  }
  set<i32>(joined, 0, sum); // no range ends at 0, but the compiler must keep the reads
}

function readNear(k: i32): i32 {
  return startOf(k) + get<i32>(cheaper, k) + get<i32>(prices, k * 2) + get<i32>(joined, mirror - k);
}

/**
 * Records that (a, b) costs `now`. What lies below `pause` waits until every offer that is due has
 * begun, so that many ranges of one cost do not each write over the last.
 */
function cover(a: i32, b: i32, pause: i32): void {
  if (a === 0 || a === last + 1) for (let k = b; startOf(k) > a; k--) set<f64>(costs, k, now);
  const lanes = i32x4.splat(a);
  for (; startOf(b) > a && b !== pause; b -= BLOCK) {
    const block = starts + (b + 1 - BLOCK) * sizeof<i32>();
    v128.store(block, i32x4.min_s(lanes, v128.load(block)));
    v128.store(block, i32x4.min_s(lanes, v128.load(block, 16)), 16);
    v128.store(block, i32x4.min_s(lanes, v128.load(block, 32)), 32);
    v128.store(block, i32x4.min_s(lanes, v128.load(block, 48)), 48);
  }
  if (startOf(b) > a) push(TO_COVER, now, a, b);
}

/**
 * Joins a new range to those below it, by the guesses whose way up it has made longer. Only a guess
 * that is cheaper than those before it counts, and only the last such for each start.
 */
function join(a: i32, b: i32): void {
  const end = min(startOf(b + 1), b - get<i32>(joined, b));
  set<i32>(joined, b, b - a);
  work += (end - a) >> 4;
  for (let k = a, u = startOf(a); k < end; ) {
    const next = get<i32>(cheaper, k);
    const v = startOf(next);
    if (v > u) inline.always(offer(now + price(k), u, b));
    k = next;
    u = v;
  }
}

function price(k: i32): f64 {
  return get<f64>(prices, k);
}

export function startOf(b: i32): i32 {
  return get<i32>(starts, b);
}
