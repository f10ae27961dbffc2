import { readFileSync } from "node:fs";
import { race } from "../../src/tools/race/race.js";
import { samplePrices } from "../../src/tools/race/shapes.js";
import { textbook } from "../../src/tools/race/textbook.js";
import { summarise } from "../../src/tools/race/timing.js";
import { bottomUpAverage, memoised } from "../baselines.js";
import { inFreshProcess } from "../fresh.js";
import { type ResultTable, type Row, ratio } from "../report.js";
import { solvers } from "../rivals.js";

// Past these sizes, one run takes minutes.
const MOST_MEMOISED = 1000;
const MOST_IN_TYPESCRIPT = 2000;

const LIMIT = "build/limit.wasm";
const SPIN_TURNS = 2e6;

export async function* cubic(sizes?: number[]): AsyncIterable<ResultTable> {
  yield {
    title: "The cubic method on 1..n",
    chart: { file: "cubic", by: "n" },
    rows: (sizes ?? [250, 500, 1000, 2000, 4000]).map(worstCase),
  };
  yield { title: "The best average of 1..n", rows: (sizes ?? [2000, 5000]).map(average) };
  if (sizes) return;

  const { compile } = await import("../../scripts/kernels.js");
  await compile("assembly/cubic/limit.ts", LIMIT);
  yield {
    title: "Triples (i, k, j) per nanosecond, for 2000 prices",
    rows: [
      rates(
        "16-bit",
        2,
        samplePrices(2000, (k) => 1 + (k >> 10)),
      ),
      rates(
        "32-bit",
        4,
        samplePrices(2000, (k) => 10000 + k),
      ),
      rates(
        "float",
        8,
        samplePrices(2000, (k) => 0.5 + k),
      ),
    ],
  };
  yield { title: "The first cubic call in a fresh process", rows: [firstCall(2000)] };
}

function worstCase(n: number): Row {
  const rivals = solvers(n, "cubic");
  const { Wasm, fallback, table, memo } = race({
    Wasm: rivals.Wasm,
    fallback: n <= MOST_IN_TYPESCRIPT && rivals.fallback,
    table:
      n <= MOST_IN_TYPESCRIPT &&
      (() => textbook({ from: 1, to: n, rules: "guess", objective: "worst" })),
    memo: n <= MOST_MEMOISED && (() => memoised(n)),
  });
  return {
    n,
    Wasm,
    fallback,
    "textbook table": table,
    "textbook memo": memo,
    "table ÷ Wasm": ratio(table, Wasm),
    "fallback ÷ Wasm": ratio(fallback, Wasm),
    "table ÷ fallback": ratio(table, fallback),
  };
}

function average(n: number): Row {
  const rivals = solvers({ to: n, objective: "average" }, "cubic");
  const { Wasm, fallback, table } = race({
    Wasm: rivals.Wasm,
    fallback: n <= MOST_IN_TYPESCRIPT && rivals.fallback,
    table: n <= MOST_IN_TYPESCRIPT && (() => bottomUpAverage(n)),
  });
  return { n, Wasm, fallback, "textbook table": table, "table ÷ Wasm": ratio(table, Wasm) };
}

/** The prices must be such that both objectives take lanes of this width. */
function rates(lanes: string, laneBytes: number, prices: number[]): Row {
  const limit = loadLimit(laneBytes);
  const yardsticks = {
    average: solvers({ prices, objective: "average" }, "cubic").Wasm,
    limit: limit.spin,
  };
  const times = race({ worst: solvers({ prices }, "cubic").Wasm }, { yardsticks });
  const n = prices.length;
  const triples = (n * (n + 1) * (n + 2)) / 6;
  const [worst, average] = [times.worst, times.average].map(({ ms }) => triples / ms / 1e6);
  const best = limit.triples / times.limit.ms / 1e6;
  return {
    lanes,
    "worst case": worst,
    average,
    "SIMD limit": best,
    "worst case, % of limit": (100 * worst) / best,
    "average ÷ worst case": average / worst,
  };
}

function firstCall(n: number): Row {
  const options = { method: "cubic", backend: "wasm" } as const;
  const runs = [1, 2, 3].map(() => inFreshProcess("solve", n, options, 3));
  const first = summarise(runs.map(({ times }) => times[0]));
  const warm = summarise(runs.flatMap(({ times }) => times.slice(1)));
  const cells = n ** 2 / 2;
  return {
    n,
    first,
    warm,
    "first ÷ warm": ratio(first, warm),
    "bytes a cell": runs[0].bytes / cells,
  };
}

function loadLimit(laneBytes: number): { spin: () => number; triples: number } {
  const binary = readFileSync(LIMIT);
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(binary));
  const spin = exports.spin as (turns: number, laneBytes: number) => number;
  const vectors = SPIN_TURNS * (exports.VECTORS_PER_TURN as WebAssembly.Global).value;
  return { spin: () => spin(SPIN_TURNS, laneBytes), triples: (vectors * 16) / laneBytes };
}
