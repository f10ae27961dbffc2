// A game that is known to be well formed: a range or a list.

import { type Amount, listFor, type Prices, type Side } from "./payment.js";
import { allIntegers, isSorted, oneOrTwo } from "./prices.js";

export type { Amount, Side };

/**
 * Under `"guess"`, a guess is answered right, lower or higher, and only wrong guesses are paid.
 * Under `"threshold"`, guess k fails (`secret <= k`) or passes, every guess is paid, and a secret
 * of `to + 1` means that none fails.
 */
export type Rules = "guess" | "threshold";

/** What a strategy keeps least: the most that any secret pays, or the average payment. */
export type Objective = "worst" | "average";

interface Common {
  readonly rules: Rules;
  readonly objective: Objective;
  /** For the average: one for each secret, and not all 0. Without them, the secrets weigh alike. */
  readonly weights: Float64Array | undefined;
}

/** Guess k has price k. */
export interface Range extends Common {
  readonly kind: "range";
  readonly from: bigint;
  readonly to: bigint;
  /** Whether it came as bigints, so that its solution is in bigints too. */
  readonly big: boolean;
}

export interface List extends Common {
  readonly kind: "list";
  readonly from: number;
  readonly to: number;
  /** Two lists of them always differ. */
  readonly prices: Prices<Float64Array>;
  /** Whether all the prices are integers, so that costs must be exact. */
  readonly integral: boolean;
  /** Whether there is one list, and it never falls or never rises. */
  readonly sorted: boolean;
  /**
   * Whether the caller's whole list was sorted. If not, its cost is a sum of floats, and no part of
   * it may be rounded up: that part could pay more than the whole had allowed for it.
   */
  readonly mayRound: boolean;
}

export type CheckedGame = Range | List;

/** No cost of 10^7 prices up to this passes 2^53. */
const MOST_SURELY_EXACT = 281474976710656; // 2^48

/** There must be a guess on that side. */
export function partOf(game: CheckedGame, guess: Amount, side: Side): CheckedGame {
  const next = side === "lower" ? -1 : 1;
  const end = game.kind === "range" ? BigInt(guess) + BigInt(next) : Number(guess) + next;
  return side === "lower" ? partBetween(game, game.from, end) : partBetween(game, end, game.to);
}

/** The guesses `first..last`, as a game. It names every field, as a spread is ten times as slow. */
export function partBetween(game: CheckedGame, first: Amount, last: Amount): CheckedGame {
  const { rules, objective } = game;
  const start = Number(first) - Number(game.from);
  const end = Number(last) - Number(game.from) + 1;
  const own = game.weights?.subarray(start, rules === "threshold" ? end + 1 : end);
  const weights = own?.some((weight) => weight > 0) ? own : undefined;
  if (game.kind === "range") {
    const { big } = game;
    return { kind: "range", from: BigInt(first), to: BigInt(last), rules, objective, weights, big };
  }

  const lower = pricesOf(game, "lower").subarray(start, end);
  const higher = hasTwoPrices(game) ? pricesOf(game, "higher").subarray(start, end) : lower;
  return listWithin(game, Number(first), oneOrTwo(lower, higher), weights);
}

/** Some of a game's prices as a game of their own. What holds of them all spares a scan of these. */
export function listWithin(
  game: CheckedGame,
  from: number,
  prices: Prices<Float64Array>,
  weights: Float64Array | undefined,
): List {
  const { rules, objective } = game;
  const to = from + listFor(prices, "lower").length - 1;
  // Beside fractions, large prices are floats that happen to be whole, and their sums may round.
  const integral = isIntegral(game) || allIntegers(prices, MOST_SURELY_EXACT);
  const sorted = game.kind === "range" || game.sorted || isSorted(prices);
  const mayRound = game.kind === "list" && game.mayRound;
  return { kind: "list", from, to, rules, objective, weights, prices, integral, sorted, mayRound };
}

export function sizeOf(game: CheckedGame): number {
  return (game.kind === "list" ? game.to - game.from : Number(game.to - game.from)) + 1;
}

export function secretsOf(game: CheckedGame): number {
  return sizeOf(game) + (game.rules === "threshold" ? 1 : 0);
}

export function guessAt(game: CheckedGame, index: number): Amount {
  return game.kind === "list" ? game.from + index : game.from + BigInt(index);
}

export function hasTwoPrices(game: CheckedGame): boolean {
  return game.kind === "list" && !("length" in game.prices);
}

/** The prices of the answer that leads to `side`. With one price for each guess, either will do. */
export function pricesOf(game: CheckedGame, side: Side = "lower"): Float64Array {
  if (game.kind === "list") return listFor(game.prices, side);
  const from = Number(game.from);
  return new Float64Array(sizeOf(game)).map((_, index) => from + index);
}

/** An amount in the type in which the game came. */
export function inTypeOf(game: CheckedGame, amount: Amount): Amount {
  return isBig(game) ? BigInt(amount) : Number(amount);
}

export function isBig(game: CheckedGame): game is Range & { big: true } {
  return game.kind === "range" && game.big;
}

export function isIntegral(game: CheckedGame): boolean {
  return game.kind === "range" || game.integral;
}
