// The sweep method takes any prices, and is the fastest on most long lists.

import type { CheckedGame } from "../../game/game.js";
import type { Job } from "../../runtime/job.js";
import { bestOn, lineOf, refuses } from "../any-prices.js";
import type { Attempt, Driver, Found } from "../method.js";
import { reversed } from "../numbers.js";
import { bindSweep } from "./binding.js";
import { Sweep, type SweepKernel } from "./kernel.js";

const SAMPLES = 16;

export const sweep: Driver<"sweep"> = { name: "sweep", refuses, solve };

function* solve(game: CheckedGame, { space }: Attempt): Job<Found> {
  const line = lineOf(game);
  const size = line.prices.length;

  // The kernels take the prices and their mirror image, each between a -1 and an Infinity.
  const mirror = 2 * size + 3;
  const prices = new Float64Array(mirror + 2).fill(-1);
  prices.set(line.prices, 1);
  prices.set(reversed(line.prices), size + 3);
  prices[size + 1] = Infinity;
  prices[mirror] = Infinity;

  const free = game.rules === "threshold" ? 1 : 2;
  const kernel =
    space.backend === "wasm"
      ? bindSweep(prices, size, free, space)
      : new Sweep(prices, size, free, space);
  while (!kernel.step()) yield shareDone(kernel, size + 1);

  const costs = kernel.costs();
  const prefixes = costs.subarray(1, size + 2);
  const suffixes = reversed(costs.subarray(size + 3, mirror + 1));
  return bestOn(game, line, { prefixes, suffixes });
}

/**
 * An estimate, from the share of its way to the end of the list that a typical range covers, in the
 * direction that lags. Short ranges are the many, so the work is done sooner than that share grows.
 */
function shareDone(kernel: SweepKernel, last: number): number {
  const coveredFrom = (start: number): number => {
    let product = 1;
    for (let sample = 1; sample <= SAMPLES; sample++) {
      const way = Math.ceil((last * sample) / SAMPLES);
      product *= (start + way - kernel.startOf(start + way)) / way;
    }
    return product ** (1 / SAMPLES);
  };
  return Math.sqrt(Math.min(coveredFrom(0), coveredFrom(last + 1)));
}
