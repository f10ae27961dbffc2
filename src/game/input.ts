// From what a caller passes to a checked game.

import {
  checkChoice,
  checkInteger,
  checkNumber,
  isRecord,
  wrongType,
  wrongValue,
} from "./check.js";
import type { CheckedGame, List, Range, Rules } from "./game.js";
import { checkSpelling } from "./keys.js";
import { refusal } from "./refusal.js";

const MOST_PRICES = 1e7;

/** The highest `to` for which `to + 1`, the last threshold secret, is still an exact number. */
const MOST_EXACT_TO = 9007199254740990;

/**
 * The method by which a solution gives its own game, which its fields alone do not. It is in the
 * global registry, as a program may hold two copies of this library.
 */
export const OWN_GAME: unique symbol = Symbol.for("hilo-solver.game");

export function checkGame(game: unknown): CheckedGame {
  if (typeof game === "number") return range(1, checkInteger("n", game, 1, MOST_EXACT_TO), "guess");
  if (!isRecord(game)) throw wrongType("a game", "a number, { to } or { prices }", game);
  if (typeof game[OWN_GAME] === "function") return checkGame(game[OWN_GAME]());

  checkSpelling(game);
  if ((game.to === undefined) === (game.prices === undefined)) {
    throw refusal(TypeError, "a game must have either to or prices, and not both");
  }
  const rules = checkChoice<Rules>("rules", game.rules, ["guess", "threshold"]);
  const from = game.from === undefined ? 1 : checkInteger("from", game.from, 0, MOST_EXACT_TO);
  if (game.to === undefined) return list(from, copyPrices(game.prices), rules);
  return range(from, checkInteger("to", game.to, 0, MOST_EXACT_TO), rules);
}

/** The inverse of `checkGame`. */
export function toInput(game: CheckedGame): object {
  const common = { from: Number(game.from), rules: game.rules };
  return {
    ...common,
    ...(game.kind === "list" ? { prices: game.prices } : { to: Number(game.to) }),
  };
}

function range(from: number, to: number, rules: Rules): Range {
  if (to < from) throw refusal(RangeError, `the range ${from}..${to} is empty: to is below from`);
  return { kind: "range", from: BigInt(from), to: BigInt(to), rules };
}

function list(from: number, prices: Float64Array, rules: Rules): List {
  checkInteger("from", from, 0, MOST_EXACT_TO - (prices.length - 1));
  const to = BigInt(from + (prices.length - 1));
  return { kind: "list", from: BigInt(from), to, rules, prices, integral: allIntegers(prices) };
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
      throw wrongValue(name, "finite and not negative", checkNumber(name, price));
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
