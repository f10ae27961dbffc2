// Gives a game to each method in turn, until one answers.

import { type Amount, type CheckedGame, hasTwoPrices, isBig, isIntegral } from "../game/game.js";
import type { Backend, CheckedOptions } from "../game/options.js";
import { limitMet, limitOf, refusal } from "../game/refusal.js";
import type { Job } from "../runtime/job.js";
import { borrowWorkspace, fallsBack } from "../runtime/workspace.js";
import { type AnyDriver, METHODS, type Method } from "./index.js";
import type { Found, GiveWay, Reason } from "./method.js";
import { Rota } from "./rota.js";

export interface Solved extends Found {
  readonly method: Method;
  readonly backend: Backend;
}

/** This is one generator, since a second inside it would show in the time of a small game. */
export function* dispatch(
  game: CheckedGame,
  options: CheckedOptions,
  ceiling?: bigint,
): Job<Solved> {
  const auto = options.method === "auto";
  const offered = METHODS.filter((method) =>
    auto ? !lacks(method, game) : method.name === options.method,
  );
  const takers = offered.filter((method) => !(mismatchOf(method, game) ?? method.refuses?.(game)));
  const rota = new Rota(game, takers);
  const reasons: Partial<Record<Method, Reason>> = {};
  let refused: unknown; // memory that the host refused Wasm, if this turn is taken again for that
  let done = 0;

  for (let turn = rota.next(); turn; ) {
    const { method, followed, allowance } = turn;
    const backend = refused ? "js" : backendFor(method, game, options.backend);
    const space = borrowWorkspace(backend, options.maxMemory);
    const beside = rota.rivalOf(turn);
    const rival = beside && asRival(beside, game, options, rota);
    let way: GiveWay | undefined;
    try {
      const job = method.solve(game, { space, followed, allowance, rival, ceiling });
      // A job reports its share of what is left after the last one, or after it began again.
      let slice = job.next();
      for (let start = done; !slice.done; slice = job.next()) {
        if (slice.value === 0) start = done;
        done = start + (1 - start) * slice.value;
        yield done;
      }
      const outcome = slice.value;
      if (typeof outcome === "string") {
        reasons[method.name] = outcome;
        rota.drop(method.name);
      } else if ("givesWay" in outcome) {
        way = outcome;
      } else if ("method" in outcome) {
        return outcome as Solved; // the rival's
      } else {
        const { cost, guess, lower } = outcome;
        checkCost(game, cost);
        return { cost, guess, lower, method: method.name, backend: space.backend };
      }
    } catch (error) {
      if (fallsBack(error, space, options.backend)) {
        refused = error;
        continue;
      }
      // The fallback's tables are larger. If they do not fit either, the host's refusal is the cause.
      rota.dropForMemory(method, limitOf(error) === "memory" ? (refused ?? error) : error);
    } finally {
      space.release();
      rival?.return(undefined);
    }
    refused = undefined;
    turn = rota.next(way);
  }
  throw rota.shortage ?? noAnswer(game, offered, reasons, auto);
}

function* asRival(
  method: AnyDriver,
  game: CheckedGame,
  options: CheckedOptions,
  rota: Rota,
): Job<Solved | undefined> {
  try {
    return yield* dispatch(game, { ...options, method: method.name });
  } catch (error) {
    rota.dropForMemory(method, error);
    return undefined;
  }
}

/** `reasons` are those of the methods that met their work caps. */
function noAnswer(
  game: CheckedGame,
  offered: AnyDriver[],
  reasons: Partial<Record<Method, Reason>>,
  auto: boolean,
): Error {
  const reasonOf = (method: AnyDriver): Reason | undefined =>
    reasons[method.name] ?? mismatchOf(method, game) ?? method.refuses?.(game);
  const all = offered.map((method) => `the ${method.name} method ${reasonOf(method)}`).join("; ");
  const goal = game.objective === "worst" ? "this cost" : "this average";
  const message = auto ? `no method finds ${goal}: ${all}` : `${all}; try the method "auto"`;
  const error = offered.every((method) => mismatchOf(method, game))
    ? refusal(RangeError, message)
    : limitMet(Object.keys(reasons).length > 0 ? "work" : "size", message);
  return auto ? error : Object.assign(error, { declined: all });
}

function mismatchOf(method: AnyDriver, game: CheckedGame): Reason | undefined {
  return lacks(method, game) ?? method.mismatch?.(game);
}

/** A driver takes the worst case of one list of prices, unless it says that it takes more. */
function lacks(method: AnyDriver, game: CheckedGame): Reason | undefined {
  if (game.objective === "average" && !method.averages) {
    return "minimises only the worst case, not the average";
  }
  return hasTwoPrices(game) && !method.twoPrices
    ? "takes one price for each guess, not one for each answer"
    : undefined;
}

function backendFor(
  method: AnyDriver,
  game: CheckedGame,
  wanted: Backend | "auto",
): Backend | "auto" {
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
