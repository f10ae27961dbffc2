// Measures what only a new process shows: the first answer, and the memory that a solve takes.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { type Game, type Options, seriesSum, solve } from "hilo-solver";
import { summarise, type Timing } from "../src/tools/race/timing.js";

const THIS_FILE = fileURLToPath(import.meta.url);

const LOADERS = {
  module: 'await import("hilo-solver")',
  commonjs: 'require("hilo-solver")',
};

/** From before a script loads the library to its first cost. It runs in plain Node, with no tsx. */
export function firstAnswer(n: number, type: keyof typeof LOADERS): Timing {
  const script = `const start = performance.now();
    (${LOADERS[type]}).getMoneyAmount(${n});
    const ms = performance.now() - start;
    console.log(JSON.stringify(ms));`;
  const args = [`--input-type=${type}`, "--eval", script];
  const once = (): number => Number(execFileSync(process.execPath, args, { encoding: "utf8" }));
  return summarise(Array.from({ length: 15 }, once));
}

/** Its time includes compiling the Wasm. `MB` is the growth outside the JavaScript heap. */
export function firstCall(
  name: "solve" | "seriesSum",
  game: Game,
  options: Options,
): { time: Timing; MB: number } {
  const input = JSON.stringify([name, game, options]);
  const args = [...process.execArgv, "--expose-gc", THIS_FILE];
  return JSON.parse(execFileSync(process.execPath, args, { input, encoding: "utf8" }));
}

if (process.argv[1] === THIS_FILE) {
  const [name, game, options] = JSON.parse(readFileSync(0, "utf8"));
  for (let round = 0; round < 2; round++) gc?.(); // the second waits for the first to free its buffers
  const before = process.memoryUsage().external;
  const start = performance.now();
  (name === "solve" ? solve : seriesSum)(game, options);
  const ms = performance.now() - start;
  const MB = (process.memoryUsage().external - before) / 1e6;
  console.log(JSON.stringify({ time: summarise([ms]), MB }));
}
