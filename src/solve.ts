import { checkNumber } from "./game/check.js";
import { type CheckedGame, sizeOf } from "./game/game.js";
import { checkGame } from "./game/input.js";
import { type CheckedOptions, checkControls, checkOptions } from "./game/options.js";
import { answerOf } from "./methods/dispatch.js";
import { METHOD_NAMES } from "./methods/index.js";
import { finish, type Job } from "./runtime/job.js";
import { finishInTurns } from "./runtime/turns.js";
import { Step } from "./solution/step.js";
import type { Solution } from "./solution/types.js";
import type { AsyncOptions, Game, Options } from "./types.js";

/** The cost of 1..n, under LeetCode's name. */
export function getMoneyAmount(n: number): number {
  return solve(checkNumber("n", n)).cost;
}

/** Finds the exact cost of a game, and a strategy that achieves it. */
export function solve(game: Game, options?: Options): Solution {
  return finish(solving(checkGame(game), checkOptions(game, options, METHOD_NAMES)));
}

/** `solve`, in turns of about 10 ms that leave the event loop free, with progress and abort. */
export async function solveAsync(game: Game, options?: AsyncOptions): Promise<Solution> {
  const job = solving(checkGame(game), checkOptions(game, options, METHOD_NAMES));
  return finishInTurns(job, checkControls(options));
}

function* solving(game: CheckedGame, options: CheckedOptions): Job<Solution> {
  return new Step(game, options, yield* answerOf(game, options), sizeOf(game));
}
