// Three charts over the same secrets: what each pays, which strategy pays less, and its price.
// Along each, column i runs from i to i + 1.

import * as Plot from "@observablehq/plot";
import { html } from "../dom.js";
import type { PictureColumn } from "../worker/columns.js";
import type { Picture } from "../worker/payments.js";

/** Pixels: the room for the numbers up an axis, for a letter, and before a line's label. */
const AXIS = 44;
const LETTER = 7.2;
const LABEL_GAP = 8;

/** The strategy is a small dot on bisection's large one, so both show where they coincide. */
const SERIES = [
  { key: "plain", fill: "var(--rival-fill)", ink: "var(--rival)", size: 2.1 },
  { key: "best", fill: "var(--accent)", ink: "var(--accent)", size: 1 },
] as const;
const [PLAIN, BEST] = SERIES;

const COMPACT = new Intl.NumberFormat("en-US", {
  notation: "compact",
  maximumSignificantDigits: 3,
});

/** The worst or the average of a series. */
interface Level {
  key: string;
  ink: string;
  goal: string;
  value: number;
  label: string;
  labelAt: number;
}

interface Chart {
  id: string;
  title: string;
  /** What the marks mean, by the class that colours the words. */
  legend?: Record<string, string>;
  height: number;
  marks: Plot.Markish[];
}

/** The `margins` are the pixels on each side of the columns. */
export function chartsOf(
  picture: Picture,
  width: number,
): { charts: Element[]; margins: number[] } {
  const { columns, unit } = picture;
  const levels = levelsOf(picture, width / 4 / LETTER);
  const marginRight = roomFor(levels.map(({ label }) => label)) + LABEL_GAP;
  const pitch = (width - AXIS - marginRight) / columns.length;
  const ticks = ticksOf(columns, pitch);

  const draw = ({ id, title, legend = {}, height, marks }: Chart): Element => {
    const keys = Object.entries(legend).map(([kind, text]) => html("span", { class: kind }, text));
    const names = Plot.axisX(ticks, { x: (i) => i + 0.5, text: (i) => columns[i].name });
    const plot = Plot.plot({
      width,
      height,
      marginTop: 10,
      marginBottom: 22,
      marginLeft: AXIS,
      marginRight,
      style: { fontSize: "12px", overflow: "visible" },
      x: { domain: [0, columns.length] },
      y: { grid: true, nice: height / 40, ticks: height / 40, zero: true, label: null, tickFormat },
      marks: [names, Plot.ruleY([0]), ...marks],
    });
    return html("div", { id }, html("h3", {}, unit ? `${title} (${unit})` : title, ...keys), plot);
  };
  const charts = [paid(columns, pitch, levels), saved(columns, pitch), priced(columns, pitch)].map(
    draw,
  );
  return { charts, margins: [AXIS, marginRight] };
}

function paid(columns: PictureColumn[], pitch: number, levels: Level[]): Chart {
  const x = (_: PictureColumn, index: number): number => index + 0.5;
  const radius = Math.min(4, Math.max(1.6, pitch / 5));
  const gaps = Plot.ruleX(columns, {
    x,
    y1: "best",
    y2: "plain",
    stroke: ({ best, plain }) => (best < plain ? BEST : PLAIN).fill,
    strokeWidth: Math.min(pitch, 2 * radius),
    strokeOpacity: 0.2,
  });
  const dots = SERIES.map(({ key, fill, size }) =>
    Plot.dot(columns, { className: key, x, y: key, r: radius * size, fill }),
  );

  // The two series' dashes alternate, so that neither line hides the other.
  const lines = levels.map(({ key, ink, goal, value }) =>
    Plot.ruleY([value], {
      className: `${key}-${goal}`,
      stroke: ink,
      strokeWidth: goal === "average" ? 2 : 1,
      strokeDasharray: "6 6",
      strokeDashoffset: key === "best" ? 0 : 6,
    }),
  );
  const labels = Plot.text(levels, {
    className: "levels",
    text: "label",
    y: "labelAt",
    fill: "ink",
    frameAnchor: "right",
    textAnchor: "start",
    dx: LABEL_GAP,
    fontWeight: 600,
  });
  // Where all is free, the labels alone would set the scale, and lie far from their lines.
  const top = Plot.ruleY([levels[0].value || 1], { stroke: "none" });
  const marks = [gaps, dots, lines, labels, top];
  return { id: "paid", title: "Paid to find each secret", height: 260, marks };
}

