// The costs of 1..n for the latest n, as straight runs in a queue at the top of memory.
//
//   runs   | run | run | … | run |
//   run    | last n | its cost | slope |      as f64, for the host to read

import { allocate } from "../memory";

const LAST: usize = 0;
const COST: usize = 8;
const SLOPE: usize = 16;
const RUN: usize = 24;

/** The most runs that may be added after one call of `makeRoom`. */
export const BATCH = 256;

/** The highest n whose cost is known. */
export let known: i64 = 0;
/** The addresses of the first run that changed since `makeRoom`, and of the newest. */
export let changed: usize = 0;
export let newest: usize = 0;

let oldest: usize = 0;
let roomEnd: usize = 0;
let forgotten: i64 = 0; // costs up to this n are gone

/** Must make the job's last allocation. Starts with the empty range. */
export function startRuns(): void {
  oldest = allocate(RUN * BATCH);
  roomEnd = oldest + RUN * BATCH;
  newest = oldest;
  memory.fill(newest, 0, RUN);
  known = 0;
  forgotten = -1;
}

export function append(last: i64, cost: i64, slope: i64): void {
  if (slope !== slopeOf(newest) || cost !== costIn(newest, last)) newest += RUN;
  store<f64>(newest, f64(last), LAST);
  store<f64>(newest, f64(cost), COST);
  store<f64>(newest, f64(slope), SLOPE);
  known = last;
}

/** May forget the costs below n. Returns how far down the remaining runs have moved. */
export function makeRoom(n: i64): usize {
  let moved: usize = 0;
  if (newest + RUN * BATCH >= roomEnd) {
    for (; lastOf(oldest + moved) < n; moved += RUN) forgotten = lastOf(oldest + moved);
    newest -= moved;
    memory.copy(oldest, oldest + moved, newest + RUN - oldest);
    // Room for half as many again keeps the copying linear.
    const needed = newest + (newest - oldest) / 2 + RUN * BATCH;
    while (roomEnd <= needed) roomEnd = allocate(RUN * BATCH) + RUN * BATCH;
  }
  changed = newest;
  return moved;
}

/** Walks from a run to the one that holds n. */
export function seek(run: usize, n: i64): usize {
  if (n <= forgotten || n > known) unreachable();
  while (lastOf(run) < n) run += RUN;
  while (run > oldest && lastOf(run - RUN) >= n) run -= RUN;
  return run;
}

export function costIn(run: usize, n: i64): i64 {
  return i64(load<f64>(run, COST)) + slopeOf(run) * (n - lastOf(run));
}

export function lastOf(run: usize): i64 {
  return i64(load<f64>(run, LAST));
}

export function slopeOf(run: usize): i64 {
  return i64(load<f64>(run, SLOPE));
}
