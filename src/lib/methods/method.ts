// What every method offers.

import type { Amount, CheckedGame } from "../game/game.js";
import type { Job } from "../runtime/job.js";
import type { Workspace } from "../runtime/workspace.js";

export interface Found {
  readonly cost: Amount;
  readonly guess: Amount;
  /** Each solves the part on its side of the guess, with what this solve has learnt. It may give up. */
  readonly lower?: () => Job<Found | undefined>;
  readonly higher?: () => Job<Found | undefined>;
}

/** Why a method has no answer, in words that follow "the … method". */
export type Reason = string;

export interface Attempt {
  readonly space: Workspace;
  /** Whether no other method is left to take the game. */
  readonly isLast: boolean;
  /** For a part of a range: a budget that is known to suffice. */
  readonly ceiling?: bigint;
}

export interface Driver<Name extends string = string> {
  readonly name: Name;
  /** Whether it takes the objective "average" too. */
  readonly averages?: true;
  /** Whether it takes a price for each answer too. */
  readonly twoPrices?: true;
  /** Why this is not its kind of game, at any size. */
  mismatch?(game: CheckedGame): Reason | undefined;
  /** Which of its limits on size the game passes. */
  refuses?(game: CheckedGame): Reason | undefined;
  /** Where the Wasm kernel holds less than the fallback, or there is none. */
  refusesOnWasm?(game: CheckedGame): Reason | undefined;
  /** Gets only a game that it does not refuse. A reason passes the game on to the next method. */
  solve(game: CheckedGame, attempt: Attempt): Job<Found | Reason>;
}
