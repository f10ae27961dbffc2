// The ladder method takes any range. It finds the cost with quick probes, and proves it with full ones.

import type { Range } from "../../game/game.js";
import type { Job } from "../../runtime/job.js";
import type { Attempt, Driver, Found, Reason } from "../method.js";
import { bindLadder } from "./binding.js";
import { FALLS_SHORT, Ladder, type LadderKernel, NO_GUESS, SUFFICES } from "./kernel.js";
import { max } from "./trees.js";

/** Above this, the Wasm kernel's sums could pass 2^63. */
const MOST_WASM_TO = 100000000000000000n;

export const ladder: Driver<"ladder"> = {
  name: "ladder",
  mismatch: (game) => (game.kind === "list" ? "takes only ranges" : undefined),
  refusesOnWasm: (game) =>
    game.to > MOST_WASM_TO ? "takes a range up to 10^17 on Wasm" : undefined,
  solve,
};

function* solve(game: Range, { space, ceiling }: Attempt): Job<Found | Reason> {
  const { from, to, rules } = game;
  if (from === to) return { cost: rules === "threshold" ? from : 0n, guess: from };
  const kernel = space.backend === "wasm" ? bindLadder(game, space) : new Ladder(game);

  const skimmed = yield* leastBudget((budget) => kernel.skim(budget), kernel.enough, ceiling);
  const found = prove(kernel, skimmed);
  if (found) return found;

  const probe = (budget: bigint): bigint =>
    kernel.probe(budget) === SUFFICES ? budget : budget + 1n;
  const probed = yield* leastBudget(probe, kernel.enough, undefined);
  return prove(kernel, probed) ?? "could not prove its answer";
}

/**
 * Bisects. `attempt` answers a budget that suffices with one that is no larger, and any other with
 * the next one that may. The cost tends to lie just under a ceiling, so the search widens from there.
 */
function* leastBudget(
  attempt: (budget: bigint) => bigint,
  enough: bigint,
  ceiling: bigint | undefined,
): Job<bigint> {
  const hint = ceiling !== undefined && ceiling < enough;
  let low = 0n;
  let high = hint ? ceiling : enough;
  const bits = Math.log1p(Number(high));
  while (low < high) {
    // Each probe goes further down the ladder than the last.
    yield (1 - Math.log1p(Number(high - low)) / bits) ** 2;
    const middle = (low + high) >> 1n;
    const budget = hint ? max(middle, high - 1n - (ceiling - high)) : middle;
    const next = attempt(budget);
    if (next <= budget) high = next;
    else low = next;
  }
  return high;
}

function prove(kernel: LadderKernel, cost: bigint): Found | undefined {
  if (cost < 0n || kernel.probe(cost) !== SUFFICES) return undefined;
  if (cost > 0n && kernel.probe(cost - 1n) !== FALLS_SHORT) return undefined;
  const guess = kernel.firstGuess(cost);
  return guess === NO_GUESS ? undefined : { cost, guess };
}
