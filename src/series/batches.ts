// Drives the series kernel, and settles by a single solve each cost that its check leaves open.

import { checkGame } from "../game/input.js";
import { limitMet } from "../game/refusal.js";
import { bindSeries } from "../methods/ladder/binding.js";
import { ladder } from "../methods/ladder/driver.js";
import { LAST, RUN } from "../methods/ladder/runs.js";
import { Series, type SeriesKernel } from "../methods/ladder/sequence.js";
import { finish } from "../runtime/job.js";
import type { Workspace } from "../runtime/workspace.js";

/** Batches of runs, each valid until the next. A batch repeats the last run, which may have grown. */
export type Batches = Generator<Float64Array, void, void>;

export function batchesTo(n: number, space: Workspace): Batches {
  return drive(space.backend === "wasm" ? bindSeries(n, space) : new Series(n, space), n, space);
}

function* drive(kernel: SeriesKernel, n: number, space: Workspace): Batches {
  try {
    for (let known = 0; known < n; ) {
      if (!kernel.step()) kernel.settle(costOf(lastOf(kernel.latest()) + 1, space));
      const runs = kernel.latest();
      known = lastOf(runs);
      yield runs;
    }
  } finally {
    space.release();
  }
}

export function lastOf(runs: Float64Array): number {
  return runs[runs.length - RUN + LAST];
}

function costOf(n: number, space: Workspace): number {
  const found = finish(ladder.solve(checkGame(n), { space, followed: false }));
  if (typeof found === "string") throw limitMet("work", `at ${n}, the ladder method ${found}`);
  return Number(found.cost);
}
