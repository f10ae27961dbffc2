// The pruned method takes the games that the cubic method takes, and gives the same answers.

import type { CheckedGame } from "../../game/game.js";
import type { Job } from "../../runtime/job.js";
import { ADDRESSABLE } from "../../runtime/limit.js";
import type { Workspace } from "../../runtime/workspace.js";
import { bindFrame } from "../frame/binding.js";
import { bestOf, type FrameTask, refuses, taskOf } from "../frame/task.js";
import type { Attempt, Driver, Found } from "../method.js";
import type { TableKernel } from "../table.js";
import { Pruned } from "./kernel.js";

/** Covers the rounding in the bounds of an average: see docs/methods/pruned.md. */
const MARGIN = 2 ** -30;

export const pruned: Driver<"pruned"> = {
  name: "pruned",
  averages: true,
  twoPrices: true,
  refuses,
  solve,
};

function* solve(game: CheckedGame, { space }: Attempt): Job<Found> {
  const task = taskOf(game);
  const kernel = kernelFor(task, space);
  for (let done = kernel.step(); done < 1; done = kernel.step()) yield done;
  return bestOf(game, task, kernel.edges());
}

export function kernelFor(task: FrameTask, space: Workspace): TableKernel {
  // Exact bounds need no margin, and can then rule out ties.
  const margin = !task.weights || (task.integral && task.limit < 2 ** 52) ? 0 : MARGIN;
  if (space.backend === "js") return new Pruned(task, space, margin);
  const { prunedStart, prunedStep } = space.exports;
  const most = Math.min(space.maxMemory, ADDRESSABLE);
  return bindFrame(task, space, (...frame) => prunedStart(...frame, margin, most), prunedStep);
}
