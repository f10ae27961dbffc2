// The pruned method takes the games that the cubic method takes, and gives the same answers.

import { type CheckedGame, sizeOf } from "../../game/game.js";
import { limitOf } from "../../game/refusal.js";
import type { Job } from "../../runtime/job.js";
import type { Workspace } from "../../runtime/workspace.js";
import { bindFrame } from "../cubic/binding.js";
import { bestOf, type FrameTask, refuses, taskOf } from "../cubic/task.js";
import type { Attempt, Driver, Found, Reason } from "../method.js";
import { Pruned, type PrunedKernel } from "./kernel.js";

/** Up to these sizes, the cubic method measures faster. */
const MOST_FASTER_BY_CUBIC = { wasm: 300, js: 150 };

/** Covers the rounding in the bounds of an average: see docs/methods/pruned.md. */
const MARGIN = 2 ** -30;

export const pruned: Driver<"pruned"> = {
  name: "pruned",
  averages: true,
  twoPrices: true,
  refuses,
  solve,
};

function* solve(game: CheckedGame, { space, followed }: Attempt): Job<Found | Reason> {
  const size = sizeOf(game);
  const slower = "is no faster here than the cubic method";
  if (followed && size <= MOST_FASTER_BY_CUBIC[space.backend]) return slower;

  const task = taskOf(game);
  try {
    const kernel = kernelFor(task, space);
    for (let done = kernel.step(); done < 1; done = kernel.step()) {
      // The first half of the columns holds n³ / 48 triples, and one takes twice as long here.
      if (followed && done < 1 / 4 && kernel.triples() > size ** 3 / 96) return slower;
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
