import { getMoneyAmount, series, seriesSum, solve } from "hilo-solver";
import { CASES } from "../../src/tools/race/portable.js";
import { onBothBackends } from "../../src/tools/race/race.js";
import { firstAnswer, firstCall } from "../fresh.js";
import { type ResultTable, type Row, raced, solvers } from "../suite.js";

const SIZES = [1e2, 1e4, 1e6, 1e9, 1e12, 1e14, 1e17, 1e25, 1e50, 1e100];
const MOST_BY_BUDGET = 1e14;
const MOST_ON_WASM = 1e17;

/** Too narrow for the relaxation, and so about the slowest range there is. */
const TOP_QUARTER = { from: asWritten(7.5e99), to: asWritten(1e100) };

export function* ladder(sizes?: number[]): Iterable<ResultTable> {
  yield {
    title: "The ladder method on 1..n",
    chart: { file: "ladder", by: "n" },
    rows: (sizes ?? SIZES).map(worstCase),
  };
  if (sizes) return;

  const cases = {
    "the top quarter of 10^100": { Wasm: false, fallback: solvers(TOP_QUARTER).fallback },
    "play(1) of 10^14": onBothBackends((backend) => solve(1e14, { backend }).play(1).paid),
    "play(1) of 10^30": { fallback: () => solve(10n ** 30n, { backend: "js" }).play(1n).paid },
    "play(1) of 10^50": { fallback: () => solve(10n ** 50n, { backend: "js" }).play(1n).paid },
    "series(200000), read": CASES["series, 200000"].rivals({ solve, series }),
    "seriesSum(10^9)": onBothBackends((backend) => seriesSum(1e9, { backend })),
    "seriesSum(10^11)": onBothBackends((backend) => seriesSum(1e11, { backend })),
  } as const;
  yield {
    title: "A narrow range, plays and the series",
    rows: Object.entries(cases).map(([name, rivals]) => ({ case: name, ...raced<string>(rivals) })),
  };

  yield { title: "A script's first answer, with the loading", rows: [firstAndWarm(1e12)] };
  yield {
    title: "The sum of the series in a fresh process",
    rows: [1e9, 1e12].map((n) => ({ n, ...firstCall("seriesSum", n, { backend: "wasm" }) })),
  };
}

function worstCase(n: number): Row {
  const { Wasm, fallback } = solvers(n <= MOST_BY_BUDGET ? n : asWritten(n), "ladder");
  const budget = n <= MOST_BY_BUDGET && solvers(n, "budget").Wasm;
  const rivals = { Wasm: n <= MOST_ON_WASM && Wasm, fallback, "budget, Wasm": budget };
  return { n, ...raced(rivals, "budget, Wasm ÷ Wasm") };
}

/** 1e100 means 10^100, and not the float that is nearest to it. */
function asWritten(n: number): bigint {
  const [digits, exponent] = n.toExponential().replace(".", "").split("e+");
  return BigInt(digits.padEnd(Number(exponent) + 1, "0"));
}

function firstAndWarm(n: number): Row {
  const warm = raced({ warm: () => getMoneyAmount(n) });
  return { n, import: firstAnswer(n, "module"), require: firstAnswer(n, "commonjs"), ...warm };
}
