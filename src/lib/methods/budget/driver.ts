// The budget method takes ranges and sorted prices, within a cap on its work.

import { type CheckedGame, guessAt, pricesOf, sizeOf } from "../../game/game.js";
import { isFalling } from "../../game/prices.js";
import { MOST_UNROUNDED } from "../../game/rounding.js";
import type { Job } from "../../runtime/job.js";
import type { Attempt, Driver, Found, Reason } from "../method.js";
import { reversed } from "../numbers.js";
import { bindBudget } from "./binding.js";
import { Budget, type BudgetTask } from "./kernel.js";

/** Above this, the kernel's sums could pass 2^53. */
const MOST_BUDGET_TO = 100000000000000n;

/** Thirty times what the largest ranges need, and seconds of work. */
const WORK_CAP = 5e7;

export const budget: Driver<"budget"> = { name: "budget", mismatch, refuses, solve };

function refuses(game: CheckedGame): Reason | undefined {
  const tooLong = game.kind === "range" && game.to > MOST_BUDGET_TO;
  return tooLong ? "takes a range up to 10^14 at most" : undefined;
}

function mismatch(game: CheckedGame): Reason | undefined {
  if (game.kind === "range") return undefined;
  if (!game.sorted) return "needs sorted prices, but these both rise and fall";
  return game.integral ? undefined : `takes fractions only in a list of over ${MOST_UNROUNDED}`;
}

function* solve(game: CheckedGame, { space, isLast }: Attempt): Job<Found | Reason> {
  const mirrored = game.kind === "list" && isFalling(pricesOf(game));
  const task = taskOf(game, mirrored);
  const kernel = space.backend === "wasm" ? bindBudget(task, space) : new Budget(task, space);

  // Some steep prices take exponential time. So if a table is next, this gets about the time
  // that the table will take.
  const cap = isLast ? WORK_CAP : Math.min(Math.ceil(sizeOf(game) ** 2 / 100), WORK_CAP);
  for (let done = kernel.step(); done < 1; done = kernel.step()) {
    if (kernel.calls() > cap) return `met its work cap of ${cap} steps on these prices`;
    yield isLast ? done : 0; // where a table may yet start afresh, no progress can be promised
  }
  const index = mirrored ? task.to - kernel.guess() : kernel.guess() - task.from;
  return { cost: kernel.cost(), guess: guessAt(game, index) };
}

function taskOf(game: CheckedGame, mirrored: boolean): BudgetTask {
  const threshold = game.rules === "threshold";
  if (game.kind === "range") {
    return { prices: null, from: Number(game.from), to: Number(game.to), threshold };
  }
  const prices = mirrored ? reversed(pricesOf(game)) : pricesOf(game);
  return { prices, from: 0, to: prices.length - 1, threshold };
}
