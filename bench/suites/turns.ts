// What it costs to work in turns.

import { type Game, type Options, solve, solveAsync } from "hilo-solver";
import { ROUNDS } from "../../src/tools/race/race.js";
import { SHAPES, samplePrices } from "../../src/tools/race/shapes.js";
import { summarise } from "../../src/tools/race/timing.js";
import { type ResultTable, type Row, ratio, timeOnce } from "../suite.js";

export async function* turns(sizes = [4000]): AsyncIterable<ResultTable> {
  const rows: Row[] = [];
  for (const n of sizes) {
    rows.push(await oneCall(n, n, "cubic"));
    rows.push(await oneCall(n, { prices: samplePrices(n, SHAPES.V) }, "quadratic"));
  }
  yield { title: "One call, straight through and in turns", rows };
}

async function oneCall(n: number, game: Game, method: Options["method"]): Promise<Row> {
  const samples: [number[], number[]] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    samples[0].push(await timeOnce(() => solve(game, { method })));
    samples[1].push(await timeOnce(() => solveAsync(game, { method })));
  }
  const [plain, inTurns] = samples.map(summarise);
  return { method, n, solve: plain, solveAsync: inTurns, ratio: ratio(inTurns, plain) };
}
