// hilo series: the costs of 1..1 to 1..n, as lines or as their sum.

import { type Options, series } from "../index.js";
import { print, withProgress } from "./terminal.js";

/** No cost in a series reaches 2^34, so the sum of a chunk is exact. */
const CHUNK = 4096;

export async function printSeries(n: number, options: Options): Promise<void> {
  await withProgress(async (onProgress) => {
    let m = 0;
    for (const chunk of chunksOf(series(n, options))) {
      await print(chunk.map((cost) => `${++m} ${cost}\n`).join(""));
      if (!process.stdout.isTTY) onProgress(m / n);
    }
  });
}

export async function printSum(n: number, options: Options): Promise<void> {
  const total = await withProgress(async (onProgress) => {
    let m = 0;
    let sum = 0n;
    for (const chunk of chunksOf(series(n, options))) {
      sum += BigInt(chunk.reduce((a, b) => a + b));
      m += chunk.length;
      onProgress(m / n);
    }
    return sum;
  });
  await print(`${total}\n`);
}

function* chunksOf(costs: Iterable<number>): Generator<number[]> {
  let chunk: number[] = [];
  for (const cost of costs) {
    if (chunk.push(cost) < CHUNK) continue;
    yield chunk;
    chunk = [];
  }
  if (chunk.length > 0) yield chunk;
}
