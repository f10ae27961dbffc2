// Drives a table method: chooses its number type and orientation, and reads off a best guess.

import { type CheckedGame, priceOf, sizeOf } from "./game.js";
import type { Job } from "./job.js";
import { type Edges, guessOf, type Kernels, type TableTask, type Task } from "./kernel.js";

export const MOST_QUADRATIC = 1e6;

/** Up to this size, the cubic method measures faster on both back ends. */
const MOST_FASTER_BY_CUBIC = 32;

type TableMethod = "cubic" | "quadratic";

export function fasterTable(game: CheckedGame): TableMethod {
  return sizeOf(game) <= MOST_FASTER_BY_CUBIC ? "cubic" : "quadratic";
}

export function* solveByTable(method: TableMethod, game: CheckedGame, kernels: Kernels): Job {
  if (method === "quadratic" && sizeOf(game) > MOST_QUADRATIC) {
    throw new RangeError(
      `the quadratic method takes at most ${MOST_QUADRATIC} numbers; got ${sizeOf(game)}. ` +
        "Larger games need the budget method, and so integer prices that never fall or never rise",
    );
  }
  const mirrored = method === "quadratic" && tendsToRise(game);
  const task: TableTask = { game, mirrored, wide: !fitsIn32Bits(game) };
  const kernel = kernels[method](task);
  for (let done = kernel.step(); done < 1; done = kernel.step()) yield done;

  const edges = kernel.edges();
  const guess = middlemostBestGuess(task, edges);
  return { cost: edges.suffixes[0], guess, method, backend: kernels.backend };
}

/** Bisection bounds every cost, and a kernel adds at most one more price to a cost. */
function fitsIn32Bits(game: CheckedGame): boolean {
  let highest = game.prices ? 0 : game.to;
  if (game.prices) {
    for (let k = game.from; k <= game.to; k++) highest = Math.max(highest, priceOf(game, k));
  }
  const bisections = 32 - Math.clz32(sizeOf(game));
  return game.integral && (bisections + 1) * highest < 2 ** 31;
}

/**
 * The quadratic method's deques hold guesses that are cheaper than all later ones, so it runs best
 * in the direction that has fewer of those.
 */
function tendsToRise(game: CheckedGame): boolean {
  const minima: number[] = [];
  const countMinima = (first: number, direction: number): number => {
    let depth = 0;
    let total = 0;
    for (let index = 0; index < sizeOf(game); index++) {
      const price = priceOf(game, first + index * direction);
      while (depth > 0 && minima[depth - 1] >= price) depth--;
      minima[depth++] = price;
      total += depth;
    }
    return total;
  };
  return countMinima(game.from, 1) > countMinima(game.to, -1);
}

/** Of the best guesses, the one nearest the middle keeps the strategy shallow. */
function middlemostBestGuess(task: Task, { prefixes, suffixes }: Edges): number {
  const size = sizeOf(task.game);
  if (size === 1) return task.game.from;
  let index = (size - 1) >> 1;
  for (let stride = 1; stride <= size; stride++) {
    const guess = guessOf(task, index);
    const cost = priceOf(task.game, guess) + Math.max(prefixes[index], suffixes[index + 1]);
    if (cost === suffixes[0]) return guess;
    index += stride % 2 === 1 ? stride : -stride;
  }
  throw new Error("no guess achieves the cost: this is a bug in hilo-solver");
}
