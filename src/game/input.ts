// From what a caller passes to a checked game.

import {
  checkBigInt,
  checkChoice,
  checkInteger,
  checkNumber,
  type Fields,
  isRecord,
  wrongType,
  wrongValue,
} from "./check.js";
import type { CheckedGame, List, Range, Rules } from "./game.js";
import { checkSpelling } from "./keys.js";
import { refusal } from "./refusal.js";

const MOST_PRICES = 1e7;
const GOOGOL = 10n ** 100n;

/** The highest `to` for which `to + 1`, the last threshold secret, is still an exact number. */
const MOST_EXACT_TO = 9007199254740990;

/**
 * The method by which a solution gives its own game, which its fields alone do not. It is in the
 * global registry, as a program may hold two copies of this library.
 */
export const OWN_GAME: unique symbol = Symbol.for("hilo-solver.game");

export function checkGame(game: unknown): CheckedGame {
  if (typeof game === "number" || typeof game === "bigint") {
    const big = typeof game === "bigint";
    return { kind: "range", from: 1n, to: checkEnd("n", game, 1, big), rules: "guess", big };
  }
  if (!isRecord(game)) throw wrongType("a game", "a number, { to } or { prices }", game);
  if (typeof game[OWN_GAME] === "function") return checkGame(game[OWN_GAME]());

  checkSpelling(game);
  if ((game.to === undefined) === (game.prices === undefined)) {
    throw refusal(TypeError, "a game must have either to or prices, and not both");
  }
  const rules = checkChoice<Rules>("rules", game.rules, ["guess", "threshold"]);
  return game.to === undefined ? list(game, rules) : range(game, rules);
}

/** The inverse of `checkGame`. */
export function toInput(game: CheckedGame): object {
  const { from, to, rules } = game;
  if (game.kind === "list") return { from: Number(from), prices: game.prices, rules };
  return game.big ? { from, to, rules } : { from: Number(from), to: Number(to), rules };
}

function range(game: Fields, rules: Rules): Range {
  const big = typeof game.to === "bigint";
  const from = game.from === undefined ? 1n : checkEnd("from", game.from, 0, big);
  const to = checkEnd("to", game.to, 0, big);
  if (to < from) throw refusal(RangeError, `the range ${from}..${to} is empty: to is below from`);
  return { kind: "range", from, to, rules, big };
}

function checkEnd(name: string, end: unknown, least: number, big: boolean): bigint {
  if (big) return checkBigInt(name, end, BigInt(least), GOOGOL);
  if (typeof end === "number" && end > MOST_EXACT_TO && end < Infinity) {
    throw wrongValue(name, `at most ${MOST_EXACT_TO}, or else a bigint`, end);
  }
  return BigInt(checkInteger(name, end, least, MOST_EXACT_TO));
}

function list(game: Fields, rules: Rules): List {
  const prices = copyPrices(game.prices);
  const mostFrom = MOST_EXACT_TO - (prices.length - 1);
  const from = game.from === undefined ? 1 : checkInteger("from", game.from, 0, mostFrom);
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
