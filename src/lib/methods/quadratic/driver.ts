// The quadratic method takes any prices, and is the fastest on short lists and on smooth slopes.

import { type CheckedGame, isIntegral } from "../../game/game.js";
import type { Job } from "../../runtime/job.js";
import { bestOn, lineOf, refuses } from "../any-prices.js";
import type { Attempt, Driver, Found } from "../method.js";
import { bindQuadratic } from "./binding.js";
import { Quadratic } from "./kernel.js";

export const quadratic: Driver<"quadratic"> = { name: "quadratic", refuses, solve };

function* solve(game: CheckedGame, { space }: Attempt): Job<Found> {
  const line = lineOf(game);
  const threshold = game.rules === "threshold";
  const task = { prices: line.prices, threshold, integral: isIntegral(game) };
  const kernel = space.backend === "wasm" ? bindQuadratic(task, space) : new Quadratic(task, space);
  for (let done = kernel.step(); done < 1; done = kernel.step()) yield done;
  return bestOn(game, line, kernel.edges());
}
