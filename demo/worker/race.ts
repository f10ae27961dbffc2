// The page's benchmark: the O(n³) core over sizes, and then a case for each of several methods.

import { series, solve } from "../../src/index.js";
import { InputError } from "../../src/tools/errors.js";
import { type AnyGame, sizeOf } from "../../src/tools/model/game.js";
import { type Clock, fieldOf, whyNoWasm } from "../../src/tools/race/contest.js";
import { CASES, racePortably } from "../../src/tools/race/portable.js";
import { ROUNDS } from "../../src/tools/race/race.js";
import { raceSizes, tableOfSizes } from "../../src/tools/race/sizes.js";
import { headlineOf } from "../../src/tools/race/standings.js";
import type { Table } from "../../src/tools/race/table.js";
import { keyTo, ratioOf } from "../../src/tools/race/timing.js";

/** At the last, the textbook takes about half a second, and so has time for enough runs. */
const SIZES = [100, 200, 400, 800];
const LIMIT_MS = 2000;

const NO_RACE =
  "this browser runs no WebAssembly, so there is nothing to race. The page solves in JavaScript";

export interface Races {
  headline: string;
  sizes: Table;
  cases: Table;
}

export function runRaces(onProgress?: (fraction: number) => void): Races {
  if (whyNoWasm()) throw new InputError(NO_RACE);
  const clock: Clock = {
    limitMs: LIMIT_MS,
    within(work) {
      work(); // only ending the worker can stop it
      return true;
    },
    onTurn(_, round, game) {
      onProgress?.((SIZES.indexOf(sizeOf(game)) + round / ROUNDS) / SIZES.length / 2);
    },
  };
  const gameOf = (to: number): AnyGame => ({ from: 1, to, rules: "guess", objective: "worst" });
  const field = fieldOf(["cubic"], "auto", ["float"]);
  const sizes = raceSizes(new Map(SIZES.map((n) => [BigInt(n), gameOf(n)])), field, {}, clock);
  const largest = sizes[sizes.length - 1];

  const results = racePortably({ solve, series }, (done) => onProgress?.((1 + done) / 2));
  const rows = Object.entries(results).map(([name, { Wasm, fallback }]) => {
    return { case: CASES[name].about, Wasm, fallback, "vs fallback": ratioOf(fallback, Wasm) };
  });
  const notes = keyTo(rows.map((row) => row["vs fallback"]));
  return {
    headline: headlineOf(largest.standings, `At n = ${largest.n}, Wasm`) || "",
    sizes: tableOfSizes("The O(n³) core on 1..n", sizes, field),
    cases: { title: "Four methods, on both back ends", rows, left: 1, notes },
  };
}
