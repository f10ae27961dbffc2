// The quadratic method takes any prices, and is the fastest on short lists and on smooth slopes.

import { type CheckedGame, isIntegral } from "../../game/game.js";
import type { Job } from "../../runtime/job.js";
import { bestOn, lineOf, refuses } from "../any-prices.js";
import type { Attempt, Driver, Found } from "../method.js";
import { reversed } from "../numbers.js";
import { inMirror } from "../table.js";
import { bindQuadratic } from "./binding.js";
import { Quadratic } from "./kernel.js";

export const quadratic: Driver<"quadratic"> = { name: "quadratic", refuses, solve };

function* solve(game: CheckedGame, { space }: Attempt): Job<Found> {
  const line = lineOf(game);
  // The kernel's deques hold minima, so it runs best in the direction that has fewer.
  const mirror = reversed(line.prices);
  const prices = countMinima(line.prices) > countMinima(mirror) ? mirror : line.prices;
  const task = { prices, threshold: game.rules === "threshold", integral: isIntegral(game) };
  const kernel = space.backend === "wasm" ? bindQuadratic(task, space) : new Quadratic(task, space);
  for (let done = kernel.step(); done < 1; done = kernel.step()) yield done;
  return bestOn(game, line, prices === mirror ? inMirror(kernel.edges()) : kernel.edges());
}

/** Over all the prefixes, how many guesses are cheaper than every later one. */
function countMinima(prices: Float64Array): number {
  const minima: number[] = [];
  let depth = 0;
  let total = 0;
  for (let k = 0; k < prices.length; k++) {
    while (depth > 0 && minima[depth - 1] >= prices[k]) depth--;
    minima[depth++] = prices[k];
    total += depth;
  }
  return total;
}
