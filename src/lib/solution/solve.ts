import { checkNumber, isRecord } from "../game/check.js";
import type { Amount } from "../game/game.js";
import { checkGame } from "../game/input.js";
import { checkControls, checkOptions } from "../game/options.js";
import { METHOD_NAMES } from "../methods/index.js";
import { finish } from "../runtime/job.js";
import { finishInTurns } from "../runtime/turns.js";
import type { AsyncOptions, BigGame, EitherGame, Game, Options } from "../types.js";
import { solving } from "./step.js";
import type { Solution } from "./types.js";

// Each overload for numbers stands twice: first, for an argument of type `any`, and last, where
// `map` and `ReturnType` look.

/** The cost of 1..n, under LeetCode's name. */
export function getMoneyAmount(n: number, options?: Options): number;
export function getMoneyAmount(n: bigint, options?: Options): bigint;
export function getMoneyAmount(n: Amount, options?: Options): Amount;
export function getMoneyAmount(n: number): number;
export function getMoneyAmount(n: Amount, options?: Options): Amount {
  if (typeof n !== "bigint") checkNumber("n", n);
  return solve(n, isRecord(options) ? options : undefined).cost; // `map` passes an index
}

/** Finds the exact cost of a game, and a strategy that achieves it. */
export function solve(game: Game, options?: Options): Solution;
export function solve(game: BigGame, options?: Options): Solution<bigint>;
export function solve(game: EitherGame, options?: Options): Solution<Amount>;
export function solve(game: Game, options?: Options): Solution;
export function solve(game: EitherGame, options?: Options): Solution<Amount> {
  return finish(solving(checkGame(game), checkOptions(game, options, METHOD_NAMES)));
}

/** `solve`, in turns of about 10 ms that leave the event loop free, with progress and abort. */
export function solveAsync(game: Game, options?: AsyncOptions): Promise<Solution>;
export function solveAsync(game: BigGame, options?: AsyncOptions): Promise<Solution<bigint>>;
export function solveAsync(game: EitherGame, options?: AsyncOptions): Promise<Solution<Amount>>;
export function solveAsync(game: Game, options?: AsyncOptions): Promise<Solution>;
export async function solveAsync(
  game: EitherGame,
  options?: AsyncOptions,
): Promise<Solution<Amount>> {
  const job = solving(checkGame(game), checkOptions(game, options, METHOD_NAMES));
  return finishInTurns(job, checkControls(options, game));
}
