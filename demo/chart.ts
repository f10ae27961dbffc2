// The benchmark's results, as a pair of bars for each case.

import type { Results } from "../bench/portable.js";
import { formatTime } from "../bench/report.js";
import { byId, html } from "./dom.js";

export function drawChart(results: Results): void {
  const figures = Object.entries(results).map(([name, times]) => {
    const { Wasm, fallback } = times;
    const longest = Math.max(Wasm.ms, fallback.ms);
    const bars = Object.entries(times).flatMap(([rival, { ms }]) => [
      html("span", {}, rival),
      html("div", { class: `bar ${rival}`, style: `width: ${(100 * ms) / longest}%` }),
      html("span", {}, formatTime(ms)),
    ]);
    const speed = `Wasm is ${(fallback.ms / Wasm.ms).toFixed(1)}× as fast`;
    return html("figure", {}, html("figcaption", {}, html("b", {}, name), ` ${speed}`), ...bars);
  });
  byId("chart").replaceChildren(...figures);
}
