// Offers a game to each method in turn, until one answers.

import { type CheckedGame, isIntegral } from "../game/game.js";
import type { Backend, CheckedOptions } from "../game/options.js";
import { refusal } from "../game/refusal.js";
import type { Job } from "../runtime/job.js";
import { borrowWorkspace } from "../runtime/workspace.js";
import { METHODS, type Method } from "./index.js";
import type { Found, Reason } from "./method.js";

export interface Answer extends Found {
  readonly method: Method;
  readonly backend: Backend;
}

export function* answerOf(game: CheckedGame, options: CheckedOptions): Job<Answer> {
  const offered = METHODS.filter(
    ({ name }) => options.method === "auto" || options.method === name,
  );
  const reasons: (Reason | undefined)[] = offered.map((method) => method.refuses(game));

  for (let index = 0; index < offered.length; index++) {
    if (reasons[index]) continue;
    const followed = reasons.includes(undefined, index + 1);
    const space = borrowWorkspace(options);
    try {
      const found = yield* offered[index].solve(game, { space, followed });
      if (typeof found !== "string") {
        const cost = checkCost(game, found.cost);
        return { cost, guess: found.guess, method: offered[index].name, backend: space.backend };
      }
      reasons[index] = found;
    } finally {
      space.release();
    }
  }

  const all = offered.map(({ name }, index) => `the ${name} method ${reasons[index]}`).join("; ");
  const message =
    options.method === "auto"
      ? `no method solves this game: ${all}`
      : `${all}; try the method "auto"`;
  throw refusal(RangeError, message);
}

function checkCost(game: CheckedGame, cost: number | bigint): number | bigint {
  const most = isIntegral(game) ? Number.MAX_SAFE_INTEGER : Number.MAX_VALUE;
  if (cost <= most) return cost;
  throw refusal(
    RangeError,
    `the cost is more than ${most}, the most that a number holds` +
      `${isIntegral(game) ? " exactly (2^53 - 1)" : ""}; give the prices in a larger unit`,
  );
}
