// How `auto` fares against the best method for each of many seeded lists. All on Wasm.

import { type Game, type Options, solve, solveAsync } from "hilo-solver";
import { drawList } from "../families.js";
import { type ResultTable, type Row, timeOnce } from "../suite.js";

const FULL = { lists: 208, sizes: [2000, 30000] };
const QUICK = { lists: 32, sizes: [2000, 6000] };

/** The cubic method is left out: at these sizes it only trails the pruned one. */
const RIVALS = ["budget", "sweep", "quadratic", "pruned"] as const;

/** A method is stopped once it has taken this many times the best time so far. */
const LOST = 1.2;

/** Quick solves are repeated, and the least time counts. */
const MOST_ROUNDS = 7;
const REPEATED_MS = 200;

type Entrant = NonNullable<Options["method"]>;

export async function* auto(sizes?: number[], quick = false): AsyncIterable<ResultTable> {
  const plan = quick ? QUICK : FULL;
  const [least, most] = [Math.min(...(sizes ?? plan.sizes)), Math.max(...(sizes ?? plan.sizes))];
  const byFamily: Record<string, number[]> = {};
  for (let seed = 0; seed < plan.lists; seed++) {
    const { family, ...game } = drawList(seed, least, most);
    byFamily[family] = [...(byFamily[family] ?? []), await ratioOn(game)];
  }
  yield {
    title: `The time of auto, over that of the best method, on lists of ${least} to ${most} prices`,
    rows: Object.entries({ ...byFamily, all: Object.values(byFamily).flat() }).map(summary),
  };
}

function summary([family, ratios]: [string, number[]]): Row {
  const mean = ratios.reduce((sum, ratio) => sum + ratio) / ratios.length;
  return { family, lists: ratios.length, mean, worst: Math.max(...ratios) };
}

async function ratioOn(game: Game): Promise<number> {
  const start = performance.now();
  const { cost, method: chosen } = await solveAsync(game, { backend: "wasm" });
  const times = new Map<Entrant, number>([["auto", performance.now() - start]]);

  // The method that auto chose runs to its end, and so sets the first time to beat.
  let best = Infinity;
  for (const method of new Set([chosen, ...RIVALS])) {
    const time = await timeWithin(game, method, cost, best * LOST);
    if (time !== undefined) times.set(method, time);
    best = Math.min(best, time ?? Infinity);
  }

  for (let round = 1; round < MOST_ROUNDS && round * best < REPEATED_MS; round++) {
    for (const [method, least] of times) {
      const time = await timeOnce(() => solve(game, { method, backend: "wasm" }));
      times.set(method, Math.min(least, time));
    }
  }
  const [own, ...others] = times.values();
  return own / Math.min(...others);
}

/** Gives no time for a method that is stopped, or that refuses the game. */
async function timeWithin(
  game: Game,
  method: Entrant,
  cost: number,
  mostMs: number,
): Promise<number | undefined> {
  const signal = mostMs < Infinity ? AbortSignal.timeout(Math.ceil(mostMs)) : undefined;
  const start = performance.now();
  const solution = await solveAsync(game, { method, backend: "wasm", signal }).catch((error) => {
    if (error !== signal?.reason && !error.code?.startsWith("ERR_HILO_")) throw error;
  });
  if (!solution) return undefined;
  if (solution.cost === cost) return performance.now() - start;
  throw new Error(`the answers differ: auto ${cost}, ${method} ${solution.cost}`);
}
