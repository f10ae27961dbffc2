// What the command and the page hold: the library's game, and the names of its guesses.

import {
  type AsyncOptions,
  type Game,
  type Objective,
  type Rules,
  type Search,
  type SearchOptions,
  type Solution,
  search,
  solveAsync,
} from "../../index.js";
import { InputError } from "../errors.js";
import { type Amount, listFor, type Prices } from "../internal.js";

/** A range or a list, as the library takes it, with no term left to its default. */
export interface AnyGame {
  readonly from: Amount;
  readonly to?: Amount;
  readonly prices?: Prices<number[]>;
  readonly rules: Rules;
  readonly objective: Objective;
  /** Under the worst case, they serve only to weigh what the secrets pay. */
  readonly weights?: number[];
}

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

type Terms = Direction & Pick<AnyGame, "rules" | "objective">;

/** The worst case is in bigints, which hold any cost. The library takes no average in them. */
export function rangeGame(range: { from: bigint; to: bigint }, terms: Terms): Labelled {
  const { rules, objective, lastFails, findFix } = terms;
  checkLeft(range.to - range.from + 1n, terms);
  const to = lastFails ? range.to - 1n : range.to;
  if (objective === "average" && to >= Number.MAX_SAFE_INTEGER) {
    throw new InputError("the best average needs a range that ends below 2^53 - 1");
  }
  const end = objective === "worst" ? BigInt : Number;
  return { game: { from: end(range.from), to: end(to), rules, objective }, lastFails, findFix };
}

export function listGame(rows: Rows, terms: Terms): Labelled {
  const { rules, objective, lastFails, findFix } = terms;
  checkLeft(rows.prices.length, terms);
  const tried = (column: number[]): number[] => (lastFails ? column.slice(0, -1) : column);
  const pass = tried(rows.prices);
  const fail = rows.failPrices && tried(rows.failPrices);
  const prices = fail ? (findFix ? { pass: fail, fail: pass } : { pass, fail }) : pass;
  const weights = rows.weights && weightsOf(rows.weights, rules === "threshold" && !lastFails);
  const game = { from: 1, prices, rules, objective, weights };
  return { game, labels: rows.labels, lastFails, findFix };
}

function checkLeft(rows: Amount, { lastFails }: Terms): void {
  if (!lastFails || rows > 1) return;
  throw new InputError("the only guess is known to fail, so there is nothing to search");
}

/** "None fails" has no row of its own, and gets the mean. */
function weightsOf(weights: number[], withNone: boolean): number[] {
  const sum = weights.reduce((total, weight) => total + weight);
  if (sum === 0) throw new InputError("the weights are all 0: give some row a weight above 0");
  if (!withNone) return weights;
  if (sum < Infinity) return weights.concat(sum / weights.length);
  throw new InputError("the weights are too large to add: divide them all by the same number");
}

export function endsOf({ from, to = 0, prices }: AnyGame): { from: bigint; to: bigint } {
  return { from: BigInt(from), to: BigInt(prices ? listFor(prices, "lower").length : to) };
}

/** The ends as the user gave them: with a last row that is known to fail, and so is no guess. */
export function givenEndsOf({ game, lastFails }: Labelled): { from: bigint; to: bigint } {
  const { from, to } = endsOf(game);
  return { from, to: lastFails ? to + 1n : to };
}

/** A stored guess, in the type that the library takes for this game. */
export function guessIn(game: AnyGame, guess: bigint): Amount {
  return typeof game.from === "bigint" ? guess : Number(guess);
}

/** Whether a row has a label that no other has. By that it is known again in a list that has changed. */
export function isUnique(labels: string[], guess: Amount): boolean {
  const label = labels[Number(guess) - 1];
  return Boolean(label) && labels.indexOf(label) === labels.lastIndexOf(label);
}

export function solveGame(game: AnyGame, options?: AsyncOptions): Promise<Solution<Amount>> {
  return solveAsync(inputOf(game), options);
}

export function searchGame(
  game: AnyGame,
  options?: SearchOptions<Amount>,
): Promise<Search<Amount>> {
  return search(inputOf(game), options as SearchOptions);
}

/** The library's overloads take numbers or bigints, and a caller here does not know which. */
export function inputOf(game: AnyGame): Game {
  return (game.objective === "worst" ? { ...game, weights: undefined } : game) as Game;
}
