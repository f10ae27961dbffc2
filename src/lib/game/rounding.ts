// A long sorted list of fractions is solved in whole units, as the budget method subtracts prices.
// Every method gets the same units, so all find the same cost.
//
// Prices are rounded up, and a part's unit is never larger than its game's. So no part costs more
// than its game allowed for it, and no play pays more than the cost.

import { type CheckedGame, type List, pricesOf, sizeOf } from "./game.js";

/** Up to this many, the tables solve sorted fractions soon enough, as they are. */
export const MOST_UNROUNDED = 10000;

const TWO_TO_53 = 9007199254740992;

/** The game in whole units, and the price of one. Nothing, if it is to be solved as it is. */
export function inUnits(game: CheckedGame): { game: List; unit: number } | undefined {
  if (game.kind === "range" || game.objective === "average" || !game.mayRound) return undefined;
  if (game.integral || sizeOf(game) <= MOST_UNROUNDED) return undefined;
  const given = pricesOf(game);
  const unit = unitOf(given, game.rules === "guess");
  const prices = new Float64Array(given.length);
  for (let k = 0; k < given.length; k++) {
    prices[k] = Math.min(Math.ceil(given[k] / unit), TWO_TO_53); // only an unpaid price is cut
  }
  return { game: { ...game, prices, integral: true }, unit };
}

/** The finest power of two in which bisection, and so every cost, stays below 2^53. */
function unitOf(prices: Float64Array, isDearestUnpaid: boolean): number {
  const size = prices.length;
  const unpaid = isDearestUnpaid ? 1 : 0;
  const dearest = Math.max(prices[unpaid], prices[size - 1 - unpaid]);
  const fits = (unit: number): boolean =>
    (32 - Math.clz32(size)) * Math.ceil(dearest / unit) < TWO_TO_53;
  let unit = 1;
  while (!fits(unit)) unit *= 2;
  while (fits(unit / 2)) unit /= 2;
  return unit;
}
