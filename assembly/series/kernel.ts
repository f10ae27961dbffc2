// The costs of 1..1, 1..2, 1..3, …, under the guess rules, a period at a time.
//
// A first rung of m numbers makes 1..n cost the larger of
//
//   lower(n, m)  = (n - m) + cost(n - m - 1)      earlier runs, moved right and steeper by one
//   higher(n, m) = (n - m) + the rung's cost      a line in n
//
// A period is all the n that share two neighbouring useful lengths. Its costs are
//
//   first   lower(n, shorter),  until that passes higher(n, longer)
//   then    higher(n, longer),  until lower(n, longer) passes that
//
// and `longer` is the next period's `shorter`. docs/methods/series.md proves the checks.

import { startTrees } from "../ladder/trees";
import { isBarred } from "./barrier";
import {
  higher,
  higherIfShorter,
  lengthen,
  level,
  longer,
  shorter,
  shortPath,
  startLengths,
} from "./lengths";
import {
  costAt,
  costOf,
  cutAt,
  full,
  keep,
  lastOf,
  lowerAfter,
  makeRoom,
  newest,
  oldest,
  RUN,
  seek,
  slopeOf,
  startRuns,
  write,
} from "./runs";
import { addToSum, startSum } from "./sum";

/** The address of the first run that the last step added. */
export let fresh: usize = 0;

let end: f64 = 0;
let source: usize = 0; // the run that was read last

// From `steep` on, each cost is below the next by `level` or more; from `steeper` on, by more.
let steep: f64 = 0;
let steeper: f64 = 0;

export function start(n: f64): void {
  end = n;
  steep = 0;
  steeper = 0;
  startTrees(false);
  startLengths();
  startRuns();
  startSum();
  source = newest;
}

/** Adds some runs. Returns 0, or the next n if the host must `settle` its cost. */
export function step(): f64 {
  // The next rungs are hardly longer than this one. A read past it would only fail a check.
  if (makeRoom(lastOf(newest) - longer * 1.25 - 100)) {
    source = oldest;
    steep = max(steep, lastOf(oldest));
  }
  fresh = newest + RUN;
  let proved = true;
  while (proved && newest < full && lastOf(newest) < end) {
    // The checks are sharper on a single run.
    proved = addPeriod(full) || addPeriod(newest + RUN);
  }
  cutAt(end);
  addToSum(fresh, newest);
  return proved ? 0 : lastOf(newest) + 1;
}

export function settle(cost: f64): void {
  const n = lastOf(newest) + 1;
  const rise = cost - costOf(newest);
  if (rise < level) steep = n;
  if (rise <= level) steeper = n;
  keep(write(newest, n, cost, level + 1));
  addToSum(newest, newest);
}

/** Adds what is left of a period, up to the run `limit`. If a check fails, it adds nothing. */
function addPeriod(limit: usize): bool {
  if (lastOf(newest) - longer <= steep) return false;
  const copied = copyLower(limit);
  const whole = copied < limit;
  // `higher` is steeper than the short path, so this holds for the length from here on.
  if (whole && shortPath(lastOf(copied) + 1) > higher(lastOf(copied) + 1)) return false;
  const run = whole ? followHigher(copied) : copied;
  if (run > newest && !isProved(run)) return false;

  keep(run);
  if (whole && lengthen()) {
    steep = max(steep, steeper);
    steeper = lastOf(run);
  }
  return true;
}

/** Writes lower(n, shorter) for as long as it stays within `higher`. Returns its last run. */
function copyLower(limit: usize): usize {
  const shift = shorter + 1;
  let run = newest;
  for (source = seek(min(source, run), lastOf(run) + 1 - shift); run < limit; source += RUN) {
    const last = lastOf(source) + shift;
    const slope = slopeOf(source) + 1;
    const over = lowerAfter(source) - higher(last);
    if (over > 0) {
      const stop = last - Math.ceil(over / (slope - level - 1));
      const cost = lowerAfter(source) - slope * (last - stop);
      return stop > lastOf(run) ? write(run, stop, cost, slope) : run;
    }
    run = write(run, last, lowerAfter(source), slope);
  }
  return run;
}

/** Writes `higher` after a run, for as long as lower(n, longer) stays within it. */
function followHigher(run: usize): usize {
  const shift = longer + 1;
  const first = lastOf(run) + 1;
  write(run, first, higher(first), level + 1); // it may be long enough to read itself
  source = seek(source, first - shift);
  while (source <= run && lowerAfter(source) <= higher(lastOf(source) + shift)) source += RUN;

  const over = lowerAfter(source) - higher(lastOf(source) + shift);
  const crossing = lastOf(source) - Math.ceil(over / (slopeOf(source) - level));
  const last = max(crossing, lastOf(source - RUN)) + shift;
  return last >= first ? write(run, last, higher(last), level + 1) : run;
}

/** Checks the runs that follow the newest, up to this one. */
function isProved(run: usize): bool {
  const first = lastOf(newest) + 1;
  const firstCost = costAt(newest + RUN, first);
  if (firstCost <= costOf(newest) + level || firstCost < higherIfShorter(first)) return false;

  // No cost lies above the line that ends at the last with the least of their slopes.
  const slope = run === newest + RUN ? slopeOf(run) : f64(level + 1);
  const highest = costOf(run) - slope * (lastOf(run) - first);
  const guesses = Math.floor(costOf(newest) / lastOf(newest));
  return isBarred(level, guesses, first, highest, lastOf(run), costOf(run));
}
