// How the methods for lists hold up beyond the headline cases. All on Wasm.

import type { Method } from "hilo-solver";
import { race } from "../../src/tools/race/race.js";
import { LONG_SHAPES, SHAPES, samplePrices } from "../../src/tools/race/shapes.js";
import { summarise } from "../../src/tools/race/timing.js";
import { inFreshProcess } from "../fresh.js";
import { type ResultTable, type Row, ratio } from "../report.js";
import { solvers, unfolding } from "../rivals.js";

export function* scaling(sizes?: number[]): Iterable<ResultTable> {
  yield {
    title: "The longest lists",
    rows: sizes?.map((n) => long(n, "random")) ?? [
      long(1e6, "random"),
      long(1e6, "builds"),
      long(1e5, "walk"),
      long(1e5, "V"),
    ],
  };
  if (sizes) return;

  yield {
    title: "The cubic and quadratic methods on short lists",
    rows: [8, 32, 128, 512].flatMap((n) => [crossover(n, "random"), crossover(n, "V")]),
  };

  yield {
    title: "Unfolding a whole strategy",
    rows: [
      unfold("cubic", "random", samplePrices(2000, SHAPES.random)),
      unfold("cubic", "equal", new Array(2000).fill(1)),
      unfold("cubic", "zero", new Array(2000).fill(0)),
      unfold("sweep", "random", samplePrices(10000, SHAPES.random)),
      unfold("sweep", "V", samplePrices(10000, SHAPES.V)),
      unfold("quadratic", "zero but for one", new Array(10000).fill(0).with(7000, 5)),
    ],
  };
}

function long(n: number, shape: keyof typeof LONG_SHAPES): Row {
  const game = { prices: samplePrices(n, LONG_SHAPES[shape]) };
  const { times, bytes } = inFreshProcess("solve", game, { backend: "wasm" }, 1);
  return { prices: shape, n, time: summarise(times), MB: bytes / 1e6 };
}

function crossover(n: number, shape: keyof typeof SHAPES): Row {
  const game = { prices: samplePrices(n, SHAPES[shape]) };
  const times = race({
    cubic: solvers(game, "cubic").Wasm,
    quadratic: solvers(game, "quadratic").Wasm,
  });
  return { n, prices: shape, ...times };
}

function unfold(method: Method, name: string, prices: number[]): Row {
  const { one, all } = race({
    one: solvers({ prices }, method).Wasm,
    all: unfolding({ prices }, method),
  });
  return {
    method,
    prices: `${prices.length} ${name}`,
    "one solve": one,
    unfolded: all,
    ratio: ratio(all, one),
  };
}
