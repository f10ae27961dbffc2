import { checkCount } from "../game/check.js";
import { type Controls, checkControls, checkOptions } from "../game/options.js";
import { METHOD_NAMES } from "../methods/index.js";
import { finish, type Job, measured } from "../runtime/job.js";
import { finishInTurns } from "../runtime/turns.js";
import type { Options } from "../types.js";
import { type Batches, batchesTo, lastOf } from "./batches.js";
import { Costs } from "./costs.js";

/** Above this, the kernel's sums could pass 2^53. */
const MOST_SERIES_N = 1e14;

type SeriesOptions = Pick<Options, "backend" | "maxMemory">;

/** The costs of 1..1, 1..2, …, 1..n, computed as they are read. */
export function series(n: number, options?: SeriesOptions): IterableIterator<number> {
  return new Costs(start(n, options));
}

/** The exact sum of the costs of 1..1 to 1..n. */
export function seriesSum(n: number | bigint, options?: SeriesOptions): bigint {
  return finish(summing(n, options));
}

/** `seriesSum`, in turns that leave the event loop free, with progress and abort. */
export async function seriesSumAsync(
  n: number | bigint,
  options?: SeriesOptions & Controls,
): Promise<bigint> {
  const controls = checkControls(options);
  return finishInTurns(summing(n, options), controls);
}

function summing(n: number | bigint, options: SeriesOptions | undefined): Job<bigint> {
  const last = typeof n === "bigint" ? Number(n) : n;
  // The number of runs grows about so.
  return measured(start(last, options), (runs) => (lastOf(runs) / (last + 1)) ** (2 / 3));
}

function start(n: number, options: SeriesOptions | undefined): Batches {
  checkCount("n", n, MOST_SERIES_N);
  return batchesTo(n, checkOptions(n, options, METHOD_NAMES));
}
