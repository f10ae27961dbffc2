// A game that is known to be well formed: a range or a list.

/**
 * Under `"guess"`, a guess is answered right, lower or higher, and only wrong guesses are paid.
 * Under `"threshold"`, guess k fails (`secret <= k`) or passes, every guess is paid, and a secret
 * of `to + 1` means that none fails.
 */
export type Rules = "guess" | "threshold";

/** What a strategy keeps least: the most that any secret pays, or the average payment. */
export type Objective = "worst" | "average";

/** A guess, a price or a cost. */
export type Amount = number | bigint;

interface Common {
  readonly from: bigint;
  readonly to: bigint;
  readonly rules: Rules;
  readonly objective: Objective;
  /** For the average: one for each secret, and not all 0. Without them, the secrets weigh alike. */
  readonly weights: Float64Array | undefined;
}

/** Guess k has price k. */
export interface Range extends Common {
  readonly kind: "range";
  /** Whether it came as bigints, so that its solution is in bigints too. */
  readonly big: boolean;
}

export interface List extends Common {
  readonly kind: "list";
  /** One for each guess. A part's prices are a view of the whole game's. */
  readonly prices: Float64Array;
  /** Whether all the prices of the whole game are integers, so that costs must be exact. */
  readonly integral: boolean;
  /** A power of two that divides every price, so that sums are exact; or 0 where they round. */
  readonly unit: number;
}

export type CheckedGame = Range | List;

export function partOf(game: CheckedGame, from: bigint, to: bigint): CheckedGame {
  const start = Number(from - game.from);
  const end = Number(to - game.from) + 1;
  const own = game.weights?.subarray(start, game.rules === "threshold" ? end + 1 : end);
  const weights = own?.some((weight) => weight > 0) ? own : undefined;
  if (game.kind === "range") return { ...game, from, to, weights };
  return { ...game, from, to, weights, prices: game.prices.subarray(start, end) };
}

export function sizeOf(game: CheckedGame): number {
  return game.kind === "list" ? game.prices.length : Number(game.to - game.from) + 1;
}

export function secretsOf(game: CheckedGame): number {
  return sizeOf(game) + (game.rules === "threshold" ? 1 : 0);
}

export function priceOf(game: CheckedGame, guess: bigint): Amount {
  return game.kind === "list" ? game.prices[Number(guess - game.from)] : guess;
}

export function pricesOf(game: CheckedGame): Float64Array {
  if (game.kind === "list") return game.prices;
  const from = Number(game.from);
  return new Float64Array(sizeOf(game)).map((_, index) => from + index);
}

export function isBig(game: CheckedGame): boolean {
  return game.kind === "range" && game.big;
}

export function isIntegral(game: CheckedGame): boolean {
  return game.kind === "range" || game.integral;
}
