// The quadratic method takes any prices, and runs over them in the direction that suits it.

import { type CheckedGame, guessAt, isIntegral, pricesOf, sizeOf } from "../../game/game.js";
import type { Job } from "../../runtime/job.js";
import { refuses, tendsToRise } from "../any-prices.js";
import type { Attempt, Driver, Found } from "../method.js";
import { reversed } from "../numbers.js";
import { worstCaseOf } from "../table.js";
import { bindQuadratic } from "./binding.js";
import { Quadratic } from "./kernel.js";

/** Up to this size, the cubic method measures faster on both back ends. */
const MOST_FASTER_BY_CUBIC = 32;

export const quadratic: Driver<"quadratic"> = { name: "quadratic", refuses, isSlow, solve };

function isSlow(game: CheckedGame): boolean {
  return sizeOf(game) <= MOST_FASTER_BY_CUBIC;
}

function* solve(game: CheckedGame, { space }: Attempt): Job<Found> {
  const given = pricesOf(game);
  const mirrored = tendsToRise(given);
  const prices = mirrored ? reversed(given) : given;
  const task = { prices, threshold: game.rules === "threshold", integral: isIntegral(game) };
  const kernel = space.backend === "wasm" ? bindQuadratic(task, space) : new Quadratic(task, space);
  for (let done = kernel.step(); done < 1; done = kernel.step()) yield done;

  const { cost, index } = worstCaseOf(prices, kernel.edges());
  return { cost, guess: guessAt(game, mirrored ? prices.length - 1 - index : index) };
}
