// The library's calls, as rivals in a race.

import { type Backend, type Game, type Options, type Solution, series, solve } from "hilo-solver";

type Pair = Record<"Wasm" | "fallback", () => number>;

function onBothBackends(run: (backend: Backend) => number): Pair {
  return { Wasm: () => run("wasm"), fallback: () => run("js") };
}

export function solving(game: Game, method?: Options["method"]): Pair {
  return onBothBackends((backend) => solve(game, { method, backend }).cost);
}

export function summing(n: number): Pair {
  return onBothBackends((backend) => {
    let sum = 0;
    for (const cost of series(n, { backend })) sum += cost;
    return sum;
  });
}

export function unfolding(game: Game, method: Options["method"]): () => number {
  const unfold = (step: Solution | null): number => {
    if (!step) return 0;
    unfold(step.lower());
    unfold(step.higher());
    return step.cost;
  };
  return () => unfold(solve(game, { method, backend: "wasm" }));
}
