// Drives the budget method: finds whether it applies, and keeps it within its work cap.

import { type CheckedGame, priceOf } from "./game.js";
import type { Answer } from "./job.js";
import { guessOf, type Kernels, type Task } from "./kernel.js";

/** Above this, the kernel's sums could pass 2^53. */
const MOST_TO = 1e14;

/** Thirty times what the largest ranges need, and seconds of work. */
export const WORK_CAP = 5e7;

/** The game in rising order of price, or the reason that the budget method cannot take it. */
export function budgetTask(game: CheckedGame): Task | string {
  if (!game.prices) {
    if (game.to <= MOST_TO) return { game, mirrored: false };
    throw new RangeError(
      `a range may reach ${MOST_TO} (10^14) at most; got ${game.to}. ` +
        'Past that, a short range can be solved with the method "quadratic"',
    );
  }
  if (!game.integral) return "some are fractions";
  let rises = false;
  let falls = false;
  for (let k = game.from; k < game.to; k++) {
    const change = priceOf(game, k + 1) - priceOf(game, k);
    rises ||= change > 0;
    falls ||= change < 0;
    if (rises && falls) return "they both rise and fall";
  }
  return { game, mirrored: falls };
}

/** Returns null if the kernel's work passes `mostCalls`. */
export function* solveByBudget(
  task: Task,
  kernels: Kernels,
  mostCalls: number,
): Generator<number, Answer | null, void> {
  const kernel = kernels.budget(task);
  for (let done = kernel.step(); done < 1; done = kernel.step()) {
    if (kernel.calls() > mostCalls) return null;
    // Where a table may yet take over, little of the whole can be promised.
    yield mostCalls < WORK_CAP ? 0 : done;
  }
  const guess = guessOf(task, kernel.guess());
  return { cost: kernel.cost(), guess, method: "budget", backend: kernels.backend };
}
