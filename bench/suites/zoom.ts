import { solve } from "hilo-solver";
import { firstCall } from "../fresh.js";
import { type ResultTable, type Row, raced, solvers } from "../suite.js";

/** Just above this n, the best first guess jumps. Such sizes take the most work. */
const JUMP = 4382732035673;

const MOST_BY_TABLE = 10_000;

export function* zoom(sizes = [1e3, 1e4, 1e6, 1e9, 1e12, JUMP, 1e14]): Iterable<ResultTable> {
  yield { title: "The zoom method on the best average of 1..n", rows: sizes.map(average) };
}

function average(n: number): Row {
  const game = { to: n, objective: "average" } as const;
  const options = { method: "zoom" } as const;
  const times = raced(
    {
      zoom: () => solve(game, options).cost,
      "with a whole play": () => {
        const solution = solve(game, options);
        solution.play(1);
        return solution.cost;
      },
      pruned: n <= MOST_BY_TABLE && solvers(game, "pruned").Wasm,
    },
    "pruned ÷ zoom",
  );
  return { n, "first call": firstCall("solve", game, options).time, ...times };
}
