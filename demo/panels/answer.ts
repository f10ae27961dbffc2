// The cost, and the guess to make first.

import { formatTime } from "../../src/tools/race/timing.js";
import { breakable, byId, fill } from "../dom.js";
import type { SolvedView } from "../worker/views.js";

/** More characters than this are set in smaller type. */
const MOST_LARGE = 28;
const MOST_LARGE_ASKED = 40;

export function drawAnswer({ goal, cost, guess, plain, longestQuestion, ms }: SolvedView): void {
  fill("goal", goal);
  fill("cost", ...breakable(cost));
  fill("guess", ...breakable(guess));
  fill("announcement", `${goal}: ${cost}. First guess: ${guess}.`);
  fill("time", `Solved in ${ms < 1 ? "under 1 ms" : formatTime(ms)}.`);
  byId("cost").classList.toggle("long", cost.length > MOST_LARGE);
  byId("asking").dataset.longest = longestQuestion;
  document.body.classList.toggle("long-names", longestQuestion.length > MOST_LARGE_ASKED);
  offerCopy("cost", plain.cost);
  offerCopy("guess", plain.guess);
}

function offerCopy(id: "cost" | "guess", text: string): void {
  byId(`copy-${id}`).onclick = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      fill("copy-note", `Copied the ${id}.`);
    } catch {
      getSelection()?.selectAllChildren(byId(id));
      fill("copy-note", `The browser would not copy the ${id}, so it is selected for you.`);
    }
  };
}
