// The benchmark: a chart and a table over sizes, and a pair of bars for each other case. It has a
// worker of its own, so that it and the game never stop each other.

import { toSvg } from "../../src/tools/race/chart.js";
import {
  inMarkdown,
  paragraphs,
  type Table,
  textsOf,
  toMarkdown,
} from "../../src/tools/race/table.js";
import { formatRatio, formatTime } from "../../src/tools/race/timing.js";
import { button, byId, fill, html } from "../dom.js";
import { attempt, CANCELLED, Work } from "../work.js";
import type { Case, Races } from "../worker/race.js";

const MOST_CHART_WIDTH = 720;

// One button starts and cancels, so the focus has nowhere to be lost.
const racer = new Work((task) => {
  byId("race").textContent = task ? "Cancel the benchmark" : "Run the benchmark";
  byId("racing").hidden = !task;
  byId<HTMLProgressElement>("race-progress").value = task?.progress ?? 0;
});

export function cancelBenchmark(): void {
  racer.end(CANCELLED);
}

function drawRaces(races: Races): void {
  const { headline, sizes, cases } = races;
  const notesOf = ({ notes = [] }: Table): HTMLElement =>
    html("p", { class: "hint" }, notes.join(" "));
  fill(
    "races",
    html("h3", {}, sizes.title),
    html("p", {}, headline),
    drawChart(sizes),
    drawTable(sizes),
    notesOf(sizes),
    html("h3", {}, cases.title),
    ...cases.rows.map(drawBars),
    notesOf(cases),
    drawCopying(races),
  );
}

function drawChart({ rows }: Table): HTMLElement {
  const width = Math.min(MOST_CHART_WIDTH, byId("benchmark").clientWidth);
  const label = "The times of the table below, against n";
  const chart = html("div", { role: "img", "aria-label": label });
  chart.innerHTML = toSvg({ rows, by: "n", captions: [], width });
  return chart;
}

/** In a frame that scrolls on a narrow screen. */
function drawTable(table: Table): HTMLElement {
  const rows = textsOf(table).map((texts, index) =>
    html("tr", {}, ...texts.map((text) => html(index === 0 ? "th" : "td", {}, text))),
  );
  const frame = { role: "region", "aria-label": table.title, tabindex: 0 };
  return html("div", frame, html("table", {}, ...rows));
}

function drawBars({ case: about, Wasm, fallback, "vs fallback": ratio }: Case): HTMLElement {
  const longest = Math.max(Wasm.ms, fallback.ms);
  const row = (title: string, kind: string, ms: number): HTMLElement[] => [
    html("span", {}, title),
    html("i", { class: kind, style: `--share: ${ms / longest}` }),
    html("span", {}, formatTime(ms)),
  ];
  const speed = html("b", {}, `WebAssembly is ${formatRatio(ratio)} as fast.`);
  return html(
    "figure",
    {},
    html("figcaption", {}, `${about} `, speed),
    ...row("WebAssembly", "wasm", Wasm.ms),
    ...row("JavaScript", "script", fallback.ms),
  );
}

function drawCopying({ headline, sizes, cases }: Races): HTMLElement {
  const host = `${navigator.userAgent}, ${navigator.hardwareConcurrency} cores`;
  const tables = [sizes, cases].map(toMarkdown);
  const text = `${paragraphs([inMarkdown(host)], [headline], ...tables).join("\n")}\n`;
  const note = html("div", { class: "note" });
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      fill(note, "Copied the tables.");
    } catch {
      const shown = html("pre", {}, text);
      fill(note, "The browser would not copy the tables, so they are selected for you.", shown);
      getSelection()?.selectAllChildren(shown);
    }
  };
  return html("div", {}, button("Copy as Markdown", copy), note);
}

byId("race").onclick = ({ detail }): void => {
  if (detail > 1) return;
  if (racer.busy) return void cancelBenchmark();
  byId("old-races").hidden = !byId("races").hasChildNodes();
  attempt(byId("race-note"), async () => {
    drawRaces(await racer.ask("Racing", "race", undefined));
    byId("old-races").hidden = true;
    racer.end();
  });
};
