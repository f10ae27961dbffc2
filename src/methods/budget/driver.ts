// The budget method takes ranges and sorted prices, within a cap on its work.

import { type CheckedGame, sizeOf } from "../../game/game.js";
import type { Job } from "../../runtime/job.js";
import type { Attempt, Driver, Found, Reason } from "../method.js";
import { bindBudget } from "./binding.js";
import { Budget, type BudgetTask } from "./kernel.js";

/** Above this, the kernel's sums could pass 2^53. */
const MOST_BUDGET_TO = 100000000000000n;

/** Thirty times what the largest ranges need, and seconds of work. */
const WORK_CAP = 5e7;

export const budget: Driver<"budget"> = { name: "budget", refuses, solve };

function refuses(game: CheckedGame): Reason | undefined {
  if (game.kind === "range") {
    return game.to > MOST_BUDGET_TO ? "takes a range up to 10^14 at most" : undefined;
  }
  const needs = "needs integer prices that never fall or never rise";
  if (!game.integral) return `${needs}, but some are fractions`;
  return isSorted(game.prices) ? undefined : `${needs}, but they both rise and fall`;
}

function* solve(game: CheckedGame, { space, followed }: Attempt): Job<Found | Reason> {
  const mirrored = game.kind === "list" && game.prices[0] > game.prices[game.prices.length - 1];
  const task = taskOf(game, mirrored);
  const kernel = space.backend === "wasm" ? bindBudget(task, space) : new Budget(task, space);

  // Some steep prices take exponential time. Give them about what a table needs.
  const mostCalls = followed ? Math.min(sizeOf(game) ** 2 / 100 + 1e5, WORK_CAP) : WORK_CAP;
  for (let done = kernel.step(); done < 1; done = kernel.step()) {
    if (kernel.calls() > mostCalls) return `met its work cap of ${WORK_CAP} steps on these prices`;
    // Where a table may yet take over, little of the whole can be promised.
    yield mostCalls < WORK_CAP ? 0 : done;
  }
  const index = BigInt(kernel.guess() - task.from);
  return { cost: kernel.cost(), guess: mirrored ? game.to - index : game.from + index };
}

function taskOf(game: CheckedGame, mirrored: boolean): BudgetTask {
  const threshold = game.rules === "threshold";
  if (game.kind === "range") {
    return { prices: null, from: Number(game.from), to: Number(game.to), threshold };
  }
  const prices = mirrored ? game.prices.slice().reverse() : game.prices;
  return { prices, from: 0, to: prices.length - 1, threshold };
}

function isSorted(prices: Float64Array): boolean {
  const sign = prices[0] > prices[prices.length - 1] ? -1 : 1;
  for (let k = 1; k < prices.length; k++) if ((prices[k] - prices[k - 1]) * sign < 0) return false;
  return true;
}
