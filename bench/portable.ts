// The races that run unchanged in Node and in a browser: the demo page runs them too.

import { type Rival, race } from "../src/tools/race/race.js";
import { pricesOf, SHAPES } from "../src/tools/race/shapes.js";
import type { Timing } from "../src/tools/race/timing.js";
import { solving, summing } from "./rivals.js";

export type Results = Record<string, Record<string, Timing>>;

export const CASES: Record<string, { about: string; rivals(): Record<string, Rival> }> = {
  "cubic, 1000": {
    about: "The game 1..1,000, trying every guess in every range.",
    rivals: () => solving(1000, "cubic"),
  },
  "quadratic, 10^4": {
    about: "A list of 10,000 random prices.",
    rivals: () => solving({ prices: pricesOf(10000, SHAPES.random) }, "quadratic"),
  },
  "ladder, 10^14": {
    about: "The game 1..10^14, with no table at all.",
    rivals: () => solving(1e14, "ladder"),
  },
  "series, 200000": {
    about: "Every game from 1..1 to 1..200,000, as in Project Euler 328.",
    rivals: () => summing(200000),
  },
};

export function racePortably(onProgress?: (fraction: number) => void): Results {
  const cases = Object.entries(CASES);
  const results: Results = {};
  for (const [index, [name, { rivals }]] of cases.entries()) {
    onProgress?.(index / cases.length);
    results[name] = race(rivals());
  }
  return results;
}
