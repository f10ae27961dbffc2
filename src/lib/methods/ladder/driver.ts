// The ladder method takes any range. It searches for the cost in ways that are quick and not
// trusted, and proves what they find.

import { partOf, type Range } from "../../game/game.js";
import { type Job, stage } from "../../runtime/job.js";
import type { Attempt, Driver, Found, Reason } from "../method.js";
import { bindLadder } from "./binding.js";
import { Ladder, SUFFICES } from "./kernel.js";
import { type Proved, prove, proveBlock } from "./proof.js";
import { isWorthRelaxing, relax } from "./relaxation.js";
import { max } from "./trees.js";

/** Above this, the Wasm kernel's sums could pass 2^63. */
const MOST_WASM_TO = 100000000000000000n;

/** A block is dear to start, so blocks grow quickly: 1 step, then 16, 256 and 1,024. */
const BLOCK_GROWTH = 16;
const MOST_BLOCK = 1024;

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
  if (space.backend === "js") {
    const relaxed = yield* byRelaxation(game, 1);
    if (relaxed) return relaxed;
  }

  const kernel = space.backend === "wasm" ? bindLadder(game, space) : new Ladder(game);
  const enough = kernel.enough();
  const skimmed = yield* leastBudget((budget) => kernel.skim(budget), enough, ceiling);
  const found = prove(kernel, skimmed);
  if (found) return found;

  const probe = (budget: bigint): bigint =>
    kernel.probe(budget) === SUFFICES ? budget : budget + 1n;
  const probed = yield* leastBudget(probe, enough, undefined);
  return prove(kernel, probed) ?? "could not prove its answer";
}

/** Solves a range, and with it a block of the steps that follow a run of "lower" answers. */
function* byRelaxation(game: Range, steps: number): Job<Found | undefined> {
  if (!isWorthRelaxing(game)) return undefined;
  const claims = yield* stage(relax(game, steps), 0, 0.6);
  const block = yield* stage(proveBlock(game, claims), 0.6, 1);
  return block.length > 0 ? stepOf(game, block, 0) : undefined;
}

function stepOf(game: Range, block: readonly Proved[], index: number): Found {
  const { cost, guess } = block[index];
  // Where Wasm can take over, the back end is chosen afresh.
  if (game.to > MOST_WASM_TO && guess - 1n <= MOST_WASM_TO) return { cost, guess };
  function* lower(): Job<Found | undefined> {
    const part = partOf(game, guess, "lower") as Range;
    if (index + 1 < block.length) return stepOf(part, block, index + 1);
    return yield* byRelaxation(part, Math.min(block.length * BLOCK_GROWTH, MOST_BLOCK));
  }
  return { cost, guess, lower };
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
