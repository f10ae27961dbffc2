// The cubic method takes any game whose table fits in memory.

import { type CheckedGame, isIntegral, pricesOf, sizeOf } from "../../game/game.js";
import type { Job } from "../../runtime/job.js";
import type { Attempt, Driver, Found, Reason } from "../method.js";
import { middlemostBestGuess } from "../table.js";
import { bindCubic } from "./binding.js";
import { Cubic } from "./kernel.js";

const MOST_SIZE = 65000;

export const cubic: Driver<"cubic"> = { name: "cubic", refuses, solve };

function refuses(game: CheckedGame): Reason | undefined {
  return sizeOf(game) > MOST_SIZE
    ? `takes at most ${MOST_SIZE} numbers, as its table must fit in 4 GiB of memory`
    : undefined;
}

function* solve(game: CheckedGame, { space }: Attempt): Job<Found> {
  const prices = pricesOf(game);
  const task = { prices, threshold: game.rules === "threshold", integral: isIntegral(game) };
  const kernel = space.backend === "wasm" ? bindCubic(task, space) : new Cubic(task, space);
  for (let done = kernel.step(); done < 1; done = kernel.step()) yield done;

  const edges = kernel.edges();
  return { cost: edges.suffixes[0], guess: game.from + BigInt(middlemostBestGuess(prices, edges)) };
}
