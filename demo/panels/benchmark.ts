// The benchmark. It has a worker of its own, so that it and the game never stop each other.

import { toSvg } from "../../src/tools/race/chart.js";
import {
  inMarkdown,
  paragraphs,
  type Table,
  textsOf,
  toMarkdown,
} from "../../src/tools/race/table.js";
import { button, byId, copy, fill, html } from "../dom.js";
import { attempt, CANCELLED, Work } from "../work.js";
import type { Races } from "../worker/race.js";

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

function drawRaces({ headline, sizes, cases }: Races): void {
  const host = `${navigator.userAgent}, ${navigator.hardwareConcurrency} cores`;
  const lines = paragraphs([inMarkdown(host)], [headline], toMarkdown(sizes), toMarkdown(cases));
  fill(
    "races",
    html("p", {}, headline),
    drawChart(sizes),
    ...[sizes, cases].flatMap(drawTable),
    button("Copy as Markdown", () => copy(`${lines.join("\n")}\n`, "tables", "races-copied")),
    html("div", { id: "races-copied", class: "note" }),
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
function drawTable(table: Table): HTMLElement[] {
  const { title, left = 0, notes = [] } = table;
  const rows = textsOf(table).map((texts, row) => {
    const cells = texts.map((text, column) =>
      html(row === 0 ? "th" : "td", { class: column < left ? "words" : "" }, text),
    );
    return html("tr", {}, ...cells);
  });
  return [
    html("h3", {}, title),
    html("div", { role: "region", "aria-label": title, tabindex: 0 }, html("table", {}, ...rows)),
    html("p", { class: "hint" }, notes.join(" ")),
  ];
}

byId("race").onclick = ({ detail }): void => {
  if (detail > 1) return;
  if (racer.busy) return void cancelBenchmark();
  fill("races");
  attempt(byId("race-note"), async () => {
    drawRaces(await racer.ask("Racing", "race", undefined));
    racer.end();
  });
};
