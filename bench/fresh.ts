// Measures what only a new process shows: the first answer, and the memory that a solve takes.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { type Game, type Options, seriesSum, solve } from "hilo-solver";
import { summarise, type Timing } from "../src/tools/race/timing.js";

const THIS_FILE = fileURLToPath(import.meta.url);

type FunctionName = "solve" | "seriesSum";

export interface FreshRun {
  /** Each call's time. The first includes compiling the Wasm. */
  times: number[];
  /** The growth of memory outside the JavaScript heap during the first call. */
  bytes: number;
}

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

export function inFreshProcess(
  name: FunctionName,
  game: Game,
  options: Options,
  calls: number,
): FreshRun {
  const input = JSON.stringify([name, game, options, calls]);
  const args = [...process.execArgv, "--expose-gc", THIS_FILE];
  return JSON.parse(execFileSync(process.execPath, args, { input, encoding: "utf8" }));
}

function measure(name: FunctionName, game: Game, options: Options, calls: number): FreshRun {
  const run: FreshRun = { times: [], bytes: 0 };
  for (let round = 0; round < 2; round++) gc?.(); // the second waits for the first to free its buffers
  const before = process.memoryUsage().external;
  for (let call = 0; call < calls; call++) {
    const start = performance.now();
    if (name === "solve") solve(game, options);
    else seriesSum(game as number, options);
    run.times.push(performance.now() - start);
    if (call === 0) run.bytes = process.memoryUsage().external - before;
  }
  return run;
}

if (process.argv[1] === THIS_FILE) {
  const [name, game, options, calls] = JSON.parse(readFileSync(0, "utf8"));
  console.log(JSON.stringify(measure(name, game, options, calls)));
}
