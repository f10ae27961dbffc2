// Draws a table's timings as SVG: a row for each case, and a dot for each rival on a log time axis.

import { formatTime } from "../src/tools/race/timing.js";
import { formatCell, isTiming, type ResultTable } from "./report.js";

// Okabe and Ito's colours, which stay apart under colour blindness.
const COLOURS = ["#0072b2", "#e69f00", "#009e73", "#cc79a7"];
const WIDTH = 720;
const LEFT = 130;
const RIGHT = WIDTH - 40;
const TOP = 70;
const ROW = 30;

export function toSvg({ title, rows }: ResultTable, by: string): string {
  const rivals = Object.keys(rows[0]).filter((name) => rows.some((row) => isTiming(row[name])));
  const logs = rows.flatMap((row) =>
    Object.values(row)
      .filter(isTiming)
      .map(({ ms }) => Math.log10(ms)),
  );
  const first = Math.floor(Math.min(...logs));
  const last = Math.floor(Math.max(...logs)) + 1;
  const x = (log: number): number =>
    Math.round(LEFT + ((log - first) / (last - first)) * (RIGHT - LEFT));
  const bottom = TOP + rows.length * ROW;

  const legend = rivals.map((name, index) => {
    const left = LEFT + index * 140;
    return dot(left, 48, index) + text(left + 10, 52, name, "start");
  });
  const axis = Array.from({ length: last - first + 1 }, (_, index) => {
    const log = first + index;
    const line = `<path d="M${x(log)} ${TOP}V${bottom}" stroke="#ddd"/>`;
    return line + text(x(log), bottom + 18, formatTime(10 ** log), "middle");
  });
  const cases = rows.map((row, index) => {
    const y = TOP + (index + 0.5) * ROW;
    const dots = rivals.map((name, rival) => {
      const cell = row[name];
      const stagger = (rival - (rivals.length - 1) / 2) * 4; // so that equal times both show
      return isTiming(cell) ? dot(x(Math.log10(cell.ms)), y + stagger, rival) : "";
    });
    const label =
      typeof row[by] === "number" ? `${by} = ${formatCell(row[by])}` : formatCell(row[by]);
    const line = `<path d="M${LEFT} ${y}H${RIGHT}" stroke="#f0f0f0"/>`;
    return line + text(LEFT - 14, y + 4, label, "end") + dots.join("");
  });

  const size = `viewBox="0 0 ${WIDTH} ${bottom + 32}" width="${WIDTH}"`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} font-family="sans-serif" font-size="13">`,
    `<title>${title}</title><rect width="100%" height="100%" fill="#fff"/>`,
    `<text x="16" y="24" font-weight="bold">${title}</text>`,
    ...legend,
    ...axis,
    ...cases,
    "</svg>\n",
  ].join("\n");
}

function dot(x: number, y: number, rival: number): string {
  return `<circle cx="${x}" cy="${y}" r="5" fill="${COLOURS[rival]}"/>`;
}

function text(x: number, y: number, content: string, anchor: string): string {
  return `<text x="${x}" y="${y}" text-anchor="${anchor}">${content}</text>`;
}
