// What the command and the page hold: the library's game, and the names of its guesses.

import type { Answer } from "../../index.js";
import { InputError } from "../errors.js";
import { type Amount, MOST_PRICES, paymentFor } from "../internal.js";
import { type AnyGame, endsOf } from "./game.js";

export interface Direction {
  /** The last row is known to fail, so it is no guess: it is the secret past the last guess. */
  readonly lastFails?: boolean;
  /** A real pass is the game's "fail", and a real fail its "pass". */
  readonly findFix?: boolean;
}

export interface Labelled extends Direction {
  readonly game: AnyGame;
  /** From guess 1 on. */
  readonly labels?: string[];
}

/** The columns of a price file. */
export interface Rows {
  prices: number[];
  failPrices?: number[];
  weights?: number[];
  labels?: string[];
}

/** All that makes a game of a range or of rows. */
export interface Terms extends Direction, Pick<AnyGame, "rules" | "objective"> {
  /** The price of every fail. The range or the rows then give those of a pass. */
  readonly failPrice?: number;
}

/** The worst case is in bigints, which hold any cost. The library takes no average in them. */
export function rangeGame(range: { from: bigint; to: bigint }, terms: Terms): Labelled {
  const { rules, objective, lastFails, findFix } = terms;
  if (terms.failPrice !== undefined) return rangeAsList(range, terms);
  checkLeft(range.to - range.from + 1n, terms);
  const to = lastFails ? range.to - 1n : range.to;
  if (objective === "average" && to >= Number.MAX_SAFE_INTEGER) {
    throw new InputError("the best average needs a range that ends by 10^14");
  }
  const end = objective === "worst" ? BigInt : Number;
  return { game: { from: end(range.from), to: end(to), rules, objective }, lastFails, findFix };
}

/** The library takes two prices for a guess only in a list. */
function rangeAsList({ from, to }: { from: bigint; to: bigint }, terms: Terms): Labelled {
  if (to - from >= MOST_PRICES || to >= Number.MAX_SAFE_INTEGER) {
    throw new InputError("with a fail's price, a range holds at most 10^7 guesses, below 2^53 - 1");
  }
  const prices = new Array(Number(to - from) + 1).fill(0).map((_, row) => Number(from) + row);
  const list = listGame({ prices }, terms);
  return { ...list, game: { ...list.game, from: Number(from) } };
}

export function listGame(rows: Rows, terms: Terms): Labelled {
  const { rules, objective, lastFails, findFix, failPrice } = terms;
  checkLeft(rows.prices.length, terms);
  const tried = (column: number[]): number[] => (lastFails ? column.slice(0, -1) : column);
  const pass = tried(rows.prices);
  const fail =
    failPrice === undefined ? rows.failPrices && tried(rows.failPrices) : pass.map(() => failPrice);
  const prices = fail ? (findFix ? { pass: fail, fail: pass } : { pass, fail }) : pass;
  const weights = rows.weights && secretWeights(rows.weights, rules === "threshold" && !lastFails);
  const game = { from: 1, prices, rules, objective, weights };
  return { game, labels: rows.labels, lastFails, findFix };
}

function checkLeft(rows: Amount, { lastFails }: Terms): void {
  if (!lastFails || rows > 1) return;
  throw new InputError("the only guess is known to fail, so there is nothing to search");
}

/** "None fails" has no row of its own, and gets the mean. */
function secretWeights(weights: number[], withNone: boolean): number[] {
  const sum = weights.reduce((total, weight) => total + weight);
  if (sum === 0) throw new InputError("the weights are all 0: give some row a weight above 0");
  if (!withNone) return weights;
  if (sum < Infinity) return weights.concat(sum / weights.length);
  throw new InputError("the weights are too large to add: divide them all by the same number");
}

/** The ends as the user gave them: with a last row that is known to fail, and so is no guess. */
export function givenEndsOf({ game, lastFails }: Labelled): { from: bigint; to: bigint } {
  const { from, to } = endsOf(game);
  return { from, to: lastFails ? to + 1n : to };
}

export function labelOf({ labels }: Labelled, guess: Amount): string | undefined {
  return labels?.[Number(guess) - 1] || undefined;
}

/** Whether a secret means that no guess fails. */
export function meansNone({ game, lastFails }: Labelled, secret: Amount): boolean {
  return secret > endsOf(game).to && !lastFails;
}

/** Turns what a test gave into the game's answer, and back. */
export function turned({ findFix }: Direction, answer: Answer): Answer {
  if (!findFix || answer === "skip") return answer;
  return answer === "pass" ? "fail" : "pass";
}

/** The one price of a guess, or that of each outcome of its test. */
export function priceOf(
  labelled: Labelled,
  guess: Amount,
): Amount | Record<"pass" | "fail", Amount> {
  const { game } = labelled;
  const on = (answer: Answer): Amount => paymentFor(game, guess, turned(labelled, answer));
  return Array.isArray(game.prices ?? []) ? on("pass") : { pass: on("pass"), fail: on("fail") };
}
