// The two methods for long lists of any shape: the sweep, and the quadratic method.

import { solve } from "hilo-solver";
import { LONG_SHAPES, samplePrices } from "../../src/tools/race/shapes.js";
import { twoDeques } from "../baselines.js";
import { firstCall } from "../fresh.js";
import { type ResultTable, type Row, raced, solvers } from "../suite.js";

/** The textbook form takes 12n² bytes. */
const MOST_TEXTBOOK = 15000;

/** Past these, a V takes minutes, and then so do build times on all but the sweep in Wasm. */
const MOST_OF_EVERY_SHAPE = 30000;
const MOST_FOR_RIVALS = 100000;

export function* sweep(sizes?: number[]): Iterable<ResultTable> {
  for (const n of sizes?.filter((size) => size <= MOST_OF_EVERY_SHAPE) ?? [10000]) {
    yield {
      title: `Nine shapes of ${n} prices`,
      chart: { file: "shapes", by: "prices" },
      rows: Object.entries(LONG_SHAPES).map(([name, shape]) => {
        const prices = samplePrices(n, shape);
        const row = measure(prices, n <= MOST_TEXTBOOK);
        return { prices: name, ...row, "auto picks": solve({ prices }).method };
      }),
    };
  }
  yield {
    title: "Build times, as the list grows",
    chart: { file: "sweep", by: "n" },
    rows: (sizes ?? [1e3, 3e3, 1e4, 3e4, 1e5]).map((n) => ({
      n,
      ...measure(samplePrices(n, LONG_SHAPES.builds), false),
    })),
  };
}

function measure(prices: number[], withTextbook: boolean): Row {
  const game = { prices };
  const withRivals = prices.length <= MOST_FOR_RIVALS;
  const { Wasm, fallback } = solvers(game, "sweep");
  const rivals = {
    sweep: Wasm,
    "its fallback": withRivals && fallback,
    quadratic: withRivals && solvers(game, "quadratic").Wasm,
    textbook: withTextbook && (() => twoDeques(Float64Array.from(prices))),
  };
  const { MB } = firstCall("solve", game, { method: "sweep", backend: "wasm" });
  return { ...raced(rivals, "quadratic ÷ sweep"), "sweep, MB": MB };
}
