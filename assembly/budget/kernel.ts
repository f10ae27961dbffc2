// The budget method, for integer prices that never fall: bisect for the least budget that suffices.
//
// A probe tries one budget. It takes the lowest guess whose higher part fits, pays for it, and goes
// on with the lower part, down the left edge of the strategy, until `bound` settles what is left.
//
//   from                                 to
//   |───────────────────────────●────────|      level 0
//   |────────────────────●─────|                level 1
//   |───────────●───────|                       level 2
//   |──────────| ← top
//
// Less money never lowers a guess, so each level starts from where it stood in the last probe that
// sufficed.

import { allocateArray, get, set } from "../memory";
import { adversary, bound, exact, height, perfect, price, startBounds, TOO_DEAR } from "./bounds";
import { calls, climb, firstGuess, oneThird, plant, startClimb } from "./climb";

const CALLS_PER_SLICE = 1 << 13;

// Two unsettled levels in a row spend 1/48 of the budget or more, and it starts below 2^53.
const MOST_LEVELS: i64 = 1800;

let from: i64 = 0;
let to: i64 = 0;

let low: i64 = 0; // the cost lies in low..high
let high: i64 = 0;
let firstProbesLeft = 0;

let probe: i64 = 0; // the budget on trial
let budget: i64 = 0; // what is left of it
let top: i64 = 0;
let level = 0;

let edge: usize = 0; // this probe's guess at each level
let sufficientEdge: usize = 0;
let sufficientLevels = 0;

/** With `count` prices at `input`, the guesses index them; with none, guess k costs k. */
export function start(input: usize, count: i32, threshold: bool, first: f64, last: f64): void {
  from = i64(first);
  to = i64(last);
  const levels = i32(min(to - from + 1, MOST_LEVELS));
  edge = allocateArray<i64>(levels);
  sufficientEdge = allocateArray<i64>(levels);
  sufficientLevels = 0;
  startBounds(input, count, threshold);
  startClimb();

  const tallest = height(from, to);
  high = min(perfect(tallest, to), TOO_DEAR);
  low = 0;
  for (let d = 1; d <= tallest; d++) low = min(max(low, adversary(d, to)), high);
  firstProbesLeft = probesLeft();
  startProbe();
  startLevel();
}

/** Does one slice of the work. Returns the share that is done: 1 at the end. */
export function step(): f64 {
  if (height(from, to) === 0) return 1;
  for (const pause = calls + CALLS_PER_SLICE; calls < pause; ) {
    if (low === TOO_DEAR) return 1;
    if (climb(budget, top)) continue;
    if (low === high) return 1; // that climb was for the best first guess
    const guess = firstGuess();
    set<i64>(edge, level++, guess);
    budget -= price(guess);
    top = guess - 1;
    startLevel();
  }
  return f64(firstProbesLeft - probesLeft()) / f64(firstProbesLeft);
}

export function cost(): f64 {
  return f64(high);
}

export function guess(): f64 {
  return f64(firstGuess());
}

/** Counts the last climb as one. */
function probesLeft(): i32 {
  return 65 - i32(clz(high - low));
}

function startProbe(): void {
  probe = low + (high - low) / 2;
  budget = probe;
  top = to;
  level = 0;
}

/** Ends the probes that `bound` can settle, and plants the tree for the next climb. */
function startLevel(): void {
  while (low < high) {
    const reached = bound(budget, from, top) === from;
    if (reached && !exact) break;
    endProbe(reached);
    startProbe();
  }
  const warmStart = level < sufficientLevels ? get<i64>(sufficientEdge, level) : from;
  plant(max(oneThird(from, top), warmStart));
}

function endProbe(sufficed: bool): void {
  if (!sufficed) {
    low = probe + 1;
    return;
  }
  high = probe;
  const spare = sufficientEdge;
  sufficientEdge = edge;
  sufficientLevels = level;
  edge = spare;
}
