// Drives the series kernel, and settles by a single solve each cost that its check leaves open.

import { checkGame } from "../game/input.js";
import type { CheckedOptions } from "../game/options.js";
import { limitMet } from "../game/refusal.js";
import { ladder } from "../methods/ladder/driver.js";
import { finish } from "../runtime/job.js";
import { borrowWorkspace, fallsBack, type Workspace } from "../runtime/workspace.js";
import { bindSeries } from "./binding.js";
import { Series, type SeriesKernel } from "./kernel.js";
import { LAST, RUN } from "./runs.js";

/** Batches of runs, each valid until the next. A batch repeats the last run, which may have grown. */
export type Batches = Generator<Float64Array, void, void>;

export function batchesTo(n: number, options: CheckedOptions): Batches {
  const space = borrowWorkspace(options.backend, options.maxMemory);
  try {
    const kernel = space.backend === "wasm" ? bindSeries(n, space) : new Series(n, space);
    return drive(kernel, n, space, options);
  } catch (error) {
    space.release();
    if (!fallsBack(error, space, options.backend)) throw error;
    return onFallback(n, options, 0);
  }
}

function* drive(
  kernel: SeriesKernel,
  n: number,
  space: Workspace,
  options: CheckedOptions,
): Batches {
  let known = 0;
  try {
    while (known < n) {
      if (!kernel.step()) kernel.settle(costOf(lastOf(kernel.latest()) + 1, space));
      const runs = kernel.latest();
      known = lastOf(runs);
      yield runs;
    }
  } catch (error) {
    if (!fallsBack(error, space, options.backend)) throw error;
  } finally {
    space.release();
  }
  if (known < n) yield* onFallback(n, options, known);
}

/** Starts again from 1, and gives only what lies past `known`. Until then, its runs are empty. */
function* onFallback(n: number, options: CheckedOptions, known: number): Batches {
  const empty = new Float64Array(RUN);
  empty[LAST] = known;
  for (const runs of batchesTo(n, { ...options, backend: "js" })) {
    let run = 0;
    while (run < runs.length && runs[run + LAST] <= known) run += RUN;
    yield run < runs.length ? runs.subarray(run) : empty;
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
