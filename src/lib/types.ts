// What callers pass, and where a search stands.

import type { Objective, Rules } from "./game/game.js";
import type { Backend, Controls } from "./game/options.js";
import type { Amount, Answer, Prices, Trial } from "./game/payment.js";
import type { Method } from "./methods/index.js";

interface CommonKeys {
  /** The first guess: 1 by default. */
  from?: number;
  rules?: Rules;
  objective?: Objective;
  /** For the average: how likely each secret is, in any unit. They are equal by default. */
  weights?: ArrayLike<number>;
}

/** `n` for 1..n, or a range, where guess k has price k; or a list of prices, from `from` on. */
export type Game = number | (CommonKeys & { to: number }) | (CommonKeys & { prices: Prices });

/** A range of up to 10^100, whose solution is in bigints too. */
export type BigGame = bigint | { from?: bigint; to: bigint; rules?: Rules };

/** For a caller that does not know whether it holds a number or a bigint. */
export type EitherGame = Game | BigGame | { from?: undefined; to: Amount; rules?: Rules };

export interface Options {
  /** `"auto"`, the default, picks the fastest method that applies. */
  method?: Method | "auto";
  /** `"auto"`, the default, is Wasm, or the fallback where Wasm cannot start or grow. */
  backend?: Backend | "auto";
  /** The most working memory that a kernel may take, in bytes. 2 GiB by default. */
  maxMemory?: number;
}

export interface AsyncOptions extends Options, Controls {}

export interface SearchOptions<N = number> extends AsyncOptions {
  /** The answers so far, to resume from. They may name any guesses. */
  trials?: Iterable<Trial<N>>;
}

/** One step of a search. It never changes, so to undo an answer is to go back to the one before. */
export interface Search<N = number> {
  /** What to try now, or null once the search is over. */
  readonly guess: N | null;
  /** The secret lies in `first..last`. */
  readonly first: N;
  readonly last: N;
  readonly spent: N;
  /** Still to pay if nothing more is skipped: at most, or on average. Null if skips hide it. */
  readonly remaining: N | null;
  readonly trials: readonly Trial<N>[];
  /** The search after this answer to `guess`. */
  after(answer: Answer, options?: Controls): Promise<Search<N>>;
}
