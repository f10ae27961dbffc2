import { solve } from "hilo-solver";
import { race } from "../../src/tools/race/race.js";
import { inFreshProcess } from "../fresh.js";
import { type ResultTable, type Row, ratio } from "../report.js";
import { solvers } from "../rivals.js";

/** Just above this n, the best first guess jumps. Such sizes take the most work. */
const JUMP = 4382732035673;

const MOST_BY_TABLE = 10_000;

export function* zoom(sizes?: number[]): Iterable<ResultTable> {
  yield {
    title: "The zoom method on the best average of 1..n",
    rows: (sizes ?? [1e3, 1e4, 1e6, 1e9, 1e12, JUMP, 1e14]).map(average),
  };
}

function average(n: number): Row {
  const game = { to: n, objective: "average" } as const;
  const options = { method: "zoom" } as const;
  const { warm, play, table } = race({
    warm: () => solve(game, options).cost,
    play: () => {
      const solution = solve(game, options);
      solution.play(1);
      return solution.cost;
    },
    table: n <= MOST_BY_TABLE && solvers(game, "pruned").Wasm,
  });
  const [cold] = inFreshProcess("solve", game, options, 1).times;
  return {
    n,
    warm,
    "first call, ms": cold,
    "with a whole play": play,
    "pruned, on Wasm": table,
    "pruned ÷ zoom": table && ratio(table, warm),
  };
}
