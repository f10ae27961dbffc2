// From what a caller passes to a checked game.

import {
  checkBigInt,
  checkChoice,
  checkInteger,
  type Fields,
  isRecord,
  tooLarge,
  wrongType,
  wrongValue,
} from "./check.js";
import {
  type CheckedGame,
  hasTwoPrices,
  inTypeOf,
  isBig,
  type List,
  type Objective,
  pricesOf,
  type Range,
  type Rules,
  secretsOf,
} from "./game.js";
import { checkGameKeys } from "./keys.js";
import { type Amount, listFor } from "./payment.js";
import { allIntegers, copyOf, isSorted } from "./prices.js";
import { refusal } from "./refusal.js";
import { checkPrices, pricesBySide } from "./sides.js";

const GOOGOL = BigInt(`1${"0".repeat(100)}`);

/** The highest `to` for which `to + 1`, the last threshold secret, is still an exact number. */
const MOST_EXACT_TO = 9007199254740990;

/**
 * The method by which a solution gives its own game, which its fields alone do not. It is in the
 * global registry, as a program may hold two copies of this library.
 */
export const OWN_GAME: unique symbol = Symbol.for("hilo-solver.game");

export function checkGame(input: unknown): CheckedGame {
  if (typeof input === "number" || typeof input === "bigint") {
    const big = typeof input === "bigint";
    const to = checkEnd("n", input, 1, big);
    return {
      kind: "range",
      from: 1n,
      to,
      rules: "guess",
      objective: "worst",
      weights: undefined,
      big,
    };
  }
  if (!isRecord(input)) throw wrongType("a game", "a number, { to } or { prices }", input);
  if (typeof input[OWN_GAME] === "function") return checkGame(input[OWN_GAME]());

  checkGameKeys(input);
  if ((input.to === undefined) === (input.prices === undefined)) {
    throw refusal(TypeError, "a game must have either to or prices, and not both");
  }
  const rules = checkChoice<Rules>("rules", input.rules, ["guess", "threshold"]);
  const objective = checkChoice<Objective>("objective", input.objective, ["worst", "average"]);
  const game = (input.to === undefined ? list : range)(input, rules, objective);
  if (objective === "average" && isBig(game)) {
    throw refusal(
      TypeError,
      "an average is a fraction, so its game must be in numbers, not bigints",
    );
  }
  return input.weights === undefined
    ? game
    : { ...game, weights: checkWeights(input.weights, game) };
}

/** A guess of the game, or one of the `extra` secrets past its last. */
export function checkPlace(name: string, value: unknown, game: CheckedGame, extra = 0): Amount {
  return isBig(game)
    ? checkBigInt(name, value, game.from, game.to + BigInt(extra))
    : checkInteger(name, value, Number(game.from), Number(game.to) + extra);
}

/** The inverse of `checkGame`. */
export function toInput(game: CheckedGame): object {
  const { rules, objective, weights } = game;
  const terms = { from: inTypeOf(game, game.from), rules, objective, weights };
  if (game.kind === "range") return { ...terms, to: inTypeOf(game, game.to) };
  const prices = hasTwoPrices(game)
    ? pricesBySide(rules, (side) => pricesOf(game, side))
    : pricesOf(game);
  return { ...terms, prices };
}

function range(input: Fields, rules: Rules, objective: Objective): Range {
  const big = typeof input.to === "bigint";
  const from = input.from === undefined ? 1n : checkEnd("from", input.from, 0, big);
  const to = checkEnd("to", input.to, 0, big);
  if (to < from) throw refusal(RangeError, `the range ${from}..${to} is empty: to is below from`);
  return { kind: "range", from, to, rules, objective, weights: undefined, big };
}

function checkEnd(name: string, end: unknown, least: number, big: boolean): bigint {
  if (big && typeof end === "bigint" && end > GOOGOL) {
    throw tooLarge(name, `from ${least} to 10^100`, end);
  }
  if (big) return checkBigInt(name, end, BigInt(least), GOOGOL);
  if (typeof end === "number" && end > MOST_EXACT_TO && end < Infinity) {
    throw tooLarge(name, `at most ${MOST_EXACT_TO}, or else a bigint`, end);
  }
  return BigInt(checkInteger(name, end, least, MOST_EXACT_TO));
}

function list(input: Fields, rules: Rules, objective: Objective): List {
  const prices = checkPrices(input.prices, rules);
  const size = listFor(prices, "lower").length;
  const mostFrom = MOST_EXACT_TO - (size - 1);
  const from = input.from === undefined ? 1 : checkInteger("from", input.from, 0, mostFrom);
  const sorted = isSorted(prices);
  return {
    kind: "list",
    from,
    to: from + (size - 1),
    rules,
    objective,
    weights: undefined,
    prices,
    integral: allIntegers(prices),
    sorted,
    mayRound: sorted,
  };
}

function checkWeights(input: unknown, game: CheckedGame): Float64Array {
  if (game.objective !== "average") {
    throw refusal(TypeError, 'weights need the objective "average": the worst case ignores them');
  }
  const weights = copyOf("weights", input);
  if (weights.length !== secretsOf(game)) {
    const last = game.rules === "threshold" ? ', the last for "none fails"' : "";
    const expected = `${secretsOf(game)}, one for each secret${last}`;
    throw wrongValue("the number of weights", expected, weights.length);
  }
  if (weights.some((weight) => weight > 0)) return weights;
  const cure = "give some secret a weight above 0, or leave them out to weigh the secrets alike";
  throw refusal(RangeError, `the weights are all 0: ${cure}`);
}
