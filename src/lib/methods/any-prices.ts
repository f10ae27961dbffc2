// What the sweep and the quadratic method share, as both take any prices: a limit, the list that
// their kernels get, and how a best guess is read off.

import { type CheckedGame, guessAt, pricesOf, sizeOf } from "../game/game.js";
import type { Found, Reason } from "./method.js";
import { type Edges, middlemostBest } from "./table.js";

const MOST_SIZE = 1e6;

export interface Line {
  /** The game's prices, with each run of zeros cut down to one. */
  readonly prices: Float64Array;
  /** For each guess, its place in `prices`, if any was cut. */
  readonly places: Int32Array | undefined;
}

export function refuses(game: CheckedGame): Reason | undefined {
  return sizeOf(game) > MOST_SIZE ? `takes at most ${MOST_SIZE} numbers` : undefined;
}

export function bestOn(game: CheckedGame, { prices, places }: Line, edges: Edges): Found {
  const { prefixes, suffixes } = edges;
  const index = middlemostBest(sizeOf(game), (guess) => {
    const k = places ? places[guess] : guess;
    return prices[k] + Math.max(prefixes[k], suffixes[k + 1]);
  });
  return { cost: suffixes[0], guess: guessAt(game, index) };
}

/** A range with a free guess costs what its dearer side does, so a second one there changes nothing. */
export function lineOf(game: CheckedGame): Line {
  const all = pricesOf(game);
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
