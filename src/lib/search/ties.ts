// Of several best guesses, which one a plan takes depends on more than the guesses that are left: a
// part keeps the traits of the game that it was cut from, such as the unit of its prices.
//
// These functions name those traits. Two plans with the same name make the same guesses in every
// part that they share. A plan with no name is like no other.

import { type CheckedGame, hasTwoPrices, type List } from "../game/game.js";
import type { CheckedOptions } from "../game/options.js";
import { isSorted, MOST_UNROUNDED, unitOfSorted } from "../game/prices.js";
import type { Rest } from "./known.js";
import { givenPrices, isPlainRange } from "./plan.js";

/** Unlike a fresh plan, the whole game may have a method of its own, or an average with no weights. */
export function tiesOfWhole(
  game: CheckedGame,
  { method }: CheckedOptions,
  all: Rest,
): string | undefined {
  const unweighted = game.objective === "average" && !game.weights;
  return method === "auto" && !unweighted ? tiesOfRest(game, all) : undefined;
}

/** For the plan that `planRest` makes. Each scan here mostly ends at its first few prices. */
export function tiesOfRest(game: CheckedGame, rest: Rest): string | undefined {
  const { from, to, skipped } = rest;
  if (skipped.length > 1) return undefined;
  if (isPlainRange(game)) return skipped[0] > from && skipped[0] < to ? "list" : "range";
  if (game.objective === "worst") return tiesOfPrices(game as List, rest);
  if (!game.weights) return "equal weights";
  const start = Number(from) - Number(game.from);
  const end = start + Number(to - from) + (game.rules === "threshold" ? 2 : 1);
  const weighs = game.weights.subarray(start, end).some(Boolean);
  const prices = hasTwoPrices(game) ? tiesOfPrices(game as List, rest) : "one price";
  return prices && `${weighs ? "given" : "equal"} weights, ${skipped.length} merged, ${prices}`;
}

function tiesOfPrices(game: List, { from, to, skipped }: Rest): string | undefined {
  const size = Number(to - from) + 1;
  const gap = Number((skipped[0] ?? to + 1n) - from);
  const prices = givenPrices(game, "lower", Number(from)).subarray(0, size);
  const some = (holds: (price: number, k: number) => boolean): boolean =>
    prices.some((price, k) => k !== gap && holds(price, k));

  if (hasTwoPrices(game)) {
    const others = givenPrices(game, "higher", Number(from));
    if (some((price, k) => price !== others[k])) return "two prices";
  }
  // The parts of a game that costs nothing are not solved, and so have guesses of their own.
  const paid = some((price, k) => price > 0 && (game.rules === "threshold" || prices[k + 1] > 0));
  if (!paid) return undefined;
  if (game.integral || !some((price) => !Number.isInteger(price))) return "integers";

  if (size - skipped.length <= MOST_UNROUNDED) return "unit 0";
  if (gap < size) {
    const maySort = isSorted(prices.subarray(0, gap)) && isSorted(prices.subarray(gap + 1));
    return maySort ? undefined : "unit 0";
  }
  return `unit ${game.unit > 0 || isSorted(prices) ? unitOfSorted(prices, game.rules) : 0}`;
}
