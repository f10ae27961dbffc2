// Gives a game to each method in turn, until one answers.

import { type Amount, type CheckedGame, hasTwoPrices, isBig, isIntegral } from "../game/game.js";
import type { Backend, CheckedOptions } from "../game/options.js";
import { limitMet, limitOf, refusal } from "../game/refusal.js";
import { inUnits } from "../game/rounding.js";
import type { Job } from "../runtime/job.js";
import { borrowWorkspace, fallsBack } from "../runtime/workspace.js";
import { type AnyDriver, type Method, methodsFor } from "./index.js";
import type { Found, Reason } from "./method.js";

export interface Solved {
  readonly found: Found;
  readonly method: Method;
  readonly backend: Backend;
}

/** This is one generator, since a second inside it would show in the time of a small game. */
export function* dispatch(
  given: CheckedGame,
  options: CheckedOptions,
  ceiling?: bigint,
): Job<Solved> {
  const rounded = inUnits(given);
  const game = rounded?.game ?? given;
  const offered = methodsFor(game, options.method);
  const waiting = offered.filter((method) => !refusalOf(method, game, options));
  const capped: Partial<Record<Method, Reason>> = {};
  let shortage: unknown; // the first lack of memory
  let refused: unknown; // memory that the host refused Wasm, while the fallback tries in its place
  let done = 0;

  while (waiting.length > 0) {
    const method = waiting[0];
    const backend = refused || method.refusesOnWasm?.(game) ? "js" : options.backend;
    const space = borrowWorkspace(backend, options.maxMemory);
    try {
      const job = method.solve(game, { space, isLast: waiting.length === 1, ceiling });
      // A job reports its share of what is left after the last one, or after it began again.
      let slice = job.next();
      for (let start = done; !slice.done; slice = job.next()) {
        if (slice.value === 0) start = done;
        done = start + (1 - start) * slice.value;
        yield done;
      }
      const result = slice.value;
      if (typeof result !== "string") {
        const found = rounded ? { ...result, cost: Number(result.cost) * rounded.unit } : result;
        checkCost(given, found.cost);
        return { found, method: method.name, backend: space.backend };
      }
      capped[method.name] = result;
    } catch (error) {
      if (fallsBack(error, space, options.backend)) {
        refused = error;
        continue;
      }
      if (limitOf(error) !== "memory" && limitOf(error) !== "host") throw error;
      // The fallback's tables are larger. If they do not fit either, the host's refusal is the cause.
      shortage ??= refused ?? error;
    } finally {
      space.release();
    }
    refused = undefined;
    waiting.shift();
  }
  throw shortage ?? noAnswer(game, offered, capped, options);
}

/**
 * Names one limit: that of the first method for this kind of game, which reaches furthest.
 * `capped` has the reasons of the methods that met their work caps.
 */
function noAnswer(
  game: CheckedGame,
  offered: readonly AnyDriver[],
  capped: Partial<Record<Method, Reason>>,
  options: CheckedOptions,
): Error {
  const fit = offered.find((method) => !mismatchOf(method, game));
  const method = fit ?? offered[0];
  const reason = capped[method.name] ?? refusalOf(method, game, options);
  const declined = `the ${method.name} method ${reason}`;
  const goal = game.objective === "worst" ? "this cost" : "this average";
  let message = `${declined}; try the method "auto"`;
  if (reason === method.refusesOnWasm?.(game)) {
    message = `${declined}; use the back end "auto" or "js"`;
  } else if (options.method === "auto") {
    message = `no method finds ${goal}: ${declined}`;
  }
  const limit = capped[method.name] ? "work" : "size";
  const error = fit ? limitMet(limit, message) : refusal(RangeError, message);
  return options.method === "auto" ? error : Object.assign(error, { declined });
}

function refusalOf(
  method: AnyDriver,
  game: CheckedGame,
  { backend }: CheckedOptions,
): Reason | undefined {
  const reason = mismatchOf(method, game) ?? method.refuses?.(game);
  return reason ?? (backend === "wasm" ? method.refusesOnWasm?.(game) : undefined);
}

/** A driver takes the worst case of one list of prices, unless it says that it takes more. */
function mismatchOf(method: AnyDriver, game: CheckedGame): Reason | undefined {
  if (game.objective === "average" && !method.averages) {
    return "minimises only the worst case, not the average";
  }
  return hasTwoPrices(game) && !method.twoPrices
    ? "takes one price for each guess, not one for each answer"
    : method.mismatch?.(game);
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
