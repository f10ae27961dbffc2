// The pruned method takes the games that the cubic method takes, and gives the same answers.

import { ADDRESSABLE } from "../../runtime/limit.js";
import type { Workspace } from "../../runtime/workspace.js";
import { bindFrame } from "../frame/binding.js";
import { frameDriver } from "../frame/driver.js";
import type { FrameTask } from "../frame/task.js";
import type { TableKernel } from "../table.js";
import { Pruned } from "./kernel.js";

/** Covers the rounding in the bounds of an average: see docs/methods/pruned.md. */
const MARGIN = 2 ** -30;

export const pruned = /* @__PURE__ */ frameDriver("pruned", kernelFor);

export function kernelFor(task: FrameTask, space: Workspace): TableKernel {
  // Exact bounds need no margin, and can then rule out ties.
  const margin = !task.weights || (task.integral && task.limit < 2 ** 52) ? 0 : MARGIN;
  if (space.backend === "js") return new Pruned(task, space, margin);
  const { prunedStart, prunedStep } = space.exports;
  const most = Math.min(space.maxMemory, ADDRESSABLE);
  return bindFrame(task, space, (...frame) => prunedStart(...frame, margin, most), prunedStep);
}
