// The costs of 1..1, 1..2, 1..3, …, by the budget method, with most of its searches saved.
//
// With the earlier costs at hand, a budget suffices for 1..m if the guess k that `climb` finds has
// k + cost(k - 1) within it. Either outcome keeps its force as m grows. Move every guess up by u
// along with m, and a path of d guesses costs d·u more: a straight line. So
//
//   the last success gives a ceiling: the same strategy, moved up;
//   the last failure gives a floor: the same adversaries, moved up.
//
// While floor and ceiling agree, that is the cost. When they part, probes bring them together.

import { allocate, allocateArray, get, set } from "../memory";
import { startBounds } from "./bounds";
import { climb, firstGuess, keepEvidence, oneThird, plant, startClimb } from "./climb";
import { clearLines, lowestAt, newLines } from "./lines";

// The outcome of a probe
const M: usize = 0;
const GUESS: usize = 8;
const LINES: usize = 16;
const OUTCOME: usize = 20;

const COSTS_PER_SLICE = 1 << 12;

/** costs[m] is the cost of 1..m, as f64. */
export let costs: usize = 0;

let last = 0;
let known = 0;

let success: usize = 0;
let failure: usize = 0;
let ceilings: usize = 0; // lines for the probe under way
let floors: usize = 0;

export function start(n: i32): void {
  last = n;
  success = newOutcome();
  failure = newOutcome();
  ceilings = newLines();
  floors = newLines();
  costs = allocateArray<f64>(n + 1);
  startBounds(0, 0, false);
  startClimb();
  set<f64>(costs, 0, 0);
  set<f64>(costs, 1, 0);
  known = 1;
}

/** Computes some more costs. Returns the highest m whose cost is known. */
export function step(): i32 {
  const end = min(last, known + COSTS_PER_SLICE);
  for (let m = known + 1; m <= end; m++) {
    let cost = ceilingAt(m);
    while (floorAt(m) < cost) {
      probe(m, cost - 1);
      cost = ceilingAt(m);
    }
    set<f64>(costs, m, f64(cost));
  }
  known = end;
  return known;
}

function ceilingAt(m: i64): i64 {
  const moved = m - load<i64>(success, M);
  const ifHigher = -lowestAt(load<usize>(success, LINES), moved);
  return max(ifHigher, ifLower(load<i64>(success, GUESS) + moved));
}

function floorAt(m: i64): i64 {
  const moved = m - load<i64>(failure, M);
  if (moved > horizon(load<i64>(failure, M))) return m - 1; // the cost of the top two numbers
  const ifHigher = lowestAt(load<usize>(failure, LINES), moved);
  return max(m - 1, min(ifHigher, ifLower(load<i64>(failure, GUESS) + moved)));
}

function probe(m: i64, budget: i64): void {
  // The one-third point rises more slowly than m. Start low enough to stay under it to the horizon.
  plant(oneThird(1, m + horizon(m)) - horizon(m));
  clearLines(floors);
  keepEvidence(ceilings, floors);

  // Adversaries that beat a larger budget hold for longer, so come down to the real one in stages.
  let margin = m >> 7;
  while (ifLower(firstGuess()) <= budget) {
    if (climb(budget + margin, m)) continue;
    if (margin === 0) {
      ceilings = keepOutcome(success, m, ceilings);
      return;
    }
    margin >>= 2;
  }
  floors = keepOutcome(failure, m, floors);
}

/** How far m may move before a failure at m lapses. */
function horizon(m: i64): i64 {
  return m >> 3;
}

function ifLower(guess: i64): i64 {
  return guess + i64(get<f64>(costs, i32(guess) - 1));
}

/** Starts as the strategy for 1..1: guess the top number. */
function newOutcome(): usize {
  const outcome = allocate(OUTCOME);
  store<i64>(outcome, 1, M);
  store<i64>(outcome, 1, GUESS);
  store<usize>(outcome, newLines(), LINES);
  return outcome;
}

/** Returns the lines of the outcome that it replaces, for reuse. */
function keepOutcome(outcome: usize, m: i64, lines: usize): usize {
  const spare = load<usize>(outcome, LINES);
  store<i64>(outcome, m, M);
  store<i64>(outcome, firstGuess(), GUESS);
  store<usize>(outcome, lines, LINES);
  return spare;
}
