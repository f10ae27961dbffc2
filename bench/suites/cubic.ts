import { readFileSync } from "node:fs";
import { solve } from "hilo-solver";
import type { AnyGame } from "../../src/tools/model/game.js";
import { LANES, type Lanes, widen } from "../../src/tools/race/lanes.js";
import { type Rival, race } from "../../src/tools/race/race.js";
import { textbook } from "../../src/tools/race/textbook.js";
import { summarise } from "../../src/tools/race/timing.js";
import { bottomUpAverage, memoised } from "../baselines.js";
import { inFreshProcess } from "../fresh.js";
import { type ResultTable, type Row, ratio } from "../report.js";
import { lanesFor, solvers } from "../rivals.js";

// Past these sizes, one run takes minutes.
const MOST_MEMOISED = 1000;
const MOST_IN_TYPESCRIPT = 2000;

const LIMIT = "build/limit.wasm";
const SPIN_TURNS = 2e6;
const VECTOR_BYTES = 16;
const VECTORS_IN_STRIP = 4;

const ON_WASM = { method: "cubic", backend: "wasm" } as const;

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
  yield onEachLane(2000);
  yield { title: "The first cubic call in a fresh process", rows: [firstCall(2000)] };
}

function upTo(to: number): AnyGame {
  return { from: 1, to, rules: "guess", objective: "worst" };
}

function worstCase(n: number): Row {
  const rivals = solvers(n, "cubic");
  const { Wasm, fallback, table, memo } = race({
    Wasm: rivals.Wasm,
    fallback: n <= MOST_IN_TYPESCRIPT && rivals.fallback,
    table: n <= MOST_IN_TYPESCRIPT && (() => textbook(upTo(n))),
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
    lanes: lanesFor(n),
  };
}

function average(n: number): Row {
  const game = { to: n, objective: "average" } as const;
  const rivals = solvers(game, "cubic");
  const { Wasm, fallback, table } = race({
    Wasm: rivals.Wasm,
    fallback: n <= MOST_IN_TYPESCRIPT && rivals.fallback,
    table: n <= MOST_IN_TYPESCRIPT && (() => bottomUpAverage(n)),
  });
  return {
    n,
    Wasm,
    fallback,
    "textbook table": table,
    "table ÷ Wasm": ratio(table, Wasm),
    lanes: lanesFor(game),
  };
}

/** 1..n must take the narrowest lanes. */
function onEachLane(n: number): ResultTable {
  const { Wasm, fallback } = solvers(n, "cubic");
  const rivals: Record<string, Rival> = { fallback };
  const yardsticks: Record<string, Rival> = {};
  const { spin, vectors } = loadLimit();
  for (const lanes of LANES) {
    const wide = lanes === LANES[0] ? undefined : widen(upTo(n), lanes);
    rivals[lanes] = wide ? () => solve(wide.game, ON_WASM).cost / wide.scale : Wasm;
    yardsticks[`${lanes} limit`] = () => spin(bytesOf(lanes));
  }
  const times = race(rivals, { yardsticks, allowedMs: 5000 });

  const rows = LANES.map((lanes) => {
    const inVector = VECTOR_BYTES / bytesOf(lanes);
    // The guesses in a cell's own strip, half a strip on average, are mostly passed over.
    const triples = n ** 3 / 6 - (n ** 2 / 2) * ((VECTORS_IN_STRIP * inVector) / 2);
    const rate = triples / times[lanes].ms / 1e6;
    const limit = (vectors * inVector) / times[`${lanes} limit`].ms / 1e6;
    return {
      lanes,
      Wasm: times[lanes],
      fallback: times.fallback,
      "fallback ÷ Wasm": ratio(times.fallback, times[lanes]),
      "triples a ns": rate,
      limit,
      "% of limit": Math.round((100 * rate) / limit),
    };
  });
  const notes = [
    "The fallback works on floats, so the last ratio is like against like.",
    "A triple (i, k, j) is one max and one min. The limit is those two on registers alone.",
  ];
  return { title: `The cubic method on each lane, for 1..${n}`, rows, notes };
}

function bytesOf(lanes: Lanes): number {
  return 2 << LANES.indexOf(lanes);
}

function firstCall(n: number): Row {
  const runs = [1, 2, 3].map(() => inFreshProcess("solve", n, ON_WASM, 3));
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

function loadLimit(): { spin(laneBytes: number): number; vectors: number } {
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(readFileSync(LIMIT)));
  const spin = exports.spin as (turns: number, laneBytes: number) => number;
  const vectors = SPIN_TURNS * (exports.VECTORS_PER_TURN as WebAssembly.Global).value;
  return { spin: (laneBytes) => spin(SPIN_TURNS, laneBytes), vectors };
}
