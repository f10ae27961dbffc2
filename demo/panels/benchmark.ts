// The benchmark, as a pair of bars for each case. It has a worker of its own, so that it and the
// game never stop each other.

import { formatTime } from "../../src/tools/race/timing.js";
import { byId, fill, html } from "../dom.js";
import { attempt, CANCELLED, Work } from "../work.js";
import type { Race } from "../worker/main.js";

// One button starts and cancels, so the focus has nowhere to be lost.
const racer = new Work((task) => {
  byId("race").textContent = task ? "Cancel the benchmark" : "Run the benchmark";
  byId("racing").hidden = !task;
  byId<HTMLProgressElement>("race-progress").value = task?.progress ?? 0;
});

export function cancelBenchmark(): void {
  racer.end(CANCELLED);
}

function drawRace({ about, times: { Wasm, fallback } }: Race): HTMLElement {
  const longest = Math.max(Wasm.ms, fallback.ms);
  const row = (title: string, kind: string, ms: number): HTMLElement[] => [
    html("span", {}, title),
    html("i", { class: kind, style: `--share: ${ms / longest}` }),
    html("span", {}, formatTime(ms)),
  ];
  const ratio = fallback.ms / Wasm.ms;
  const speed = html("b", {}, `WebAssembly is ${ratio.toFixed(1)}× as fast.`);
  return html(
    "figure",
    {},
    html("figcaption", {}, `${about} `, speed),
    ...row("WebAssembly", "wasm", Wasm.ms),
    ...row("JavaScript", "script", fallback.ms),
  );
}

byId("race").onclick = ({ detail }): void => {
  if (detail > 1) return;
  if (racer.busy) return void cancelBenchmark();
  byId("old-races").hidden = !byId("races").hasChildNodes();
  attempt(byId("race-note"), async () => {
    fill("races", ...(await racer.ask("Racing", "race", undefined)).map(drawRace));
    byId("old-races").hidden = true;
    racer.end();
  });
};
