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

/** The guesses below a guess, or those above it. */
export type Side = "lower" | "higher";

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

/** Guess k has the price `allPrices[k - origin]`. All the parts of a list share its prices. */
export interface List extends Common {
  readonly kind: "list";
  readonly from: number;
  readonly to: number;
  readonly allPrices: Float64Array;
  readonly origin: number;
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
  const { allPrices, origin, integral, unit } = game;
  const from = side === "lower" ? game.from : Number(guess) + 1;
  const to = side === "lower" ? Number(guess) - 1 : game.to;
  return { kind: "list", from, to, rules, objective, weights, allPrices, origin, integral, unit };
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

export function priceOf(game: CheckedGame, guess: Amount): Amount {
  return game.kind === "list" ? game.allPrices[Number(guess) - game.origin] : guess;
}

export function pricesOf(game: CheckedGame): Float64Array {
  if (game.kind === "list") {
    const { allPrices, origin, from, to } = game;
    return sizeOf(game) < allPrices.length
      ? allPrices.subarray(from - origin, to - origin + 1)
      : allPrices;
  }
  const from = Number(game.from);
  return new Float64Array(sizeOf(game)).map((_, index) => from + index);
}

export function isBig(game: CheckedGame): game is Range & { big: true } {
  return game.kind === "range" && game.big;
}

export function isIntegral(game: CheckedGame): boolean {
  return game.kind === "range" || game.integral;
}
