// The sweep method takes any prices, and is the fastest on long lists that are far from sorted.

import { type CheckedGame, guessAt, pricesOf, sizeOf } from "../../game/game.js";
import { limitOf } from "../../game/refusal.js";
import type { Job } from "../../runtime/job.js";
import type { Workspace } from "../../runtime/workspace.js";
import { refuses, tendsToRise } from "../any-prices.js";
import type { Attempt, Driver, Found, Reason } from "../method.js";
import { reversed } from "../numbers.js";
import { middlemostBest } from "../table.js";
import { bindSweep } from "./binding.js";
import { Sweep } from "./kernel.js";

// The quadratic method measures faster on few prices, and wherever most of its rows sleep: on
// prices that are mostly 0, or that are smooth and go one way.
const MOST_FASTER_BY_QUADRATIC = 1000;
const STRIDE = 16;
const MOST_ZEROS = 0.8;
const MOST_ONE_WAY = 0.6;

export const sweep: Driver<"sweep"> = { name: "sweep", refuses, isSlow, solve };

function isSlow(game: CheckedGame): boolean {
  const size = sizeOf(game);
  if (size <= MOST_FASTER_BY_QUADRATIC) return true;
  const prices = pricesOf(game);
  let zeros = 0;
  let rises = 0;
  let falls = 0;
  for (let k = STRIDE; k < size; k++) {
    if (prices[k] === 0) zeros++;
    if (prices[k] > prices[k - STRIDE]) rises++;
    if (prices[k] < prices[k - STRIDE]) falls++;
  }
  return zeros > MOST_ZEROS * size || Math.max(rises, falls) >= MOST_ONE_WAY * (rises + falls);
}

function* solve(game: CheckedGame, { space, followed }: Attempt): Job<Found | Reason> {
  try {
    return yield* sweepIn(space, game);
  } catch (error) {
    // On some shapes the quadratic method needs less. The only limits here are on memory.
    if (followed && limitOf(error)) return "lacks memory";
    throw error;
  }
}

function* sweepIn(space: Workspace, game: CheckedGame): Job<Found> {
  const given = pricesOf(game);
  const size = given.length;

  // The kernels take the prices and their mirror image, each between a -1 and an Infinity.
  const mirror = 2 * size + 3;
  const prices = new Float64Array(mirror + 2).fill(-1);
  prices.set(given, 1);
  prices.set(reversed(given), size + 3);
  prices[size + 1] = Infinity;
  prices[mirror] = Infinity;

  const free = game.rules === "threshold" ? 1 : 2;
  const kernel =
    space.backend === "wasm"
      ? bindSweep(prices, size, free, space)
      : new Sweep(prices, size, free, space);
  for (let reach = kernel.step(); reach < 1; reach = kernel.step()) {
    yield 1 + Math.log(reach) / Math.log(size + 1); // each doubling takes about as long
  }

  // Ties are broken in the quadratic method's direction, so that the two have one strategy.
  const mirrored = tendsToRise(given);
  const first = mirrored ? size + 3 : 1;
  const costs = kernel.costs();
  const costOf = (k: number): number => prices[k] + Math.max(costs[k], costs[mirror - k]);
  const index = middlemostBest(size, (k) => costOf(first + k));
  return { cost: costs[mirror], guess: guessAt(game, mirrored ? size - 1 - index : index) };
}
