// The cost, and the guess to make first.

import { formatTime } from "../../src/tools/race/timing.js";
import { byId, copy, fill, fillToFit } from "../dom.js";
import type { SolvedView } from "../worker/views.js";

export function drawAnswer({ goal, cost, guess, plain, ms }: SolvedView): void {
  fill("goal", goal);
  fillToFit("cost", cost);
  fillToFit("guess", guess);
  fill("announcement", `${goal}: ${cost}. First guess: ${guess}.`);
  fill("time", `Solved in ${ms < 1 ? "under 1 ms" : formatTime(ms)}.`);
  byId("copy-cost").onclick = (): Promise<void> => copy(plain.cost, "cost", "copy-note");
  byId("copy-guess").onclick = (): Promise<void> => copy(plain.guess, "guess", "copy-note");
}
