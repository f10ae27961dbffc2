// The library's calls, as rivals in a race. The library is an argument, so that the benchmark can
// time a build of it where the page times its source.

import type * as entry from "../../index.js";
import type { Backend, BigGame, Game, Options } from "../../index.js";
import type { Amount } from "../internal.js";
import type { Rival } from "./race.js";

export type Library = Pick<typeof entry, "solve" | "series">;

export type Pair = Record<"Wasm" | "fallback", Rival>;

export function onBothBackends(run: (backend: Backend) => Amount): Pair {
  return { Wasm: () => run("wasm"), fallback: () => run("js") };
}

export function solveRivals(
  { solve }: Library,
  game: Game | BigGame,
  method?: Options["method"],
): Pair {
  return onBothBackends((backend) => solve(game, { method, backend }).cost);
}

export function seriesRivals({ series }: Library, n: number): Pair {
  return onBothBackends((backend) => {
    let sum = 0;
    for (const cost of series(n, { backend })) sum += cost;
    return sum;
  });
}
