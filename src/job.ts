// Chooses a method for a checked game, and wraps its kernel as a job that can pause.

import { borrowKernels } from "./backend.js";
import { budgetTask, solveByBudget, WORK_CAP } from "./budget.js";
import { type CheckedGame, sizeOf } from "./game.js";
import type { Kernels } from "./kernel.js";
import type { CheckedOptions } from "./options.js";
import { fasterTable, MOST_QUADRATIC, solveByTable } from "./table.js";
import type { Solution } from "./types.js";

export type Answer = Pick<Solution, "cost" | "guess" | "method" | "backend">;

/** Yields the share that is done after each slice of work. */
export type Job = Generator<number, Answer, void>;

export function* startJob(game: CheckedGame, options: CheckedOptions): Job {
  const kernels = borrowKernels(options);
  try {
    const answer = yield* solveBy(options.method, game, kernels);
    checkCost(game, answer.cost);
    return answer;
  } finally {
    kernels.release();
  }
}

export function finish(job: Job): Answer {
  let slice = job.next();
  while (!slice.done) slice = job.next();
  return slice.value;
}

function* solveBy(method: CheckedOptions["method"], game: CheckedGame, kernels: Kernels): Job {
  if (method === "cubic" || method === "quadratic") {
    return yield* solveByTable(method, game, kernels);
  }

  const task = budgetTask(game);
  if (typeof task === "string") {
    if (method === "auto") return yield* solveByTable(fasterTable(game), game, kernels);
    throw new RangeError(
      `the budget method needs integer prices that never fall or never rise, but ${task}; ` +
        'use the method "auto"',
    );
  }

  // Some steep prices take the budget method exponential time. Give it about what a table needs.
  const size = sizeOf(game);
  const tableCanFollow = method === "auto" && game.prices !== null && size <= MOST_QUADRATIC;
  const mostCalls = tableCanFollow ? Math.min(size ** 2 / 100 + 1e5, WORK_CAP) : WORK_CAP;
  const answer = yield* solveByBudget(task, kernels, mostCalls);
  if (answer) return answer;
  if (tableCanFollow) return yield* solveByTable(fasterTable(game), game, kernels);
  throw new RangeError(
    `the budget method met its work cap of ${WORK_CAP} steps on these prices; ` +
      `the method "auto" solves any list of up to ${MOST_QUADRATIC}`,
  );
}

function checkCost(game: CheckedGame, cost: number): void {
  const most = game.integral ? Number.MAX_SAFE_INTEGER : Number.MAX_VALUE;
  if (cost <= most) return;
  throw new RangeError(
    `the cost is more than ${most}, the most that a number holds` +
      `${game.integral ? " exactly (2^53 - 1)" : ""}; give the prices in a larger unit`,
  );
}
