// Does all the page's work. It keeps nothing between requests, so it can be ended at any moment.

import { type Game, type Solution, solveAsync } from "hilo-solver";
import { racePortably } from "../bench/portable.js";

export type Solved = Omit<Solution, "lower" | "higher" | "play"> & { ms: number };

export type Request = { game: Game } | "race";
export type Reply = { progress: number } | { result: unknown } | { error: string };

async function timedSolve(game: Game, onProgress: (fraction: number) => void): Promise<Solved> {
  await warm;
  const start = performance.now();
  const solution = await solveAsync(game, { onProgress });
  return { ...solution, ms: performance.now() - start };
}

const warm = solveAsync(10); // compiles the Wasm, so that no time on the page includes that

addEventListener("message", async ({ data, ports: [port] }: MessageEvent<Request>) => {
  const reply = (message: Reply): void => port.postMessage(message);
  const onProgress = (progress: number): void => reply({ progress });
  try {
    const result = data === "race" ? racePortably(onProgress) : timedSolve(data.game, onProgress);
    reply({ result: await result });
  } catch (error) {
    reply({ error: (error as Error).message });
  }
});
