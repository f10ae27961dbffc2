// What the sweep and the quadratic method share, as both take any prices: a limit, and a direction.

import { type CheckedGame, sizeOf } from "../game/game.js";
import type { Reason } from "./method.js";

const MOST_SIZE = 1e6;

export function refuses(game: CheckedGame): Reason | undefined {
  return sizeOf(game) > MOST_SIZE ? `takes at most ${MOST_SIZE} numbers` : undefined;
}

/**
 * The quadratic kernel's deques hold guesses that are cheaper than all later ones, so it runs best
 * in the direction that has fewer of those.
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
