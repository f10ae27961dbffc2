// The cost, and the guess to make first.

import { formatTime } from "../../src/race/timing.js";
import { breakable, byId, fill, html } from "../dom.js";
import type { Solved } from "../worker/views.js";

/** More characters than this are set in smaller type. */
const MOST_LARGE = 20;

export function drawAnswer({ average, unit, step: { title, next }, ms }: Solved): void {
  const cost = next?.cost ?? "";
  const goal = average ? "Least average payment" : "Least payment that guarantees a win";
  fill("goal", goal);
  fill("cost", ...breakable(cost), unit && html("small", {}, ` ${unit}`));
  fill("guess", ...breakable(title));
  fill("announcement", `${goal}: ${cost}. First guess: ${title}.`);
  fill("time", `Solved in ${ms < 1 ? "under 1 ms" : formatTime(ms)}.`);
  byId("cost").classList.toggle("long", cost.length > MOST_LARGE);
  byId("solved").classList.toggle("long-names", title.length > MOST_LARGE);
}
