// What every method offers.

import type { Amount, CheckedGame } from "../game/game.js";
import type { Job } from "../runtime/job.js";
import type { Workspace } from "../runtime/workspace.js";

export interface Found {
  readonly cost: Amount;
  readonly guess: Amount;
  /** Solves the part below the guess, with what this solve has learnt of it. It may give up. */
  readonly lower?: () => Job<Found | undefined>;
}

/** Why a method has no answer, in words that follow "the … method". */
export type Reason = string;

/** Ends a method's turn, as another seems faster. */
export interface GiveWay {
  readonly givesWay: true;
  /** The slices of work that the next method should get. */
  readonly allowance?: number;
}

export interface Attempt {
  readonly space: Workspace;
  /** Whether this method may give way, as another takes the game too. */
  readonly followed: boolean;
  /** After so many slices it should give way back to the one before it. */
  readonly allowance?: number;
  /** The job of the driver's `rival`, not yet begun. It finds nothing if it lacks memory. */
  readonly rival?: Job<Found | undefined>;
  /** For a part of a range: a budget that is known to suffice. */
  readonly ceiling?: bigint;
}

export interface Driver<Name extends string = string, Pass extends GiveWay = never> {
  readonly name: Name;
  /** Whether it takes the objective "average" too. */
  readonly averages?: true;
  /** Whether it takes a price for each answer too. */
  readonly twoPrices?: true;
  /** A method that is sure to lack memory where this one does. */
  readonly leanerThan?: string;
  /** A method that this one may run beside itself under `auto`, and whose answer it may give. */
  readonly rival?: string;
  /** Why this is not its kind of game, at any size. */
  mismatch?(game: CheckedGame): Reason | undefined;
  /** Which of its limits on size the game passes. */
  refuses?(game: CheckedGame): Reason | undefined;
  /** Whether the game is so short that `auto` should try the other methods first. */
  isSlow?(game: CheckedGame): boolean;
  /** Where the Wasm kernel holds less than the fallback. */
  refusesOnWasm?(game: CheckedGame): Reason | undefined;
  /** Gets only a game that it does not refuse. A reason passes the game on to the next method. */
  solve(game: CheckedGame, attempt: Attempt): Job<Found | Reason | Pass>;
}
