// The cubic method takes any game whose table fits in memory, under either objective.

import type { CheckedGame } from "../../game/game.js";
import type { Job } from "../../runtime/job.js";
import { bindFrame } from "../frame/binding.js";
import { bestOf, refuses, taskOf } from "../frame/task.js";
import type { Attempt, Driver, Found } from "../method.js";
import { Cubic } from "./kernel.js";

export const cubic: Driver<"cubic"> = {
  name: "cubic",
  averages: true,
  twoPrices: true,
  refuses,
  solve,
};

function* solve(game: CheckedGame, { space }: Attempt): Job<Found> {
  const task = taskOf(game);
  const kernel =
    space.backend === "wasm"
      ? bindFrame(task, space, space.exports.cubicStart, space.exports.cubicStep)
      : new Cubic(task, space);
  for (let done = kernel.step(); done < 1; done = kernel.step()) yield done;
  return bestOf(game, task, kernel.edges());
}
