// The races that run unchanged in Node and in a browser: the demo page runs them too.

import { race, type Timing } from "./race.js";
import { solving, summing } from "./rivals.js";
import { pricesOf, SHAPES } from "./shapes.js";

export type Results = Record<string, Record<string, Timing>>;

export function racePortably(onProgress?: (fraction: number) => void): Results {
  const cases = Object.entries({
    "cubic, 1000": solving(1000, "cubic"),
    "quadratic, 10^4": solving({ prices: pricesOf(10000, SHAPES.random) }, "quadratic"),
    "budget, 10^14": solving(1e14, "budget"),
    "series, 200000": summing(200000),
  });
  const results: Results = {};
  for (const [index, [name, rivals]] of cases.entries()) {
    onProgress?.(index / cases.length);
    results[name] = race(rivals);
  }
  return results;
}
