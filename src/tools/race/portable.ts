// The races that run unchanged in Node and in a browser. The library is an argument, so that the
// benchmark can time a build of it where the page times its source.

import type * as entry from "../../index.js";
import type { Game, Method } from "../../index.js";
import { onBothBackends, type Pair, race } from "./race.js";
import { SHAPES, samplePrices } from "./shapes.js";
import type { Timing } from "./timing.js";

type Library = Pick<typeof entry, "solve" | "series">;

type Results = Record<string, Record<string, Timing>>;

export const CASES: Record<string, { about: string; rivals(library: Library): Pair }> = {
  "cubic, 1000": {
    about: "The game 1..1,000, by the O(n³) core, on 16-bit lanes.",
    rivals: (library) => solving(library, 1000, "cubic"),
  },
  "quadratic, 10^4": {
    about: "A list of 10,000 random prices.",
    rivals: (library) =>
      solving(library, { prices: samplePrices(10000, SHAPES.random) }, "quadratic"),
  },
  "ladder, 10^14": {
    about: "The game 1..10^14, with no table at all.",
    rivals: (library) => solving(library, 1e14, "ladder"),
  },
  "series, 200000": {
    about: "Every game from 1..1 to 1..200,000, as in Project Euler 328.",
    rivals: ({ series }) =>
      onBothBackends((backend) => {
        let sum = 0;
        for (const cost of series(200000, { backend })) sum += cost;
        return sum;
      }),
  },
};

function solving({ solve }: Library, game: Game, method: Method): Pair {
  return onBothBackends((backend) => solve(game, { method, backend }).cost);
}

export function racePortably(library: Library, onProgress?: (fraction: number) => void): Results {
  const cases = Object.entries(CASES);
  const results: Results = {};
  for (const [index, [name, { rivals }]] of cases.entries()) {
    onProgress?.(index / cases.length);
    results[name] = race(rivals(library));
  }
  return results;
}
