// A game as the command and the page hold it. Its guesses are always bigints, so that only this
// file has to know whether the library gets numbers.

import { type AsyncOptions, type Rules, type Solution, solveAsync } from "../index.js";
import { InputError } from "../text/errors.js";

export type Objective = "worst" | "average";

/** A price, or a sum of prices. A bigint where it may pass 2^53. */
export type Money = number | bigint;

export type AnySolution = Solution<number> | Solution<bigint>;

/** How a caller follows, or stops, one piece of work. */
export type Watch = Pick<AsyncOptions, "signal" | "onProgress">;

/** Plain data, so that it can be posted to a worker. A list's guesses start at 1. */
export interface Game {
  readonly from: bigint;
  readonly to: bigint;
  readonly rules: Rules;
  readonly objective: Objective;
  /** Without them, guess k has price k. */
  readonly prices?: number[];
  readonly labels?: string[];
  /** One for each price: how likely that guess is to be the secret. */
  readonly weights?: number[];
}

/** Up to here, no cost of a range passes 2^53. */
const MOST_BY_NUMBERS = 10n ** 14n;

export function priceOf({ prices }: Game, guess: bigint): Money {
  return prices ? prices[Number(guess) - 1] : guess;
}

export function labelOf({ labels }: Game, guess: bigint): string | undefined {
  return labels?.[Number(guess) - 1] || undefined;
}

export function add(a: Money, b: Money): Money {
  const whole = typeof a === "bigint" || typeof b === "bigint";
  return whole ? BigInt(a) + BigInt(b) : a + b;
}

/** Under the threshold rules, the secret `to + 1` means that none fails. */
export function lastSecret({ to, rules }: Game): bigint {
  return rules === "threshold" ? to + 1n : to;
}

/** One weight for each secret. "None fails" has no row of its own, and gets the mean. */
export function weightsOf({ weights, rules }: Game): number[] | undefined {
  if (!weights || rules === "guess") return weights;
  return weights.concat(weights.reduce((sum, weight) => sum + weight) / weights.length);
}

export function fitsNumbers({ to }: Game): boolean {
  return to <= MOST_BY_NUMBERS;
}

export async function solveGame(game: Game, options?: AsyncOptions): Promise<AnySolution> {
  const { from, to, rules, objective, prices } = game;
  const weights = objective === "average" ? weightsOf(game) : undefined;
  if (prices) return solveAsync({ prices, rules, objective, weights }, options);
  if (objective === "worst" && !fitsNumbers(game)) return solveAsync({ from, to, rules }, options);
  if (to >= Number.MAX_SAFE_INTEGER) {
    throw new InputError("the best average needs a range that ends below 2^53 - 1");
  }
  return solveAsync({ from: Number(from), to: Number(to), rules, objective }, options);
}
