// A game that is known to be well formed: a range or a list.

import {
  type Amount,
  listFor,
  type Prices,
  paymentFor,
  type Side,
  type Tariff,
} from "./payment.js";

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

/** The prices of a whole list, which all its parts share. Two lists of them always differ. */
interface Whole extends Tariff {
  readonly from: number;
  readonly prices: Prices<Float64Array>;
  /** As the caller gave them, if `prices` are rounded to the unit. */
  readonly unrounded: Float64Array | undefined;
}

export interface List extends Common {
  readonly kind: "list";
  readonly from: number;
  readonly to: number;
  readonly whole: Whole;
  /** Whether all the prices are integers, so that costs must be exact. */
  readonly integral: boolean;
  /** A power of two that divides every price, so that sums are exact; or 0 where they round. */
  readonly unit: number;
}

export type CheckedGame = Range | List;

/** There must be a guess on that side. It names every field, as a spread is ten times as slow. */
export function partOf(game: CheckedGame, guess: Amount, side: Side): CheckedGame {
  const { rules, objective } = game;
  const weights = game.weights && weightsOn(game, game.weights, guess, side);
  if (game.kind === "range") {
    const from = side === "lower" ? game.from : BigInt(guess) + 1n;
    const to = side === "lower" ? BigInt(guess) - 1n : game.to;
    return { kind: "range", from, to, rules, objective, weights, big: game.big };
  }
  const { whole, integral, unit } = game;
  const from = side === "lower" ? game.from : Number(guess) + 1;
  const to = side === "lower" ? Number(guess) - 1 : game.to;
  return { kind: "list", from, to, rules, objective, weights, whole, integral, unit };
}

function weightsOn(
  game: CheckedGame,
  all: Float64Array,
  guess: Amount,
  side: Side,
): Common["weights"] {
  const index = Number(guess) - Number(game.from);
  const lowerEnd = game.rules === "threshold" ? index + 1 : index;
  const own = side === "lower" ? all.subarray(0, lowerEnd) : all.subarray(index + 1);
  return own.some((weight) => weight > 0) ? own : undefined;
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

export function tariffOf(game: CheckedGame): Tariff {
  return game.kind === "list" ? game.whole : game;
}

export function hasTwoPrices(game: CheckedGame): boolean {
  return game.kind === "list" && !("length" in game.whole.prices);
}

/** For a game with one price for each guess. */
export function priceOf(game: CheckedGame, guess: Amount): Amount {
  return paymentFor(tariffOf(game), guess, "lower");
}

/** The prices of the answer that leads to `side`. With one price for each guess, either will do. */
export function pricesOf(game: CheckedGame, side: Side = "lower"): Float64Array {
  if (game.kind === "list") {
    const all = listFor(game.whole.prices, side);
    const start = game.from - game.whole.from;
    return sizeOf(game) < all.length ? all.subarray(start, start + sizeOf(game)) : all;
  }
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
