// The quadratic method takes any prices, and is the fastest on short lists and on smooth slopes.

import { type CheckedGame, isIntegral, sizeOf } from "../../game/game.js";
import type { Job } from "../../runtime/job.js";
import { bestOn, lineOf, refuses } from "../any-prices.js";
import type { Attempt, Driver, Found, GiveWay } from "../method.js";
import { bindQuadratic } from "./binding.js";
import { Quadratic } from "./kernel.js";

/**
 * Up to this size, the cubic method measures faster on both back ends. The two break ties
 * differently, so to change it would change guesses.
 */
const MOST_FASTER_BY_CUBIC = 32;

export const quadratic: Driver<"quadratic", GiveWay> = {
  name: "quadratic",
  refuses,
  isSlow,
  solve,
};

function isSlow(game: CheckedGame): boolean {
  return sizeOf(game) <= MOST_FASTER_BY_CUBIC;
}

function* solve(game: CheckedGame, attempt: Attempt): Job<Found | GiveWay> {
  const { space, allowance = Infinity } = attempt;
  const line = lineOf(game);
  const threshold = game.rules === "threshold";
  const task = { prices: line.prices, threshold, integral: isIntegral(game) };
  const kernel = space.backend === "wasm" ? bindQuadratic(task, space) : new Quadratic(task, space);
  for (let done = kernel.step(), slices = 1; done < 1; done = kernel.step(), slices++) {
    if (slices > allowance) return { givesWay: true };
    yield done;
  }
  return bestOn(game, line, kernel.edges());
}
