// What each secret pays: the totals, the charts, and a pointer that reads out one column.

import { byId, fill, fillToFit } from "../dom.js";
import type { Picture } from "../worker/payments.js";
import { chartsOf } from "./charts.js";

const plot = byId("plot");

/** Lies unseen over the charts, and lets keys and screen readers walk along them. */
const slider = byId<HTMLInputElement>("secret");

/** While it has columns to show. */
let shown: Picture | undefined;
let drawnWidth = 0;
let candidates = [0, Infinity];

export function clearPicture(): void {
  shown = undefined;
  byId("totals").hidden = byId("figure").hidden = true;
}

export function drawPicture(picture: Picture): void {
  const { columns } = picture;
  fill("saving", picture.saving);
  for (const series of ["best", "plain"] as const) {
    for (const goal of ["worst", "average"] as const) {
      fillToFit(`${series}-${goal}`, picture[series][goal]?.text ?? "not worked out");
    }
  }
  fill("picture-note", picture.omitted);
  byId("totals").hidden = false;
  if (columns.length === 0) return;

  shown = picture;
  byId("figure").hidden = false;
  drawCharts();
  const width = columns[0].last + 1;
  fill("grouping", width > 1 && `Each column shows the highest of ${width} neighbouring secrets.`);
  slider.max = String(columns.length - 1);
  plot.style.setProperty("--columns", String(columns.length));
  point(columns.findIndex((column) => column.plain === picture.plain.worst?.value));
  markCandidates(candidates);
}

/** Fades the secrets that the play has ruled out. */
export function markCandidates(range: number[]): void {
  candidates = range;
  const columns = shown?.columns ?? [];
  plot.style.setProperty("--below", String(columns.filter(({ last }) => last < range[0]).length));
  plot.style.setProperty("--above", String(columns.filter(({ first }) => first > range[1]).length));
}

function drawCharts(): void {
  drawnWidth = plot.clientWidth;
  if (!shown || drawnWidth === 0) return;
  const { charts, margins } = chartsOf(shown, drawnWidth);
  fill("charts", ...charts);
  plot.style.setProperty("--margins", `${margins[0]}px ${margins[1]}px`);
}

function point(wanted: number): void {
  slider.valueAsNumber = wanted; // which keeps it within the ends
  slider.ariaValueText = shown?.columns[slider.valueAsNumber].readout ?? "";
  fill("readout", slider.ariaValueText);
  plot.style.setProperty("--pointed", slider.value);
}

slider.oninput = (): void => point(slider.valueAsNumber);
plot.onpointermove = plot.onpointerdown = ({ clientX }): void => {
  const { left, width } = byId("overlay").getBoundingClientRect();
  point(Math.floor(((clientX - left) / width) * (Number(slider.max) + 1)));
};

// In the next frame, as new charts may change the size that is being observed.
new ResizeObserver(() => {
  if (plot.clientWidth !== drawnWidth) requestAnimationFrame(drawCharts);
}).observe(plot);
