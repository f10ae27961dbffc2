// Adds whole runs, exactly.

import type { Job } from "../runtime/job.js";
import { type Batches, lastOf } from "./batches.js";
import { COST, LAST, RUN, SLOPE } from "./runs.js";

export function* sumOf(batches: Batches, n: number): Job<bigint> {
  let sum = 0n;
  let known = 0;
  for (const runs of batches) {
    sum += sumAfter(known, runs);
    known = lastOf(runs);
    yield (known / (n + 1)) ** (2 / 3); // the number of runs grows about so
  }
  return sum;
}

/** BigInt is slow, so this adds in a float how far each cost lies below the batch's highest. */
function sumAfter(known: number, runs: Float64Array): bigint {
  const highest = runs[runs.length - RUN + COST];
  let sum = BigInt(highest) * BigInt(lastOf(runs) - known);
  let below = 0;
  for (let run = 0; run < runs.length; known = runs[run + LAST], run += RUN) {
    const count = runs[run + LAST] - known;
    const twiceMean = (highest - runs[run + COST]) * 2 + runs[run + SLOPE] * (count - 1);
    if (below * 2 + count * twiceMean < Number.MAX_SAFE_INTEGER) below += (count * twiceMean) / 2;
    else sum -= (BigInt(count) * BigInt(twiceMean)) / 2n;
  }
  return sum - BigInt(below);
}
