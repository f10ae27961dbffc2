// The zoom method finds the best average of a range, with no table. It has no Wasm kernel.

import { type CheckedGame, partOf, type Range, secretsOf } from "../../game/game.js";
import type { Heap } from "../../runtime/heap.js";
import { atOnce, type Job } from "../../runtime/job.js";
import type { Attempt, Driver, Found, Reason } from "../method.js";
import { Memo } from "./memo.js";
import { Zoom } from "./search.js";
import { stickOf } from "./stick.js";
import { bestTree, type Tree, totalOf } from "./tree.js";

/** Up to here, every factor fits `Sum.addProduct`. */
const MOST_TO = 1e14;

/** No bound on the time is proved, so this is one. It is about what 2 GiB of memo holds. */
const MOST_TRIED = 1e8;

export const zoom: Driver<"zoom"> = {
  name: "zoom",
  averages: true,
  mismatch,
  refuses: (game) => (game.to > MOST_TO ? "takes a range that ends by 10^14" : undefined),
  refusesOnWasm: () => "has no Wasm kernel",
  solve,
};

function mismatch({ kind, objective, weights }: CheckedGame): Reason | undefined {
  if (objective === "worst") return "minimises only the average, not the worst case";
  return kind === "list" || weights ? "takes only ranges, with no weights" : undefined;
}

function* solve(game: Range, { space }: Attempt): Job<Found | Reason> {
  const [a, m] = stickOf(game);
  const memo = new Memo(m, space as Heap);
  const search = new Zoom(memo);
  while (true) {
    const done = search.step(a, m);
    if (!search.exact) return "could not keep its sums exact";
    if (done) return stepOf(game, bestTree(memo, a, m));
    if (search.tried > MOST_TRIED) return "gave up after it had tried 10^8 guesses";
    // It works up through the scales, and the last few take most of the time.
    yield (Math.log(search.longest) / Math.log(m + 1)) ** 5;
  }
}

function stepOf(game: Range, tree: Tree): Found {
  const guess = game.from + BigInt(tree.cut - 1);
  return {
    cost: quotient(totalOf(tree, game), secretsOf(game)),
    guess,
    lower: () => atOnce(stepOf(partOf(game, guess, "lower") as Range, tree.lower as Tree)),
    higher: () => atOnce(stepOf(partOf(game, guess, "higher") as Range, tree.higher as Tree)),
  };
}

/** The nearest float. To turn the total into one first would round twice. */
function quotient(total: bigint, count: number): number {
  return Number((total << 128n) / BigInt(count)) / 2 ** 128;
}
