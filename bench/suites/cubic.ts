import { readFileSync } from "node:fs";
import { solve } from "hilo-solver";
import type { AnyGame } from "../../src/tools/model/game.js";
import { LANES, lanesOf, widen } from "../../src/tools/race/lanes.js";
import { type Rival, race } from "../../src/tools/race/race.js";
import { textbook } from "../../src/tools/race/textbook.js";
import { summarise } from "../../src/tools/race/timing.js";
import { memoised } from "../baselines.js";
import { firstCall } from "../fresh.js";
import { type ResultTable, type Row, raced, ratio, solvers } from "../suite.js";

// Past these sizes, one run takes minutes.
const MOST_MEMOISED = 1000;
const MOST_IN_TYPESCRIPT = 2000;

const LIMIT = "build/limit.wasm";
const SPIN_TURNS = 2e6;
const LANE_BYTES = [2, 4, 8];
const VECTOR_BYTES = 16;
const VECTORS_IN_STRIP = 4;

const ON_WASM = { method: "cubic", backend: "wasm" } as const;

export async function* cubic(sizes?: number[]): AsyncIterable<ResultTable> {
  yield {
    title: "The cubic method on 1..n",
    chart: { file: "cubic", by: "n" },
    rows: (sizes ?? [250, 500, 1000, 2000, 4000]).map(worstCase),
  };
  if (sizes) return;
  yield await onEachLane(2000);
  yield { title: "The first cubic call in a fresh process", rows: [firstAndWarm(2000)] };
}

function upTo(to: number): AnyGame {
  return { from: 1, to, rules: "guess", objective: "worst" };
}

function worstCase(n: number): Row {
  const { Wasm, fallback } = solvers(n, "cubic");
  const times = raced(
    {
      Wasm,
      fallback: n <= MOST_IN_TYPESCRIPT && fallback,
      "textbook table": n <= MOST_IN_TYPESCRIPT && (() => textbook(upTo(n))),
      "textbook memo": n <= MOST_MEMOISED && (() => memoised(n)),
    },
    "textbook table ÷ Wasm",
    "fallback ÷ Wasm",
    "textbook table ÷ fallback",
  );
  return { n, ...times, lanes: lanesOf(n, solve(n).cost) };
}

/** 1..n must take the narrowest lanes. */
async function onEachLane(n: number): Promise<ResultTable> {
  const { compile } = await import("../../scripts/kernels.js");
  await compile("assembly/cubic/limit.ts", LIMIT);
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(readFileSync(LIMIT)));
  const spin = exports.spin as (turns: number, laneBytes: number) => number;
  const vectors = SPIN_TURNS * (exports.VECTORS_PER_TURN as WebAssembly.Global).value;

  const { Wasm, fallback } = solvers(n, "cubic");
  const rivals: Record<string, Rival> = { fallback };
  const yardsticks: Record<string, Rival> = {};
  for (const [index, lanes] of LANES.entries()) {
    const wide = index > 0 && widen(upTo(n), lanes);
    rivals[lanes] = wide ? () => solve(wide.game, ON_WASM).cost / wide.scale : Wasm;
    yardsticks[`${lanes} limit`] = () => spin(SPIN_TURNS, LANE_BYTES[index]);
  }
  const times = race(rivals, { yardsticks, allowedMs: 5000 });

  const rows = LANES.map((lanes, index) => {
    const inVector = VECTOR_BYTES / LANE_BYTES[index];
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

function firstAndWarm(n: number): Row {
  const first = summarise([1, 2, 3].map(() => firstCall("solve", n, ON_WASM).time.ms));
  const { warm } = race({ warm: solvers(n, "cubic").Wasm });
  return { n, first, warm, "first ÷ warm": ratio(first, warm) };
}
