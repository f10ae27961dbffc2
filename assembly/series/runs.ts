// The costs of 1..n for the latest n, as straight runs in a queue at the top of memory.
//
//   runs   | oldest | … | newest | written, but not yet kept | … | full | spare |
//   run    | last n | its cost | slope |      as f64, for the host to read

import { allocate } from "../memory";

const LAST: usize = 0;
const COST: usize = 8;
const SLOPE: usize = 16;
export const RUN: usize = 24;

// A step has room for at least so many runs, and writes at most so many.
const LEAST_ROOM: usize = RUN * 256;
const MOST_ROOM: usize = RUN * 4096;

export let oldest: usize = 0;
export let newest: usize = 0;
/** The last run that a step may write. One spare follows, for the host to settle. */
export let full: usize = 0;

let roomEnd: usize = 0;

/** Must make the job's last allocation. Starts with the empty range. */
export function startRuns(): void {
  oldest = allocate(LEAST_ROOM);
  roomEnd = oldest + LEAST_ROOM;
  newest = oldest;
  memory.fill(newest, 0, RUN);
}

/** May forget the costs below n. Returns whether it did, and so moved the others. */
export function makeRoom(n: f64): bool {
  let kept = oldest;
  if (newest + LEAST_ROOM >= roomEnd) {
    while (kept < newest && lastOf(kept + RUN) < n) kept += RUN;
    memory.copy(oldest, kept, newest + RUN - kept);
    newest -= kept - oldest;
    // Room for as many again keeps the copying linear.
    const needed = newest + (newest - oldest) + LEAST_ROOM;
    while (roomEnd <= needed) roomEnd = allocate(LEAST_ROOM) + LEAST_ROOM;
  }
  full = min(newest + MOST_ROOM, roomEnd - RUN * 2);
  return kept > oldest;
}

/** Writes the run that follows another, and returns its address. */
export function write(before: usize, last: f64, cost: f64, slope: f64): usize {
  const run = before + RUN;
  store<f64>(run, last, LAST);
  store<f64>(run, cost, COST);
  store<f64>(run, slope, SLOPE);
  return run;
}

export function keep(run: usize): void {
  newest = run;
}

/** Drops the costs above n. */
export function cutAt(n: f64): void {
  if (lastOf(newest) <= n) return;
  const run = seek(newest, n);
  keep(write(run - RUN, n, costAt(run, n), slopeOf(run)));
}

/** Walks from a run to the one that holds n. */
export function seek(run: usize, n: f64): usize {
  while (lastOf(run) < n) run += RUN;
  while (lastOf(run - RUN) >= n) run -= RUN;
  return run;
}

/** What the lower answer costs, where the guess is the number after a run. */
export function lowerAfter(run: usize): f64 {
  return lastOf(run) + 1 + costOf(run);
}

export function costAt(run: usize, n: f64): f64 {
  return costOf(run) - slopeOf(run) * (lastOf(run) - n);
}

export function lastOf(run: usize): f64 {
  return load<f64>(run, LAST);
}

export function costOf(run: usize): f64 {
  return load<f64>(run, COST);
}

export function slopeOf(run: usize): f64 {
  return load<f64>(run, SLOPE);
}
