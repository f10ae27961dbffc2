// Does all the page's work, and answers in words and figures that are ready to draw.

import { solve } from "../../src/index.js";
import type { Move, Play, Setup } from "../state.js";
import { lapsedIn } from "./choices.js";
import { explain } from "./errors.js";
import { latestFit } from "./fit.js";
import { asFormerly } from "./former.js";
import { pictureOf } from "./payments.js";
import { runRaces } from "./race.js";
import { readGame } from "./read.js";
import { Strategy, type Watch } from "./strategy.js";
import { solvedView, stepView, turnView } from "./views.js";

// This compiles the Wasm, so that no time on the page includes that.
solve(10);

/** Of the game that was read last. */
let strategy: Strategy;
let controller = new AbortController();

const JOBS = {
  /** With no `fit`, there is no game to solve. */
  read({ given, plays }: { given: Setup; plays: Play[] }) {
    const lapsed = lapsedIn(given);
    const former = lapsed ? {} : asFormerly(given);
    const changes = lapsed ?? former.changes;
    const setup = { ...given, ...changes };
    const { game, summary, remark = former.remark } = readGame(setup);
    if (game) strategy = new Strategy(game);
    const hasLapsed = Object.keys(lapsed ?? {}).some((field) => field !== "chosen");
    return { summary, remark, changes, hasLapsed, fit: game && latestFit(plays, setup, game) };
  },
  solve: (_: undefined, watch: Watch) => solvedView(strategy, watch),
  turn: (moves: Move[], watch: Watch) => turnView(strategy, moves, watch),
  step: (moves: Move[], watch: Watch) => stepView(strategy, moves, watch),
  picture: (_: undefined, watch: Watch) => pictureOf(strategy, watch),
  race: (_: undefined, { onProgress }: Watch) => runRaces(onProgress),
};

export type Jobs = typeof JOBS;
export type Request = { job: keyof Jobs; input: unknown } | "cancel";
export type Reply = { progress: number } | { result: unknown } | { error: string };

addEventListener("message", async ({ data, ports: [port] }: MessageEvent<Request>) => {
  if (data === "cancel") {
    controller.abort();
    controller = new AbortController();
    return;
  }
  const reply = (message: Reply): void => port.postMessage(message);
  const onProgress = (progress: number): void => reply({ progress });
  const watch = { signal: controller.signal, onProgress };
  try {
    reply({ result: await JOBS[data.job](data.input as never, watch) });
  } catch (error) {
    reply({ error: explain(error as Error, strategy?.words.game) });
  }
});