/** From the highest down. A label is pushed beneath the one above, and has its figure if it fits. */
function levelsOf(picture: Picture, letters: number): Level[] {
  const totals = SERIES.flatMap(({ key, ink }) =>
    Object.entries(picture[key]).map(([goal, total]) => ({ key, ink, goal, ...total })),
  ).sort((a, b) => b.value - a.value);
  const fits = totals.every(({ goal, text }) => `${goal} ${text}`.length <= letters);
  const spacing = (totals[0].value || 1) / 12;
  let labelAt = Infinity;
  return totals.map(({ text, ...level }, index) => {
    const lowest = (totals.length - 1 - index) * spacing; // which leaves room for the rest
    labelAt = Math.max(lowest, Math.min(level.value, labelAt - spacing));
    return { ...level, label: fits ? `${level.goal} ${text}` : level.goal, labelAt };
  });
}

function saved(columns: PictureColumn[], pitch: number): Chart {
  const chart = { id: "saved", title: "Who pays less, and by how much" };
  if (columns.every(({ bestSaves, plainSaves }) => bestSaves + plainSaves === 0)) {
    return { ...chart, legend: { same: "neither, for any secret" }, height: 50, marks: [] };
  }
  return {
    ...chart,
    legend: { best: "↑ this strategy", plain: "↓ bisection" },
    height: 140,
    marks: [
      bars(columns, pitch, { className: "best", fill: BEST.fill, y2: "bestSaves" }),
      bars(columns, pitch, { className: "plain", fill: PLAIN.fill, y2: (c) => -c.plainSaves }),
    ],
  };
}

function priced(columns: PictureColumn[], pitch: number): Chart {
  const passes = bars(columns, pitch, { className: "pass", fill: "var(--line)", y2: "pass" });
  const chart = { id: "priced", title: "Its price as a guess", height: 90, marks: [passes] };
  if (columns.every(({ pass, fail }) => pass === fail)) return chart;
  const fails = Plot.ruleY(columns, {
    className: "fail",
    ...spanOf(pitch),
    y: "fail",
    stroke: "var(--text)",
    strokeWidth: 2,
  });
  return { ...chart, legend: { pass: "▮ to pass", fail: "— to fail" }, marks: [passes, fails] };
}

function bars(columns: PictureColumn[], pitch: number, options: Plot.RectOptions): Plot.Markish {
  return Plot.rect(columns, { ...spanOf(pitch), y1: 0, shapeRendering: "crispEdges", ...options });
}

/** Columns stand apart where there is room. */
function spanOf(
  pitch: number,
): Record<"x1" | "x2", (column: PictureColumn, index: number) => number> {
  const gap = pitch > 8 ? 0.1 : 0;
  return { x1: (_, index) => index + gap, x2: (_, index) => index + 1 - gap };
}

/** As many names as fit, a round number of columns apart. */
function ticksOf(columns: PictureColumn[], pitch: number): number[] {
  const room = roomFor(columns.map(({ name }) => name));
  const stride = [1, 2, 5, 10, 20, 25, 50, 100].find((step) => step * pitch >= room);
  return [...columns.keys()].filter((index) => (index + 1) % (stride ?? columns.length) === 0);
}

function roomFor(texts: string[]): number {
  return LETTER * (Math.max(...texts.map(({ length }) => length)) + 1);
}

/** With no sign: below the line is what the other strategy saves. */
function tickFormat(value: number): string {
  const size = Math.abs(value);
  return size > 0 && (size < 1e-3 || size >= 1e15) ? size.toExponential(1) : COMPACT.format(size);
}
