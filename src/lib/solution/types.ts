import type { Rules } from "../game/game.js";
import type { Backend, Controls } from "../game/options.js";
import type { Method } from "../methods/index.js";

/** A solved game, and the root of its strategy: a tree that unfolds on demand. */
export interface Solution<N = number> {
  readonly from: N;
  readonly to: N;
  readonly rules: Rules;
  /** The least money that guarantees a win; for the average, the least expected payment. */
  readonly cost: N;
  /** A first guess that achieves `cost`. */
  readonly guess: N;
  readonly method: Method;
  readonly backend: Backend;
  /** The solution of `from..guess - 1`, or null if that is empty. */
  lower(): Solution<N> | null;
  /** The solution of `guess + 1..to`, or null if that is empty. */
  higher(): Solution<N> | null;
  /** Follows the strategy against a secret, with one solve for each guess. */
  play(secret: N): { guesses: N[]; paid: N };
  /** `lower`, in turns that leave the event loop free. */
  lowerAsync(options?: Controls): Promise<Solution<N> | null>;
  /** `higher`, in turns that leave the event loop free. */
  higherAsync(options?: Controls): Promise<Solution<N> | null>;
  /** `play`, in turns that leave the event loop free. */
  playAsync(secret: N, options?: Controls): Promise<{ guesses: N[]; paid: N }>;
}
