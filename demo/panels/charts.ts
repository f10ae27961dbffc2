// Three charts over the same secrets: what each pays, which strategy pays less, and its price.
// Along each, column i runs from i to i + 1.

import * as Plot from "@observablehq/plot";
import { html } from "../dom.js";
import type { PictureColumn } from "../worker/columns.js";
import type { Picture } from "../worker/payments.js";

/** Pixels: the room for the numbers up an axis, for a letter, a line of text and before a label. */
const AXIS = 44;
const LETTER = 7.2;
const LINE = 13.5;
const LABEL_GAP = 12;
const MARGIN_TOP = 10;
const MARGIN_BOTTOM = 22;

/** A line's label has room for a figure of so many characters. */
const MOST_IN_FIGURE = 8;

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

interface Chart {
  id: string;
  title: string;
  /** What the marks mean, by the class that colours the words. */
  legend?: Record<string, string>;
  height: number;
  /** Of the upright axis, where the marks must not set it. */
  domain?: number[];
  marks: Plot.Markish[];
}

/** The line for the worst or the average of one strategy. */
interface Level {
  series: (typeof SERIES)[number];
  goal: string;
  value: number;
  label: string;
}

/** The `margins` are the pixels on each side of the columns. */
export function chartsOf(
  picture: Picture,
  width: number,
): { charts: Element[]; margins: number[] } {
  const { columns, unit } = picture;
  const levels = levelsOf(picture);
  const marginRight = roomFor(levels.map(({ label }) => label)) + LABEL_GAP;
  const pitch = (width - AXIS - marginRight) / columns.length;
  const ticks = ticksOf(columns, pitch);

  const draw = ({ id, title, legend = {}, height, domain, marks }: Chart): Element => {
    const keys = Object.entries(legend).map(([kind, text]) => html("span", { class: kind }, text));
    const names = Plot.axisX(ticks, { x: (i) => i + 0.5, text: (i) => columns[i].name });
    const plot = Plot.plot({
      width,
      height,
      marginTop: MARGIN_TOP,
      marginBottom: MARGIN_BOTTOM,
      marginLeft: AXIS,
      marginRight,
      style: { fontSize: "12px", overflow: "visible" },
      x: { domain: [0, columns.length] },
      y: { ...yOf(height), domain },
      marks: [names, Plot.ruleY([0]), ...marks],
    });
    return html("div", { id }, html("h3", {}, unit ? `${title} (${unit})` : title, ...keys), plot);
  };
  const charts = [paid(columns, pitch, levels), saved(columns, pitch), priced(columns, pitch)].map(
    draw,
  );
  return { charts, margins: [AXIS, marginRight] };
}

/** From the highest down. A long figure is rounded, as the table above has it in full. */
function levelsOf(picture: Picture): Level[] {
  const levels = SERIES.flatMap((series) =>
    Object.entries(picture[series.key]).map(([goal, { value, figure }]) => {
      const short = figure.length > MOST_IN_FIGURE ? tickFormat(value) : figure;
      return { series, goal, value, label: `${goal === "average" ? "avg" : goal} ${short}` };
    }),
  );
  return levels.sort((a, b) => b.value - a.value);
}

function yOf(height: number): Plot.ScaleOptions {
  return { grid: true, nice: height / 40, ticks: height / 40, zero: true, label: null, tickFormat };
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

  const height = 260;
  const domain = [0, levels[0].value || 1]; // where all is free, there is still a scale
  const range = [height - MARGIN_BOTTOM, MARGIN_TOP];
  const y = Plot.scale({ y: { ...yOf(height), domain, range } });
  const marks = [gaps, dots, levelMarks(levels, y, columns.length, pitch)];
  const legend = { pale: "pale: the gap, coloured for who pays less" };
  return { id: "paid", title: "Paid to find each secret", legend, height, domain, marks };
}

/** Each level's line, its label, and a stroke from the one to the other. */
function levelMarks(levels: Level[], y: Plot.Scale, end: number, pitch: number): Plot.Markish[] {
  const inkOf = ({ series }: Level): string => series.ink;
  // The two series' dashes alternate, so that neither line hides the other.
  const lines = levels.map(({ series, goal, value }) =>
    Plot.ruleY([value], {
      className: `${series.key}-${goal}`,
      stroke: series.ink,
      strokeWidth: goal === "average" ? 2 : 1,
      strokeDasharray: "6 6",
      strokeDashoffset: series === BEST ? 0 : 6,
    }),
  );

  // The labels stand a line apart, and none below the axis.
  let pixel = -Infinity;
  const heights = levels.map(({ value }, index) => {
    const floor = y.apply(0) - (levels.length - 1 - index) * LINE;
    pixel = Math.min(Math.max(y.apply(value), pixel + LINE), floor);
    return y.invert?.(pixel);
  });
  const labels = Plot.text(levels, {
    className: "levels",
    text: "label",
    y: heights,
    fill: inkOf,
    frameAnchor: "right",
    textAnchor: "start",
    dx: LABEL_GAP,
    fontWeight: 600,
  });
  const x2 = end + (LABEL_GAP - 2) / pitch;
  const leaders = Plot.link(levels, { x1: end, x2, y1: "value", y2: heights, stroke: inkOf });
  return [lines, labels, leaders];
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

/** A column whose prices differ is solid up to the lowest, and pale from there to the highest. */
function priced(columns: PictureColumn[], pitch: number): Chart {
  const fill = "var(--line)";
  const marks = [
    bars(columns, pitch, { className: "pass", fill, fillOpacity: 0.3, y2: (c) => c.pass?.highest }),
    bars(columns, pitch, { className: "lowest", fill, y2: (c) => c.pass?.lowest }),
  ];
  const legend: Chart["legend"] = {};
  if (columns.some(({ pass }) => pass?.lowest !== pass?.highest)) {
    Object.assign(legend, { solid: "solid: a column’s lowest", pale: "pale: its highest" });
  }
  if (columns.some(({ pass, fail }) => JSON.stringify(pass) !== JSON.stringify(fail))) {
    const line = { ...spanOf(pitch), stroke: "var(--text)", strokeWidth: 2 };
    marks.push(
      Plot.ruleY(columns, { ...line, className: "fail", y: (c) => c.fail?.highest }),
      Plot.ruleY(columns, { ...line, y: (c) => c.fail?.lowest }),
    );
    Object.assign(legend, { pass: "▮ to pass", fail: "— to fail" });
  }
  return { id: "priced", title: "Its price as a guess", legend, height: 90, marks };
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
  const room = roomFor(columns.flatMap(({ name }) => name.split("\n")));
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
