// The costs of 1..1, 1..2, 1..3, …, under the guess rules, a straight run at a time.
//
// A first rung of m numbers makes 1..n cost the larger of two lines in n:
//
//   ifLower  = (n - m) + cost(n - m - 1)      an earlier run; it falls as m grows
//   ifHigher = (n - m) + the rung's cost      it rises from one useful m to the next
//
// They cross between two neighbouring useful lengths, so the cost is the shorter one's `ifLower` or
// the longer one's `ifHigher`. A run ends where any of these lines bends, or crosses another.
//
//   rung   | length | weight | level | run |      the last is where `ifLower` reads

import { base, perfect, power, startTrees } from "../ladder/trees";
import { allocate } from "../memory";
import { cheapest, cheapestExtra, isBarred } from "./lengths";
import {
  append,
  BATCH,
  costIn,
  known,
  lastOf,
  makeRoom,
  newest,
  seek,
  slopeOf,
  startRuns,
} from "./runs";

const LENGTH: usize = 0;
const WEIGHT: usize = 8;
const LEVEL: usize = 16;
const RUN: usize = 20;
const RUNG: usize = 24;

/** Shorter ranges have no room for both rungs. */
const FIRST_IN_RUNS = 4;

let end: i64 = 0;
let shorter: usize = 0;
let longer: usize = 0;

export function start(n: f64): void {
  end = i64(n);
  shorter = allocate(RUNG);
  longer = allocate(RUNG);
  startTrees(false);
  startRuns();
  memory.fill(longer, 0, RUNG);
  store<i64>(longer, 1, LENGTH);
  store<usize>(longer, newest, RUN);
  lengthen();
}

/** Adds some runs. Returns false if it stopped at a cost that the host must `settle`. */
export function step(): bool {
  // Up to 10^14, no later rung reads further back than this. If one did, `seek` would trap.
  const moved = makeRoom(known - lengthOf(longer) * 2);
  store<usize>(shorter, runOf(shorter) - moved, RUN);
  store<usize>(longer, runOf(longer) - moved, RUN);
  for (let count = 0; count < BATCH && known < end; count++) {
    if (known + 1 < FIRST_IN_RUNS || !addRun(known + 1)) return false;
  }
  return true;
}

export function settle(cost: f64): void {
  append(known + 1, i64(cost), 0);
}

function addRun(first: i64): bool {
  for (aim(longer, first); ifLower(longer, first) >= ifHigher(longer, first); aim(longer, first)) {
    lengthen();
  }
  aim(shorter, first);

  const lower = ifLower(shorter, first);
  const higher = ifHigher(longer, first);
  const higherSlope = i64(levelOf(longer) + 1);
  const useLonger = higher < lower || (higher === lower && higherSlope < lowerSlope(shorter));
  const cost = min(lower, higher);
  const slope = useLonger ? higherSlope : lowerSlope(shorter);
  const otherSlope = useLonger ? lowerSlope(shorter) : higherSlope;

  let steps = min(end, min(bendOf(shorter), bendOf(longer))) - first;
  steps = within(steps, higher - ifLower(longer, first) - 1, lowerSlope(longer) - higherSlope);
  steps = within(steps, abs(higher - lower), slope - otherSlope);
  const last = first + steps;
  const lastCost = cost + slope * steps;

  const used = useLonger ? longer : shorter;
  if (costWith(used, first) > cost || costWith(used, last) > lastCost) return false;
  if (!isBarred(levelOf(longer), first, cost, last, lastCost)) return false;
  append(last, lastCost, slope);
  return true;
}

/** Moves both rungs on to the next useful length: one that no longer one on its level undercuts. */
function lengthen(): void {
  const spare = shorter;
  shorter = longer;
  longer = spare;
  const length = lengthOf(shorter) + 1;
  const level = 63 - i32(clz(length));
  store<i64>(longer, cheapest(level, length - power(level), 1), WEIGHT);
  store<i64>(longer, power(level) + cheapestExtra, LENGTH);
  store<i32>(longer, level, LEVEL);
  store<usize>(longer, runOf(shorter), RUN);
}

/** How many of the steps fit into a gap that each closes by so much. */
function within(steps: i64, gap: i64, closing: i64): i64 {
  return steps * closing <= gap ? steps : gap / closing;
}

function aim(rung: usize, n: i64): void {
  store<usize>(rung, seek(runOf(rung), n - lengthOf(rung) - 1), RUN);
}

function costWith(rung: usize, n: i64): i64 {
  const ifShortPath = n - lengthOf(rung) + perfect(levelOf(rung) - 1, n);
  return max(max(ifLower(rung, n), ifHigher(rung, n)), ifShortPath);
}

function ifLower(rung: usize, n: i64): i64 {
  const guess = n - lengthOf(rung);
  return guess + costIn(runOf(rung), guess - 1);
}

function ifHigher(rung: usize, n: i64): i64 {
  return n - power(levelOf(rung)) + base(levelOf(rung), n) + load<i64>(rung, WEIGHT);
}

function lowerSlope(rung: usize): i64 {
  return slopeOf(runOf(rung)) + 1;
}

/** The last n for which `ifLower` stays on its line. */
function bendOf(rung: usize): i64 {
  return lastOf(runOf(rung)) + lengthOf(rung) + 1;
}

function lengthOf(rung: usize): i64 {
  return load<i64>(rung, LENGTH);
}

function levelOf(rung: usize): i32 {
  return load<i32>(rung, LEVEL);
}

function runOf(rung: usize): usize {
  return load<usize>(rung, RUN);
}
