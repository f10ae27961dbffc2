import type { Rules } from "../game/game.js";
import type { Backend, Controls } from "../game/options.js";
import type { Method } from "../methods/index.js";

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
  /** The solution of `from..guess - 1`, or null if that is empty. */
  lower(): Solution | null;
  /** The solution of `guess + 1..to`, or null if that is empty. */
  higher(): Solution | null;
  /** Follows the strategy against a secret, with one solve for each guess. */
  play(secret: number): { guesses: number[]; paid: number };
  /** `lower`, in turns that leave the event loop free. */
  lowerAsync(options?: Controls): Promise<Solution | null>;
  /** `higher`, in turns that leave the event loop free. */
  higherAsync(options?: Controls): Promise<Solution | null>;
  /** `play`, in turns that leave the event loop free. */
  playAsync(secret: number, options?: Controls): Promise<{ guesses: number[]; paid: number }>;
}
