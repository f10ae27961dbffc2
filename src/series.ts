import { checkInteger } from "./game/check.js";
import { checkOptions } from "./game/options.js";
import { Series } from "./methods/budget/series.js";
import { METHOD_NAMES } from "./methods/index.js";
import type { Instance } from "./runtime/instance.js";
import { checkMemory } from "./runtime/limit.js";
import { borrowWorkspace, type Workspace } from "./runtime/workspace.js";
import type { Options } from "./types.js";

type SeriesKernel = Pick<Series, "step" | "costs">;

/** The costs of 1..1, 1..2, …, 1..n, computed as they are read. Needs 8n bytes. */
export function series(
  n: number,
  options?: Pick<Options, "backend" | "maxMemory">,
): IterableIterator<number> {
  checkInteger("n", n, 1, Number.MAX_SAFE_INTEGER);
  const settings = checkOptions(n, options, METHOD_NAMES);
  checkMemory(n * 8, settings.maxMemory);
  const space = borrowWorkspace(settings);
  return readCosts(n, space.backend === "wasm" ? bind(n, space) : new Series(n, space), space);
}

function bind(n: number, instance: Instance): SeriesKernel {
  const { exports } = instance;
  instance.load([]);
  exports.seriesStart(n);
  return { step: exports.seriesStep, costs: () => instance.view(exports.seriesCosts.value, n + 1) };
}

function* readCosts(n: number, kernel: SeriesKernel, space: Workspace): Generator<number> {
  try {
    for (let m = 1; m <= n; ) {
      const known = kernel.step();
      const costs = kernel.costs();
      while (m <= known) yield costs[m++];
    }
  } finally {
    space.release();
  }
}
