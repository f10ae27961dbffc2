// One trial of the library, the same on every host. It reads no clock.

import * as library from "../../src/index.js";

/** This runs as text on the host, so it can use nothing outside itself. */
async function probe(hilo) {
  const solved = await hilo.solveAsync(2000, { method: "cubic" });

  // If each of these had a turn before any timer, there would be 100 turns or more.
  let turns = 0;
  const options = { method: "cubic", signal: AbortSignal.timeout(50), onProgress: () => turns++ };
  const calls = Array.from({ length: 100 }, () => hilo.solveAsync(4000, options));
  const endings = await Promise.allSettled(calls);

  return JSON.stringify({
    exports: Object.keys(hilo).sort(),
    costs: [solved.cost, hilo.solve(1e12).cost, (await hilo.solveAsync(10)).cost],
    backend: solved.backend,
    endings: [...new Set(endings.map(({ reason }) => reason?.name))],
    turnsShared: turns < 100,
  });
}

/** An expression that tries the library in the variable `hilo`, and gives a string of JSON. */
export const PROBE = `await (${probe})(hilo)`;

export const EXPECTED = {
  exports: Object.keys(library).sort(),
  costs: [15420, 34725750935589, 16],
  backend: "wasm",
  endings: ["TimeoutError"],
  turnsShared: true,
};
