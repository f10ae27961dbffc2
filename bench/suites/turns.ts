// What turns cost, and how long an abort waits behind overlapping calls.

import { type Game, type Options, solve, solveAsync } from "hilo-solver";
import { ROUNDS } from "../../src/tools/race/race.js";
import { SHAPES, samplePrices } from "../../src/tools/race/shapes.js";
import { summarise } from "../../src/tools/race/timing.js";
import { type ResultTable, type Row, ratio, timeOnce } from "../suite.js";

const ABORT_MS = 50;

export async function* turns(sizes?: number[]): AsyncIterable<ResultTable> {
  const single: Row[] = [];
  for (const n of sizes ?? [4000]) {
    single.push(await oneCall(n, n, "cubic"));
    single.push(await oneCall(n, { prices: samplePrices(n, SHAPES.V) }, "quadratic"));
  }
  yield { title: "One call, straight through and in turns", rows: single };
  if (sizes) return;

  const overlapping: Row[] = [];
  for (const calls of [1, 100, 1000]) overlapping.push(await abort(calls));
  yield { title: `Overlapping calls, aborted by a ${ABORT_MS} ms timer`, rows: overlapping };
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

async function abort(calls: number): Promise<Row> {
  const start = (): Promise<unknown> => {
    const options = { method: "cubic", signal: AbortSignal.timeout(ABORT_MS) } as const;
    return Promise.allSettled(Array.from({ length: calls }, () => solveAsync(4000, options)));
  };
  const samples: number[] = [];
  for (let round = 0; round < ROUNDS; round++) samples.push(await timeOnce(start));
  return { calls, "all have stopped": summarise(samples) };
}
