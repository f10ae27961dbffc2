// The pruned method takes the games that the cubic method takes, and gives the same answers.

import { type CheckedGame, isIntegral, sizeOf } from "../../game/game.js";
import type { Job } from "../../runtime/job.js";
import { ADDRESSABLE } from "../../runtime/limit.js";
import type { Workspace } from "../../runtime/workspace.js";
import { bindFrame } from "../frame/binding.js";
import { bestOf, type FrameTask, refuses, taskOf } from "../frame/task.js";
import type { Attempt, Driver, Found, GiveWay } from "../method.js";
import { Pruned, type PrunedKernel } from "./kernel.js";

/** Up to these sizes the cubic method measures faster. */
const MOST_FASTER_BY_CUBIC = { integers: 400, fractions: 250 };

/** Covers the rounding in the bounds of an average: see docs/methods/pruned.md. */
const MARGIN = 2 ** -30;

export const pruned: Driver<"pruned", GiveWay> = {
  name: "pruned",
  averages: true,
  twoPrices: true,
  leanerThan: "cubic",
  refuses,
  isSlow,
  solve,
};

function isSlow(game: CheckedGame): boolean {
  return sizeOf(game) <= MOST_FASTER_BY_CUBIC[isIntegral(game) ? "integers" : "fractions"];
}

function* solve(game: CheckedGame, { space, followed }: Attempt): Job<Found | GiveWay> {
  const task = taskOf(game);
  // The first half of the columns holds n³ / 48 triples, and each takes twice as long here.
  const mostInFirstHalf = followed ? sizeOf(game) ** 3 / 96 : Infinity;
  const kernel = kernelFor(task, space);
  for (let done = kernel.step(); done < 1; done = kernel.step()) {
    if (done < 1 / 4 && kernel.triples() > mostInFirstHalf) return { givesWay: true };
    yield done;
  }
  return bestOf(game, task, kernel.edges());
}

export function kernelFor(task: FrameTask, space: Workspace): PrunedKernel {
  // Exact bounds need no margin, and can then rule out ties.
  const margin = !task.weights || (task.integral && task.limit < 2 ** 52) ? 0 : MARGIN;
  if (space.backend === "js") return new Pruned(task, space, margin);
  const { prunedStart, prunedStep, prunedTriples } = space.exports;
  const most = Math.min(space.maxMemory, ADDRESSABLE);
  const kernel = bindFrame(
    task,
    space,
    (...frame) => prunedStart(...frame, margin, most),
    prunedStep,
  );
  return { ...kernel, triples: () => prunedTriples.value };
}
