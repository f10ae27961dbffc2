import { borrowKernels } from "./backend.js";
import { checkInteger } from "./check.js";
import type { Kernels, SeriesKernel } from "./kernel.js";
import { checkMemory } from "./memory.js";
import { checkOptions } from "./options.js";
import type { Options } from "./types.js";

/** The costs of 1..1, 1..2, …, 1..n, computed as they are read. Needs 8n bytes. */
export function series(
  n: number,
  options?: Pick<Options, "backend" | "maxMemory">,
): IterableIterator<number> {
  checkInteger("n", n, 1, Number.MAX_SAFE_INTEGER);
  const settings = checkOptions(options);
  checkMemory(n * 8, settings.maxMemory);
  const kernels = borrowKernels(settings);
  return readCosts(n, kernels.series(n), kernels);
}

function* readCosts(
  n: number,
  kernel: SeriesKernel,
  kernels: Kernels,
): Generator<number, void, void> {
  try {
    for (let m = 1; m <= n; ) {
      const known = kernel.step();
      const costs = kernel.costs();
      while (m <= known) yield costs[m++];
    }
  } finally {
    kernels.release();
  }
}
