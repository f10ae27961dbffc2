import { checkInteger } from "./game/check.js";
import { type Controls, checkControls, checkOptions } from "./game/options.js";
import { METHOD_NAMES } from "./methods/index.js";
import { finish } from "./runtime/job.js";
import { finishInTurns } from "./runtime/turns.js";
import { borrowWorkspace } from "./runtime/workspace.js";
import { type Batches, batchesTo } from "./series/batches.js";
import { Costs } from "./series/costs.js";
import { sumOf } from "./series/sum.js";
import type { Options } from "./types.js";

/** Above this, the kernel's sums could pass 2^53. */
const MOST_SERIES_N = 1e14;

type SeriesOptions = Pick<Options, "backend" | "maxMemory">;

/** The costs of 1..1, 1..2, …, 1..n, computed as they are read. */
export function series(n: number, options?: SeriesOptions): IterableIterator<number> {
  return new Costs(start(n, options));
}

/** The exact sum of the costs of 1..1 to 1..n. */
export function seriesSum(n: number, options?: SeriesOptions): bigint {
  return finish(sumOf(start(n, options), n));
}

/** `seriesSum`, in turns that leave the event loop free, with progress and abort. */
export async function seriesSumAsync(
  n: number,
  options?: SeriesOptions & Controls,
): Promise<bigint> {
  const controls = checkControls(options);
  return finishInTurns(sumOf(start(n, options), n), controls);
}

function start(n: number, options: SeriesOptions | undefined): Batches {
  checkInteger("n", n, 1, MOST_SERIES_N);
  const { backend, maxMemory } = checkOptions(n, options, METHOD_NAMES);
  return batchesTo(n, borrowWorkspace(backend, maxMemory));
}
