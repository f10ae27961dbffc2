import { checkChoice, checkInteger, checkNumber, isRecord, wrongType } from "./check.js";
import type { Rules } from "./types.js";

const MOST_PRICES = 1e7;

/** The highest `to` for which `to + 1`, the last threshold secret, is still exact. */
const MOST_TO = 9007199254740990;

/** A game that is known to be well formed. Its parts share its prices. */
export interface CheckedGame {
  readonly from: number;
  readonly to: number;
  readonly rules: Rules;
  /** Null where guess k has price k. */
  readonly prices: Float64Array | null;
  /** The guess whose price is `prices[0]`. */
  readonly origin: number;
  /** Whether all the prices of the whole game are integers, so that costs must be exact. */
  readonly integral: boolean;
}

export function checkGame(game: unknown): CheckedGame {
  if (typeof game === "number") return range(1, checkInteger("n", game, 1, MOST_TO), "guess");
  if (!isRecord(game)) throw wrongType("a game", "a number, { to } or { prices }", game);
  if ((game.to === undefined) === (game.prices === undefined)) {
    throw new TypeError("a game must have either to or prices, and not both");
  }

  const rules = checkChoice("rules", game.rules, ["guess", "threshold"]);
  const from = game.from === undefined ? 1 : checkInteger("from", game.from, 0, MOST_TO);
  if (game.to !== undefined) {
    const to = checkInteger("to", game.to, 0, MOST_TO);
    if (to < from) throw new RangeError(`the range ${from}..${to} is empty: to is below from`);
    return range(from, to, rules);
  }

  const prices = copyPrices(game.prices);
  checkInteger("from", from, 0, MOST_TO - (prices.length - 1));
  const to = from + (prices.length - 1);
  return { from, to, rules, prices, origin: from, integral: allIntegers(prices) };
}

export function partOf(game: CheckedGame, from: number, to: number): CheckedGame {
  const { rules, prices, origin, integral } = game;
  return { from, to, rules, prices, origin, integral };
}

export function sizeOf(game: CheckedGame): number {
  return game.to - game.from + 1;
}

export function priceOf(game: CheckedGame, guess: number): number {
  return game.prices ? game.prices[guess - game.origin] : guess;
}

function range(from: number, to: number, rules: Rules): CheckedGame {
  return { from, to, rules, prices: null, origin: from, integral: true };
}

function copyPrices(list: unknown): Float64Array {
  if (!isArrayLike(list)) throw wrongType("prices", "an array of numbers", list);
  const prices = new Float64Array(
    checkInteger("the number of prices", list.length, 1, MOST_PRICES),
  );
  for (let index = 0; index < prices.length; index++) {
    const price = list[index];
    if (typeof price !== "number" || !(price >= 0 && price < Infinity)) {
      const name = `prices[${index}]`;
      const number = checkNumber(name, price);
      throw new RangeError(`${name} must be finite and not negative; got ${number}`);
    }
    prices[index] = price + 0; // turns -0 into 0
  }
  return prices;
}

function isArrayLike(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || (isRecord(value) && typeof value.length === "number");
}

function allIntegers(prices: Float64Array): boolean {
  for (let index = 0; index < prices.length; index++) {
    if (Math.floor(prices[index]) !== prices[index]) return false;
  }
  return true;
}
