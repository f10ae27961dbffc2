// The sweep method takes any prices, and is the fastest on most long lists.

import { type CheckedGame, sizeOf } from "../../game/game.js";
import type { Job } from "../../runtime/job.js";
import { bestOn, lineOf, refuses } from "../any-prices.js";
import type { Attempt, Driver, Found, GiveWay } from "../method.js";
import { reversed } from "../numbers.js";
import { bindSweep } from "./binding.js";
import { Forecast } from "./forecast.js";
import { Sweep } from "./kernel.js";

/** Up to this size, the quadratic method measures faster. */
const MOST_FASTER_BY_QUADRATIC = 200;

export const sweep: Driver<"sweep", GiveWay> = { name: "sweep", refuses, isSlow, solve };

function isSlow(game: CheckedGame): boolean {
  return sizeOf(game) <= MOST_FASTER_BY_QUADRATIC;
}

function* solve(game: CheckedGame, { space, followed }: Attempt): Job<Found | GiveWay> {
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
  const forecast = new Forecast(kernel, line);
  while (!kernel.step()) {
    forecast.addSlice();
    if (followed && forecast.favoursQuadratic()) {
      return { givesWay: true, allowance: forecast.allowance() };
    }
    yield forecast.done;
  }

  const costs = kernel.costs();
  const prefixes = costs.subarray(1, size + 2);
  const suffixes = reversed(costs.subarray(size + 3, mirror + 1));
  return bestOn(game, line, { prefixes, suffixes });
}
