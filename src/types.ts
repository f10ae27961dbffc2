// What callers pass.

import type { Rules } from "./game/game.js";
import type { Backend, Controls } from "./game/options.js";
import type { Method } from "./methods/index.js";

/**
 * `n` for 1..n, or a range, where guess k has price k; or a list, where `prices[0]` is the price of
 * guessing `from`. `from` is 1 by default.
 */
export type Game =
  | number
  | { from?: number; to: number; rules?: Rules }
  | { from?: number; prices: ArrayLike<number>; rules?: Rules };

/** A range of up to 10^100, whose solution is in bigints too. */
export type BigGame = bigint | { from?: bigint; to: bigint; rules?: Rules };

export interface Options {
  /** `"auto"`, the default, picks the fastest method that applies. */
  method?: Method | "auto";
  /** `"auto"`, the default, is Wasm, or the fallback where Wasm cannot start. */
  backend?: Backend | "auto";
  /** The most working memory that a kernel may take, in bytes. 2 GiB by default. */
  maxMemory?: number;
}

export interface AsyncOptions extends Options, Controls {}
