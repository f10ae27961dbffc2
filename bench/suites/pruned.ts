import { solve } from "hilo-solver";
import { lanesOf } from "../../src/tools/race/lanes.js";
import { type ResultTable, type Row, raced, solvers } from "../suite.js";

/** Past this size, the cubic method takes minutes in the fallback. */
const MOST_IN_TYPESCRIPT = 2000;

export function* pruned(sizes = [1000, 2000, 5000, 10000]): Iterable<ResultTable> {
  yield {
    title: "The pruned method on the best average of 1..n",
    chart: { file: "pruned", by: "n" },
    rows: sizes.map(average),
  };
}

function average(n: number): Row {
  const game = { to: n, objective: "average" } as const;
  const [fast, full] = [solvers(game, "pruned"), solvers(game, "cubic")];
  const times = raced(
    {
      Wasm: fast.Wasm,
      cubic: full.Wasm,
      fallback: n <= MOST_IN_TYPESCRIPT && fast.fallback,
      "cubic fallback": n <= MOST_IN_TYPESCRIPT && full.fallback,
    },
    "cubic ÷ Wasm",
    "cubic fallback ÷ fallback",
  );
  return { n, ...times, lanes: lanesOf(game, solve(game).cost) };
}
