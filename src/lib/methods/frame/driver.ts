// The driver of a method that fills the frame. It takes any game whose table fits in memory.

import { sizeOf } from "../../game/game.js";
import type { Workspace } from "../../runtime/workspace.js";
import type { Driver } from "../method.js";
import type { TableKernel } from "../table.js";
import { bestOf, type FrameTask, taskOf } from "./task.js";

export const MOST_IN_TABLE = 65000;

const TOO_MANY = `takes at most ${MOST_IN_TABLE} numbers, as its table must fit in 4 GiB of memory`;

export function frameDriver<Name extends string>(
  name: Name,
  kernelFor: (task: FrameTask, space: Workspace) => TableKernel,
): Driver<Name> {
  return {
    name,
    averages: true,
    twoPrices: true,
    refuses: (game) => (sizeOf(game) > MOST_IN_TABLE ? TOO_MANY : undefined),
    *solve(game, { space }) {
      const task = taskOf(game);
      const kernel = kernelFor(task, space);
      for (let done = kernel.step(); done < 1; done = kernel.step()) yield done;
      return bestOf(game, task, kernel.edges());
    },
  };
}
