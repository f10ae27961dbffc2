// The library's calls, as rivals in a race.

import {
  type Backend,
  type BigGame,
  type Game,
  type Options,
  type Solution,
  series,
  solve,
} from "hilo-solver";
import type { Rival } from "../src/tools/race/race.js";

type Pair = Record<"Wasm" | "fallback", Rival>;

export function onBothBackends(run: (backend: Backend) => number | bigint): Pair {
  return { Wasm: () => run("wasm"), fallback: () => run("js") };
}

export function solving(game: Game | BigGame, method?: Options["method"]): Pair {
  return onBothBackends((backend) => solve(game as Game, { method, backend }).cost);
}

export function summing(n: number): Pair {
  return onBothBackends((backend) => {
    let sum = 0;
    for (const cost of series(n, { backend })) sum += cost;
    return sum;
  });
}

export function unfolding(game: Game, method: Options["method"]): Rival {
  const unfold = (step: Solution | null): number => {
    if (!step) return 0;
    unfold(step.lower());
    unfold(step.higher());
    return step.cost;
  };
  return () => unfold(solve(game, { method, backend: "wasm" }));
}
