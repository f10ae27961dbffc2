// The cost, and the guess to make first.

import { formatTime } from "../../src/tools/race/timing.js";
import { breakable, byId, fill } from "../dom.js";
import type { SolvedView } from "../worker/views.js";

/** More characters than this are set in smaller type. */
const MOST_LARGE = 28;

export function drawAnswer({ goal, cost, guess, longestQuestion, ms }: SolvedView): void {
  fill("goal", goal);
  fill("cost", ...breakable(cost));
  fill("guess", ...breakable(guess));
  fill("announcement", `${goal}: ${cost}. First guess: ${guess}.`);
  fill("time", `Solved in ${ms < 1 ? "under 1 ms" : formatTime(ms)}.`);
  byId("cost").classList.toggle("long", cost.length > MOST_LARGE);
  byId("asking").dataset.longest = longestQuestion;
  document.body.classList.toggle("long-names", longestQuestion.length > MOST_LARGE);
}
