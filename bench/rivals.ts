// The built package's calls, as rivals in a race.

import type { BigGame, Game, Options, Solution } from "hilo-solver";
import * as built from "hilo-solver";
import { type Lanes, lanesOf } from "../src/tools/race/lanes.js";
import type { Rival } from "../src/tools/race/race.js";
import { type Pair, seriesRivals, solveRivals } from "../src/tools/race/rivals.js";

export function solvers(game: Game | BigGame, method?: Options["method"]): Pair {
  return solveRivals(built, game, method);
}

/** The lanes that the cubic and pruned methods take for it. */
export function lanesFor(game: Game): Lanes {
  return lanesOf(game, built.solve(game).cost);
}

export function seriesReaders(n: number): Pair {
  return seriesRivals(built, n);
}

export function unfolding(game: Game, method: Options["method"]): Rival {
  const unfold = (step: Solution | null): number => {
    if (!step) return 0;
    unfold(step.lower());
    unfold(step.higher());
    return step.cost;
  };
  return () => unfold(built.solve(game, { method, backend: "wasm" }));
}
