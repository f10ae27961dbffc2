import { readFileSync } from "node:fs";
import { inFreshProcess } from "../fresh.js";
import { race, summarise } from "../race.js";
import { type Row, ratio, type Table } from "../report.js";
import { solving } from "../rivals.js";
import { bottomUp, memoised } from "../textbook.js";

// Past these sizes, one run takes minutes.
const MOST_MEMOISED = 1000;
const MOST_IN_TYPESCRIPT = 2000;

const SPIN_TURNS = 2e6;

export function* cubic(sizes = [250, 500, 1000, 2000, 4000]): Iterable<Table> {
  const limit = loadLimit();
  const results = sizes.map((n) => {
    const { Wasm, fallback } = solving(n, "cubic");
    const modest = n <= MOST_IN_TYPESCRIPT;
    const rivals = {
      Wasm,
      fallback: modest && fallback,
      table: modest && (() => bottomUp(n)),
      memo: n <= MOST_MEMOISED && (() => memoised(n)),
    };
    return { n, times: race(rivals, { limit: limit.spin }) };
  });

  yield {
    title: "The cubic method on 1..n",
    chart: { file: "cubic", by: "n" },
    rows: results.map(({ n, times: { Wasm, fallback, table, memo } }) => ({
      n,
      Wasm,
      fallback,
      "textbook table": table,
      "textbook memo": memo,
      "table ÷ Wasm": ratio(table, Wasm),
      "fallback ÷ Wasm": ratio(fallback, Wasm),
      "table ÷ fallback": ratio(table, fallback),
    })),
  };

  yield {
    title: "Triples (i, k, j) per nanosecond",
    rows: results.map(({ n, times }) => {
      const triples = (n * (n + 1) * (n + 2)) / 6;
      const rate = (name: string): number => times[name] && triples / times[name].ms / 1e6;
      const best = limit.triples / times.limit.ms / 1e6;
      return {
        n,
        Wasm: rate("Wasm"),
        fallback: rate("fallback"),
        "textbook table": rate("table"),
        "SIMD limit": best,
        "Wasm, % of limit": (100 * rate("Wasm")) / best,
      };
    }),
  };

  yield { title: "The first cubic call in a fresh process", rows: [firstCall(2000)] };
}

function firstCall(n: number): Row {
  const runs = [1, 2, 3].map(() => inFreshProcess(n, { method: "cubic", backend: "wasm" }, 3));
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

function loadLimit(): { spin: () => number; triples: number } {
  const binary = readFileSync(new URL("../../build/limit.wasm", import.meta.url));
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(binary));
  const spin = exports.spin as (turns: number, seed: number) => number;
  const perTurn = (exports.TRIPLES_PER_TURN as WebAssembly.Global).value;
  return { spin: () => spin(SPIN_TURNS, 1), triples: SPIN_TURNS * perTurn };
}
