// Draws a table's times as SVG, on a log axis. Rows that go by n are a line for each rival, against
// n on a log axis too. Other rows are a line of dots each.

import { type Cell, columnsOf, formatCell, isTiming, type Row } from "./table.js";
import { formatTime, isStopped, type Timing } from "./timing.js";

// Okabe and Ito's colours, which stay apart under colour blindness.
const COLOURS = ["#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00"];

/** In pixels. The width of a letter is a generous mean. */
const MARGIN = 16;
const LETTER = 7;
const LINE = 20;
const ROW = 26;
const PLOT_HEIGHT = 300;

export interface Chart {
  rows: Row[];
  /** The column that names the rows. */
  by: string;
  /** A title, and any lines to go under it. */
  captions: string[];
  width?: number;
}

/** The columns that hold times, and the room in which to draw them. */
interface Plot extends Required<Chart> {
  rivals: string[];
  top: number;
}

type Drawing = { shapes: string[]; bottom: number };

export function toSvg(chart: Chart): string {
  const { rows, by, captions, width = 720 } = chart;
  const rivals = columnsOf(rows, isTiming);
  const key = timesIn(rows).some(isStopped) ? ["A hollow dot was stopped at the time limit."] : [];
  const lines = [...captions, ...key];
  const heading = lines.map((line, index) =>
    text(MARGIN, LINE * (index + 1), line, index === 0 && captions[0] ? 'font-weight="bold"' : ""),
  );
  const legend = legendOf(rivals.length > 1 ? rivals : [], LINE * lines.length, width);
  const draw = by === "n" && rows.length > 1 ? linesOverSizes : rowsOfDots;
  const { shapes, bottom } = draw({ ...chart, width, rivals, top: legend.bottom + LINE });
  const size = `viewBox="0 0 ${width} ${bottom + MARGIN}" width="${width}"`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} font-family="sans-serif" font-size="13" fill="currentColor">`,
    '<rect width="100%" height="100%" fill="#fff"/>',
    ...heading,
    ...legend.shapes,
    ...shapes,
    "</svg>\n",
  ].join("\n");
}

function legendOf(rivals: string[], top: number, width: number): Drawing {
  let [x, y] = [Infinity, top];
  const shapes = rivals.map((name, index) => {
    const room = LETTER * name.length + 2.5 * MARGIN;
    if (x + room > width) [x, y] = [MARGIN, y + LINE];
    x += room;
    return dot(x - room + 5, y, index) + text(x - room + 15, y, name);
  });
  return { shapes, bottom: y };
}

function linesOverSizes({ rows, rivals, top, width }: Plot): Drawing {
  const [left, right, bottom] = [MARGIN + 7 * LETTER, width - 2 * MARGIN, top + PLOT_HEIGHT];
  const ticks = decadesAround(timesIn(rows));
  const sizes = rows.map(({ n }) => Number(n));
  const y = logScale(ticks, bottom, top);
  const x = logScale(sizes, left + MARGIN, right);

  const timeAxis = ticks.map(
    (ms) => rule(`M${left} ${y(ms)}H${right}`) + text(left - 6, y(ms), formatTime(ms), END),
  );
  let free = 0; // where the last label of a size ends
  const sizeAxis = rows.map(({ n }, index) => {
    const [at, label] = [x(sizes[index]), formatCell(n)];
    const half = (LETTER * (label.length + 1)) / 2;
    if (at - half < free) return "";
    free = at + half;
    return rule(`M${at} ${top}V${bottom}`) + text(at, bottom + MARGIN, label, MIDDLE);
  });
  const lines = rivals.map((name, rival) => {
    const points = rows.flatMap(({ [name]: cell }, index) =>
      isTiming(cell) ? [{ at: [x(sizes[index]), y(cell.ms)], cell }] : [],
    );
    const corners = points.flatMap(({ at, cell }) => (isStopped(cell) ? [] : at)).join(" ");
    const line = `<polyline points="${corners}" fill="none" stroke="${COLOURS[rival]}" stroke-width="2"/>`;
    return line + points.map(({ at, cell }) => dot(at[0], at[1], rival, cell)).join("");
  });
  // The lanes are those of the first rival, and are named wherever they change.
  const lanes = rows.map(({ lanes, [rivals[0]]: cell }, index) => {
    if (!lanes || !isTiming(cell) || lanes === rows[index - 1]?.lanes) return "";
    const at = x(sizes[index]);
    return text(at, y(cell.ms) + 14, `${lanes} lanes`, at > right - 12 * LETTER ? END : "");
  });
  const foot = bottom + MARGIN + LINE;
  const name = text((left + right) / 2, foot, "n (both axes are logarithmic)", MIDDLE);
  return { shapes: [...timeAxis, ...sizeAxis, ...lines, ...lanes, name], bottom: foot };
}

function rowsOfDots({ rows, by, rivals, top, width }: Plot): Drawing {
  const labels = rows.map((row) => `${by === "n" ? "n = " : ""}${formatCell(row[by])}`);
  const left = 2 * MARGIN + LETTER * Math.max(...labels.map(({ length }) => length));
  const [right, bottom] = [width - 4 * MARGIN, top + rows.length * ROW];
  const ticks = decadesAround(timesIn(rows));
  const x = logScale(ticks, left, right);

  const timeAxis = ticks.map(
    (ms) =>
      rule(`M${x(ms)} ${top}V${bottom}`) + text(x(ms), bottom + MARGIN, formatTime(ms), MIDDLE),
  );
  const cases = rows.map((row, index) => {
    const y = top + (index + 0.5) * ROW;
    const times = timesIn([row]);
    const end = Math.max(left, ...times.map(({ ms }) => x(ms)));
    const dots = rivals.map((name, rival) => {
      const cell = row[name];
      if (!isTiming(cell)) return "";
      const stagger = (times.indexOf(cell) - (times.length - 1) / 2) * 4; // so that equal times show
      const figure = times.length === 1 ? text(x(cell.ms) + 10, y, formatTime(cell.ms)) : "";
      return dot(x(cell.ms), y + stagger, rival, cell) + figure;
    });
    return (
      text(left - MARGIN, y, labels[index], END) + rule(`M${left} ${y}H${end}`) + dots.join("")
    );
  });
  return { shapes: [...timeAxis, ...cases], bottom: bottom + MARGIN };
}

function timesIn(rows: Row[]): Timing[] {
  return rows.flatMap((row) => Object.values<Cell>(row).filter(isTiming));
}

/** With room for a label under the least time. */
function decadesAround(times: Timing[]): number[] {
  const logs = times.map(({ ms }) => Math.log10(ms));
  const first = Math.floor(Math.min(...logs) - 0.4);
  const last = Math.ceil(Math.max(...logs) + 0.1);
  return Array.from({ length: last - first + 1 }, (_, index) => 10 ** (first + index));
}

/** Puts the least of the values at `start`, and the greatest at `end`. */
function logScale(values: number[], start: number, end: number): (value: number) => number {
  const least = Math.min(...values);
  const span = Math.log(Math.max(...values) / least) || 1;
  return (value) => Math.round(start + ((end - start) * Math.log(value / least)) / span);
}

function rule(path: string): string {
  return `<path d="${path}" stroke="#888" stroke-opacity="0.25"/>`;
}

function dot(x: number, y: number, rival: number, timing?: Timing): string {
  const colour = COLOURS[rival];
  const fill = timing && isStopped(timing) ? "none" : colour;
  return `<circle cx="${x}" cy="${y}" r="4" fill="${fill}" stroke="${colour}" stroke-width="2"/>`;
}

const MIDDLE = 'text-anchor="middle"';
const END = 'text-anchor="end"';

/** `y` is the middle of the letters. */
function text(x: number, y: number, content: string, attributes = ""): string {
  const escaped = content.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
  return `<text x="${x}" y="${y + 4}" ${attributes}>${escaped}</text>`;
}
