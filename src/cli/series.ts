// hilo series: the costs of 1..1 to 1..n, as lines or as their sum.

import { type Options, series, seriesSumAsync } from "../index.js";
import { print, withProgress } from "./terminal.js";

const LINES_A_WRITE = 4096;

export async function printSeries(n: number, options: Options): Promise<void> {
  await withProgress(async (onProgress) => {
    let m = 0;
    let lines = "";
    for (const cost of series(n, options)) {
      lines += `${++m} ${cost}\n`;
      if (m % LINES_A_WRITE !== 0 && m < n) continue;
      await print(lines);
      lines = "";
      if (!process.stdout.isTTY) onProgress(m / n);
    }
  });
}

export async function printSum(n: number, options: Options): Promise<void> {
  const sum = await withProgress((onProgress) => seriesSumAsync(n, { ...options, onProgress }));
  await print(`${sum}\n`);
}
