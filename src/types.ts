/**
 * Under `"guess"`, a guess is answered right, lower or higher, and only wrong guesses are paid.
 * Under `"threshold"`, guess k fails (`secret <= k`) or passes, every guess is paid, and a secret
 * of `to + 1` means that none fails.
 */
export type Rules = "guess" | "threshold";

/** How a game is solved. Every method is exact. */
export type Method = "cubic" | "quadratic" | "budget";

/** Where the kernels run: in WebAssembly, or in the pure-TypeScript fallback. */
export type Backend = "wasm" | "js";

/**
 * `n` for 1..n, or a range, where guess k has price k; or a list, where `prices[0]` is the price of
 * guessing `from`. `from` is 1 by default.
 */
export type Game =
  | number
  | { from?: number; to: number; rules?: Rules }
  | { from?: number; prices: ArrayLike<number>; rules?: Rules };

export interface Options {
  /** `"auto"`, the default, picks the fastest method that applies. */
  method?: Method | "auto";
  /** `"auto"`, the default, is Wasm, or the fallback where Wasm cannot start. */
  backend?: Backend | "auto";
  /** The most working memory that a kernel may take, in bytes. 2 GiB by default. */
  maxMemory?: number;
}

export interface AsyncOptions extends Options {
  /** Aborting rejects the promise with the signal's reason. */
  signal?: AbortSignal;
  /** Receives an estimate of the share done. It never falls, and ends at 1. */
  onProgress?: (fraction: number) => void;
}

/** A solved game, and the root of its strategy: a tree that unfolds on demand. */
export interface Solution {
  readonly from: number;
  readonly to: number;
  readonly rules: Rules;
  /** The least money that guarantees a win. */
  readonly cost: number;
  /** A first guess that achieves `cost`. */
  readonly guess: number;
  readonly method: Method;
  readonly backend: Backend;
  /** The solution of `from..guess - 1`, or null if that is empty. Solves it synchronously. */
  lower(): Solution | null;
  /** The solution of `guess + 1..to`, or null if that is empty. Solves it synchronously. */
  higher(): Solution | null;
  /** Follows the strategy against a secret. `paid` is never more than `cost`. */
  play(secret: number): { guesses: number[]; paid: number };
}
