// What a suite finds, and how it reads as Markdown.

import { formatSpread, formatTime, type Timing, threeDigits } from "../src/tools/race/timing.js";

/** Undefined where a rival did not run. */
export type Cell = string | number | Timing | undefined;

export type Row = Record<string, Cell>;

export interface ResultTable {
  title: string;
  rows: Row[];
  /** Draws each timed column against this one, as `<file>.svg`. */
  chart?: { file: string; by: string };
}

/** What `--json` writes, and `--compare` reads. */
export interface Run {
  machine: string;
  tables: ResultTable[];
}

export type Suite = (
  sizes?: number[],
  quick?: boolean,
) => Iterable<ResultTable> | AsyncIterable<ResultTable>;

export function isTiming(cell: Cell): cell is Timing {
  return typeof cell === "object" && cell !== null; // JSON writes null for a ratio that is NaN
}

export function ratio(slow: Timing | undefined, fast: Timing): number | undefined {
  return slow && slow.ms / fast.ms;
}

export function toMarkdown({ title, rows }: ResultTable): string {
  const names = Object.keys(rows[0]);
  const lines = [names, ...rows.map((row) => names.map((name) => formatCell(row[name])))];
  const widths = names.map((_, column) => Math.max(3, ...lines.map((line) => line[column].length)));
  lines.splice(
    1,
    0,
    widths.map((width) => `${"-".repeat(width - 1)}:`),
  );
  const padded = lines.map((line) => line.map((text, column) => text.padStart(widths[column])));
  return `### ${title}\n\n${padded.map((line) => `| ${line.join(" | ")} |\n`).join("")}`;
}

export function formatCell(cell: Cell): string {
  if (typeof cell === "number") return formatNumber(cell);
  if (!isTiming(cell)) return cell ?? "";
  const spread = cell.spread === null ? "" : ` ${formatSpread(cell.spread)}`;
  return formatTime(cell.ms) + spread;
}

function formatNumber(value: number): string {
  if (!Number.isInteger(value)) return String(threeDigits(value));
  return value >= 1e5 && Number.isInteger(Math.log10(value))
    ? `10^${Math.log10(value)}`
    : String(value);
}
