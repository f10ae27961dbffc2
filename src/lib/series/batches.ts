// Drives the series kernel, and settles by a single solve each cost that its checks leave open.

import { checkGame } from "../game/input.js";
import type { CheckedOptions } from "../game/options.js";
import { limitMet } from "../game/refusal.js";
import { ladder } from "../methods/ladder/driver.js";
import { finish } from "../runtime/job.js";
import { borrowWorkspace, fallsBack, type Workspace } from "../runtime/workspace.js";
import { bindSeries } from "./binding.js";
import { Series, type SeriesKernel } from "./kernel.js";
import { LAST, RUN } from "./runs.js";

/**
 * Yields batches of runs, each valid until the next, and returns the sum of all the costs. If the
 * host refuses Wasm more memory, the batches start again from 1, on the fallback.
 */
export type Batches = Generator<Float64Array, bigint, void>;

export function batchesTo(n: number, options: CheckedOptions): Batches {
  const space = borrowWorkspace(options.backend, options.maxMemory);
  try {
    const kernel = space.backend === "wasm" ? bindSeries(n, space) : new Series(n, space);
    return drive(kernel, n, space, options);
  } catch (error) {
    space.release();
    if (!fallsBack(error, space, options.backend)) throw error;
    return batchesTo(n, { ...options, backend: "js" });
  }
}

function* drive(
  kernel: SeriesKernel,
  n: number,
  space: Workspace,
  options: CheckedOptions,
): Batches {
  try {
    for (let known = 0; known < n; ) {
      const open = kernel.step();
      if (open) kernel.settle(costOf(open, space));
      const runs = kernel.latest();
      known = lastOf(runs);
      yield runs;
    }
    return kernel.sum();
  } catch (error) {
    if (!fallsBack(error, space, options.backend)) throw error;
  } finally {
    space.release();
  }
  return yield* batchesTo(n, { ...options, backend: "js" });
}

export function lastOf(runs: Float64Array): number {
  return runs[runs.length - RUN + LAST];
}

function costOf(n: number, space: Workspace): number {
  const found = finish(ladder.solve(checkGame(n), { space, isLast: true }));
  if (typeof found === "string") throw limitMet("work", `at ${n}, the ladder method ${found}`);
  return Number(found.cost);
}
