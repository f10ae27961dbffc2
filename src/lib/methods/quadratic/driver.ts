// The quadratic method takes any prices, and runs over them in the direction that suits it.

import { type CheckedGame, guessAt, isIntegral, pricesOf, sizeOf } from "../../game/game.js";
import type { Job } from "../../runtime/job.js";
import type { Attempt, Driver, Found, Reason } from "../method.js";
import { reversed } from "../numbers.js";
import { worstCaseOf } from "../table.js";
import { bindQuadratic } from "./binding.js";
import { Quadratic } from "./kernel.js";

const MOST_SIZE = 1e6;

/** Up to this size, the cubic method measures faster on both back ends. */
const MOST_FASTER_BY_CUBIC = 32;

export const quadratic: Driver<"quadratic"> = { name: "quadratic", refuses, isSlow, solve };

export function refuses(game: CheckedGame): Reason | undefined {
  return sizeOf(game) > MOST_SIZE ? `takes at most ${MOST_SIZE} numbers` : undefined;
}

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

/**
 * The kernel's deques hold guesses that are cheaper than all later ones, so it runs best in the
 * direction that has fewer of those.
 */
export function tendsToRise(prices: Float64Array): boolean {
  const minima: number[] = [];
  const countMinima = (first: number, direction: number): number => {
    let depth = 0;
    let total = 0;
    for (let index = 0; index < prices.length; index++) {
      const price = prices[first + index * direction];
      while (depth > 0 && minima[depth - 1] >= price) depth--;
      minima[depth++] = price;
      total += depth;
    }
    return total;
  };
  return countMinima(0, 1) > countMinima(prices.length - 1, -1);
}
