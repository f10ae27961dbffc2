// What the sweep and the quadratic method share, as both take any prices: a limit, the list that
// their kernels get, and how a best guess is read off. So the two have one strategy.

import { type CheckedGame, guessAt, pricesOf, sizeOf } from "../game/game.js";
import type { Found, Reason } from "./method.js";
import { reversed } from "./numbers.js";
import { type Edges, middlemostBest } from "./table.js";

const MOST_SIZE = 1e6;

export interface Line {
  /** The game's prices, with each run of zeros cut down to one. */
  readonly prices: Float64Array;
  /** For each guess, its place in `prices`, if any was cut. */
  readonly places: Int32Array | undefined;
  /** Whether both of those go from the last guess to the first. */
  readonly mirrored: boolean;
}

export function refuses(game: CheckedGame): Reason | undefined {
  return sizeOf(game) > MOST_SIZE ? `takes at most ${MOST_SIZE} numbers` : undefined;
}

/** The quadratic kernel's deques hold minima, so it runs best in the direction that has fewer. */
export function lineOf(game: CheckedGame): Line {
  const given = pricesOf(game);
  const mirrored = countMinima(given, 0, 1) > countMinima(given, given.length - 1, -1);
  const { prices, places } = cutZeros(mirrored ? reversed(given) : given);
  return { prices, places, mirrored };
}

export function bestOn(game: CheckedGame, line: Line, { prefixes, suffixes }: Edges): Found {
  const { prices, places, mirrored } = line;
  const size = sizeOf(game);
  const index = middlemostBest(size, (guess) => {
    const k = places ? places[guess] : guess;
    return prices[k] + Math.max(prefixes[k], suffixes[k + 1]);
  });
  return { cost: suffixes[0], guess: guessAt(game, mirrored ? size - 1 - index : index) };
}

/** Over all the prefixes, how many guesses are cheaper than every later one. */
function countMinima(prices: Float64Array, first: number, direction: number): number {
  const minima: number[] = [];
  let depth = 0;
  let total = 0;
  for (let index = 0; index < prices.length; index++) {
    const price = prices[first + index * direction];
    while (depth > 0 && minima[depth - 1] >= price) depth--;
    minima[depth++] = price;
    total += depth;
  }
  return total;
}

/** A range with a free guess costs what its dearer side does, so a second one there changes nothing. */
function cutZeros(all: Float64Array): Pick<Line, "prices" | "places"> {
  let first = 1;
  while (first < all.length && all[first - 1] + all[first] > 0) first++;
  if (first === all.length) return { prices: all, places: undefined };

  const prices = new Float64Array(all.length);
  const places = new Int32Array(all.length);
  let count = 0;
  for (let k = 0; k < all.length; k++) {
    if (k < first || all[k - 1] + all[k] > 0) prices[count++] = all[k];
    places[k] = count - 1;
  }
  return { prices: prices.subarray(0, count), places };
}
