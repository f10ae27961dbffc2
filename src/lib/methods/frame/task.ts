// From a game to the task of a full table, and from that table's edges to the best guess.

import {
  type CheckedGame,
  guessAt,
  hasTwoPrices,
  isIntegral,
  pricesOf,
  secretsOf,
} from "../../game/game.js";
import type { Found } from "../method.js";
import { bitLength, reversed } from "../numbers.js";
import { type Best, type Edges, middlemostBest } from "../table.js";

export interface FrameTask {
  /** The prices of the answer lower, or fail. */
  readonly lowerPrices: Float64Array;
  /** The prices of the answer higher, or pass. */
  readonly higherPrices: Float64Array;
  /** One for each secret, for the average. Without them, the objective is the worst case. */
  readonly weights: Float64Array | undefined;
  readonly threshold: boolean;
  /** Whether all the input is integers. */
  readonly integral: boolean;
  /** The most that one guess adds to a cell, and no less than any price or weight. */
  readonly dearest: number;
  /** No cell, and no guess for one, comes to more: the cost of bisection, and one more guess. */
  readonly limit: number;
}

export function taskOf(game: CheckedGame): FrameTask {
  const lowerPrices = pricesOf(game, "lower");
  const higherPrices = hasTwoPrices(game) ? pricesOf(game, "higher") : lowerPrices;
  const weights = game.objective === "average" ? weightsOf(game) : undefined;
  const integral = isIntegral(game) && (weights?.every(Number.isInteger) ?? true);
  const size = lowerPrices.length;
  let dearest = 1;
  for (let k = 0; k < size; k++) dearest = Math.max(dearest, lowerPrices[k], higherPrices[k]);
  if (weights) dearest *= weights.reduce((sum, weight) => sum + weight);
  const limit = (bitLength(size) + 1) * dearest;
  const threshold = game.rules === "threshold";
  return { lowerPrices, higherPrices, weights, threshold, integral, dearest, limit };
}

export function bestOf(game: CheckedGame, task: FrameTask, edges: Edges): Found {
  const { cost, index } = task.weights
    ? averageOf(task, task.weights, edges)
    : worstOf(task, edges);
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

function worstOf(task: FrameTask, { prefixes, suffixes }: Edges): Best {
  const { lowerPrices, higherPrices, threshold } = task;
  const size = lowerPrices.length;
  // Under the guess rules no secret is lower than the first guess, or higher than the last.
  const costOf = (k: number): number =>
    Math.max(
      threshold || k > 0 ? lowerPrices[k] + prefixes[k] : 0,
      threshold || k < size - 1 ? higherPrices[k] + suffixes[k + 1] : 0,
    );
  return { cost: suffixes[0], index: middlemostBest(size, costOf) };
}

function averageOf(task: FrameTask, weights: Float64Array, { prefixes, suffixes }: Edges): Best {
  const { lowerPrices, higherPrices, threshold } = task;
  // A guess is paid by every secret, except, under the guess rules, by itself.
  const below = runningSums(weights);
  const above = reversed(runningSums(reversed(weights)));
  const totalOf = (k: number): number => {
    const lowerWeight = below[threshold ? k + 1 : k];
    const paid =
      lowerPrices[k] === higherPrices[k]
        ? lowerPrices[k] * (lowerWeight + above[k + 1]) // rounds less, and so keeps ties
        : lowerPrices[k] * lowerWeight + higherPrices[k] * above[k + 1];
    return paid + prefixes[k] + suffixes[k + 1];
  };
  return { cost: suffixes[0] / above[0], index: middlemostBest(lowerPrices.length, totalOf) };
}

function runningSums(values: Float64Array): Float64Array {
  const sums = new Float64Array(values.length + 1);
  for (let k = 0; k < values.length; k++) sums[k + 1] = sums[k] + values[k];
  return sums;
}
