// The two ways to run a job: straight through, or in turns with the event loop.

import { checkNumber } from "./check.js";
import { checkGame, sizeOf } from "./game.js";
import { type Answer, finish, type Job, startJob } from "./job.js";
import { checkAsyncOptions, checkOptions } from "./options.js";
import { Step } from "./solution.js";
import type { AsyncOptions, Game, Options, Solution } from "./types.js";

const TURN_MS = 10;

/** The cost of 1..n, under LeetCode's name. */
export function getMoneyAmount(n: number): number {
  return solve(checkNumber("n", n)).cost;
}

/** Finds the exact cost of a game, and a strategy that achieves it. */
export function solve(game: Game, options?: Options): Solution {
  const checked = checkGame(game);
  const settings = checkOptions(options);
  return new Step(checked, settings, finish(startJob(checked, settings)), sizeOf(checked));
}

/** `solve`, in turns of about 10 ms that leave the event loop free, with progress and abort. */
export async function solveAsync(game: Game, options?: AsyncOptions): Promise<Solution> {
  const checked = checkGame(game);
  const settings = checkOptions(options);
  const answer = await finishInTurns(startJob(checked, settings), checkAsyncOptions(options));
  return new Step(checked, settings, answer, sizeOf(checked));
}

async function finishInTurns(job: Job, { signal, onProgress }: AsyncOptions): Promise<Answer> {
  let done = 0;
  try {
    while (true) {
      await nextTask();
      if (signal?.aborted) throw signal.reason;
      const turnEnd = performance.now() + TURN_MS;
      let slice = job.next();
      while (!slice.done && performance.now() < turnEnd) slice = job.next();
      done = slice.done ? 1 : Math.max(done, slice.value);
      onProgress?.(done);
      if (slice.done) return slice.value;
    }
  } catch (error) {
    job.throw(error); // lets the job give back its kernels
    throw error;
  }
}

/** A message is a real task, as a timer is, but browsers neither delay nor throttle it. */
function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    if (typeof MessageChannel === "undefined") return void setTimeout(resolve);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = (): void => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}
