// Offers a game to each method in turn, until one answers.

import { type Amount, type CheckedGame, isBig, isIntegral } from "../game/game.js";
import type { Backend, CheckedOptions } from "../game/options.js";
import { refusal } from "../game/refusal.js";
import type { Job } from "../runtime/job.js";
import { borrowWorkspace } from "../runtime/workspace.js";
import { METHODS, type Method } from "./index.js";
import type { Driver, Found, Reason } from "./method.js";

export interface Answer extends Found {
  readonly method: Method;
  readonly backend: Backend;
}

export function* answerOf(
  game: CheckedGame,
  options: CheckedOptions,
  ceiling?: bigint,
): Job<Answer> {
  const auto = options.method === "auto";
  const suits = (method: Driver): boolean => game.objective === "worst" || method.averages === true;
  const offered = METHODS.filter((method) =>
    auto ? suits(method) : method.name === options.method,
  );
  const reasons: (Reason | undefined)[] = offered.map((method) =>
    suits(method) ? method.refuses(game) : "minimises only the worst case, not the average",
  );

  for (let index = 0; index < offered.length; index++) {
    if (reasons[index]) continue;
    const method = offered[index];
    const followed = reasons.includes(undefined, index + 1);
    const space = borrowWorkspace(backendFor(method, game, options.backend), options.maxMemory);
    try {
      const found = yield* method.solve(game, { space, followed, ceiling });
      if (typeof found !== "string") {
        checkCost(game, found.cost);
        return {
          cost: found.cost,
          guess: found.guess,
          method: method.name,
          backend: space.backend,
        };
      }
      reasons[index] = found;
    } finally {
      space.release();
    }
  }

  const all = offered.map(({ name }, index) => `the ${name} method ${reasons[index]}`).join("; ");
  const goal = game.objective === "worst" ? "this cost" : "this average";
  const message = auto ? `no method finds ${goal}: ${all}` : `${all}; try the method "auto"`;
  throw refusal(RangeError, message);
}

function backendFor(method: Driver, game: CheckedGame, wanted: Backend | "auto"): Backend | "auto" {
  const reason = method.refusesOnWasm?.(game);
  if (!reason) return wanted;
  if (wanted !== "wasm") return "js";
  throw refusal(RangeError, `the ${method.name} method ${reason}; use the back end "auto" or "js"`);
}

function checkCost(game: CheckedGame, cost: Amount): void {
  if (typeof cost === "bigint" && isBig(game)) return;
  const exact = isIntegral(game) && game.objective === "worst";
  const most = exact ? Number.MAX_SAFE_INTEGER : Number.MAX_VALUE;
  if (cost <= most) return;
  let cure = "give the prices in a larger unit";
  if (game.kind === "range")
    cure = game.big ? 'use the method "auto"' : "pass the game as a bigint";
  const limit = `${most}, the most that a number holds${exact ? " exactly (2^53 - 1)" : ""}`;
  throw refusal(RangeError, `the cost is more than ${limit}; ${cure}`);
}
