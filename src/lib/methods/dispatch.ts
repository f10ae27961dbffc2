// Offers a game to each method in turn, until one answers.

import { type Amount, type CheckedGame, hasTwoPrices, isBig, isIntegral } from "../game/game.js";
import type { Backend, CheckedOptions } from "../game/options.js";
import { type Limit, limitMet, limitOf, refusal } from "../game/refusal.js";
import type { Job } from "../runtime/job.js";
import { borrowWorkspace, fallsBack } from "../runtime/workspace.js";
import { METHODS, type Method } from "./index.js";
import type { Driver, Found, Reason } from "./method.js";

export interface Solved extends Found {
  readonly method: Method;
  readonly backend: Backend;
}

export function* dispatch(
  game: CheckedGame,
  options: CheckedOptions,
  ceiling?: bigint,
): Job<Solved> {
  const auto = options.method === "auto";
  const offered = METHODS.filter((method) =>
    auto ? !lacks(method, game) : method.name === options.method,
  );
  let limit: Limit | undefined;
  const reasons = offered.map((method): Reason | undefined => {
    const mismatch = lacks(method, game) ?? method.mismatch?.(game);
    if (!mismatch) limit = "size";
    return mismatch ?? method.refuses?.(game);
  });

  let refused: unknown;
  for (let index = 0; index < offered.length && !refused; index++) {
    if (reasons[index]) continue;
    const method = offered[index];
    const followed = reasons.includes(undefined, index + 1);
    if (followed && method.isSlow?.(game)) continue;
    const space = borrowWorkspace(backendFor(method, game, options.backend), options.maxMemory);
    try {
      const found = yield* method.solve(game, { space, followed, ceiling });
      if (typeof found !== "string") {
        checkCost(game, found.cost);
        const { cost, guess, lower } = found;
        return { cost, guess, lower, method: method.name, backend: space.backend };
      }
      reasons[index] = found;
      limit = "work";
    } catch (error) {
      if (!fallsBack(error, space, options.backend)) throw error;
      refused = error;
    } finally {
      space.release();
    }
  }
  if (refused) return yield* onFallback(refused, game, options, ceiling);

  const all = offered.map(({ name }, index) => `the ${name} method ${reasons[index]}`).join("; ");
  const goal = game.objective === "worst" ? "this cost" : "this average";
  const message = auto ? `no method finds ${goal}: ${all}` : `${all}; try the method "auto"`;
  const error = limit ? limitMet(limit, message) : refusal(RangeError, message);
  throw auto ? error : Object.assign(error, { declined: all });
}

/** The fallback's tables are larger. If they do not fit either, the host's refusal is the cause. */
function* onFallback(
  refused: unknown,
  game: CheckedGame,
  options: CheckedOptions,
  ceiling?: bigint,
): Job<Solved> {
  try {
    return yield* dispatch(game, { ...options, backend: "js" }, ceiling);
  } catch (error) {
    throw limitOf(error) === "memory" ? refused : error;
  }
}

/** A driver takes the worst case of one list of prices, unless it says that it takes more. */
function lacks(method: Driver, game: CheckedGame): Reason | undefined {
  if (game.objective === "average" && !method.averages) {
    return "minimises only the worst case, not the average";
  }
  return hasTwoPrices(game) && !method.twoPrices
    ? "takes one price for each guess, not one for each answer"
    : undefined;
}

function backendFor(method: Driver, game: CheckedGame, wanted: Backend | "auto"): Backend | "auto" {
  const reason = method.refusesOnWasm?.(game);
  if (!reason) return wanted;
  if (wanted !== "wasm") return "js";
  const declined = `the ${method.name} method ${reason}`;
  const error = limitMet("size", `${declined}; use the back end "auto" or "js"`);
  throw Object.assign(error, { declined });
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
  const what = game.objective === "worst" ? "the cost" : "the weighted sum of the payments";
  throw limitMet("cost", `${what} is more than ${limit}; ${cure}`);
}
