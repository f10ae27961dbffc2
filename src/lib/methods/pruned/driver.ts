// The pruned method takes the games that the cubic method takes, and gives the same answers.

import { type CheckedGame, isIntegral, sizeOf } from "../../game/game.js";
import { limitOf } from "../../game/refusal.js";
import type { Job } from "../../runtime/job.js";
import type { Workspace } from "../../runtime/workspace.js";
import { bindFrame } from "../frame/binding.js";
import { bestOf, type FrameTask, refuses, taskOf } from "../frame/task.js";
import type { Attempt, Driver, Found, Reason } from "../method.js";
import { Pruned, type PrunedKernel } from "./kernel.js";

/** Up to these sizes the cubic method measures faster. */
const MOST_FASTER_BY_CUBIC = { integers: 400, fractions: 250 };

/** Covers the rounding in the bounds of an average: see docs/methods/pruned.md. */
const MARGIN = 2 ** -30;

export const pruned: Driver<"pruned"> = {
  name: "pruned",
  averages: true,
  twoPrices: true,
  refuses,
  isSlow,
  solve,
};

function isSlow(game: CheckedGame): boolean {
  return sizeOf(game) <= MOST_FASTER_BY_CUBIC[isIntegral(game) ? "integers" : "fractions"];
}

function* solve(game: CheckedGame, { space, followed }: Attempt): Job<Found | Reason> {
  const task = taskOf(game);
  // The first half of the columns holds n³ / 48 triples, and each takes twice as long here.
  const mostInFirstHalf = followed ? sizeOf(game) ** 3 / 96 : Infinity;
  try {
    const kernel = kernelFor(task, space);
    for (let done = kernel.step(); done < 1; done = kernel.step()) {
      if (done < 1 / 4 && kernel.triples() > mostInFirstHalf) return "rules out too few guesses";
      yield done;
    }
    return bestOf(game, task, kernel.edges());
  } catch (error) {
    if (followed && limitOf(error) === "memory") return "needs more memory than the cubic method";
    throw error;
  }
}

export function kernelFor(task: FrameTask, space: Workspace): PrunedKernel {
  // Exact bounds need no margin, and can then rule out ties.
  const margin = !task.weights || (task.integral && task.limit < 2 ** 52) ? 0 : MARGIN;
  if (space.backend === "js") return new Pruned(task, space, margin);
  const { prunedStart, prunedStep, prunedTriples } = space.exports;
  const kernel = bindFrame(task, space, (...frame) => prunedStart(...frame, margin), prunedStep);
  return { ...kernel, triples: () => prunedTriples.value };
}
