// The cubic method takes any game whose table fits in memory, under either objective.

import {
  type CheckedGame,
  guessAt,
  isIntegral,
  pricesOf,
  secretsOf,
  sizeOf,
} from "../../game/game.js";
import type { Job } from "../../runtime/job.js";
import type { Attempt, Driver, Found, Reason } from "../method.js";
import { reversed } from "../numbers.js";
import { type Best, type Edges, middlemostBest, worstCaseOf } from "../table.js";
import { bindCubic } from "./binding.js";
import { Cubic, type CubicTask } from "./kernel.js";

const MOST_SIZE = 65000;

export const cubic: Driver<"cubic"> = { name: "cubic", averages: true, refuses, solve };

function refuses(game: CheckedGame): Reason | undefined {
  return sizeOf(game) > MOST_SIZE
    ? `takes at most ${MOST_SIZE} numbers, as its table must fit in 4 GiB of memory`
    : undefined;
}

function* solve(game: CheckedGame, { space }: Attempt): Job<Found> {
  const prices = pricesOf(game);
  const weights = game.objective === "average" ? weightsOf(game) : undefined;
  const integral = isIntegral(game) && (weights?.every(Number.isInteger) ?? true);
  const task = { prices, weights, threshold: game.rules === "threshold", integral };
  const kernel = space.backend === "wasm" ? bindCubic(task, space) : new Cubic(task, space);
  for (let done = kernel.step(); done < 1; done = kernel.step()) yield done;

  const edges = kernel.edges();
  const { cost, index } = weights ? averageOf(task, weights, edges) : worstCaseOf(prices, edges);
  return { cost, guess: guessAt(game, index) };
}

/** Integers stay as they are, to be added exactly. Others are scaled, so that no sum overflows. */
function weightsOf(game: CheckedGame): Float64Array {
  const { weights } = game;
  if (!weights) return new Float64Array(secretsOf(game)).fill(1);
  if (weights.every(Number.isSafeInteger)) return weights;
  const heaviest = weights.reduce((most, weight) => Math.max(most, weight));
  return weights.map((weight) => weight / heaviest);
}

function averageOf(task: CubicTask, weights: Float64Array, { prefixes, suffixes }: Edges): Best {
  // A guess is paid by every secret, except, under the guess rules, by itself.
  const below = runningSums(weights);
  const above = reversed(runningSums(reversed(weights)));
  const payers = (k: number): number => below[task.threshold ? k + 1 : k] + above[k + 1];
  const totalOf = (k: number): number => task.prices[k] * payers(k) + prefixes[k] + suffixes[k + 1];
  return { cost: suffixes[0] / above[0], index: middlemostBest(task.prices.length, totalOf) };
}

function runningSums(values: Float64Array): Float64Array {
  const sums = new Float64Array(values.length + 1);
  for (let k = 0; k < values.length; k++) sums[k + 1] = sums[k] + values[k];
  return sums;
}
