// What a race has found, as a table, and how that reads.

import { formatRatio, formatTiming, type Ratio, type Timing, threeDigits } from "./timing.js";

/** Undefined where a rival did not run. */
export type Cell = string | number | bigint | Timing | Ratio | undefined;

/** The cells before the first time say what the row is about. */
export type Row = Record<string, Cell>;

export interface Table {
  title: string;
  rows: Row[];
  /** How many columns stand to the left. The others hold figures, and stand to the right. */
  left?: number;
  notes?: string[];
}

export function isTiming(cell: Cell): cell is Timing {
  return typeof cell === "object" && cell !== null && "ms" in cell; // JSON writes NaN as null
}

export function formatCell(cell: Cell): string {
  if (cell === undefined || typeof cell === "string") return cell ?? "";
  if (typeof cell === "object") return isTiming(cell) ? formatTiming(cell) : formatRatio(cell);
  if (!Number.isInteger(Number(cell))) return String(threeDigits(Number(cell)));
  const isLongPower = /^1(0{5,}|e\+\d+)$/.test(String(cell));
  return isLongPower ? `10^${Math.round(Math.log10(Number(cell)))}` : String(cell);
}

/** The headings, and then each row. A column that is empty throughout is left out. */
export function textsOf({ rows }: Table): string[][] {
  const names = columnsOf(rows, (cell) => cell !== undefined);
  return [names, ...rows.map((row) => names.map((name) => formatCell(row[name])))];
}

/** The names of the columns in which some cell passes the test. */
export function columnsOf(rows: Row[], test: (cell: Cell) => boolean): string[] {
  return Object.keys(rows[0] ?? {}).filter((name) => rows.some((row) => test(row[name])));
}

/** Pads the cells of each column to one width. */
export function aligned(
  rows: string[][],
  left = 0,
  widthOf = (text: string): number => text.length,
): string[][] {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => widthOf(row[column]))));
  return rows.map((row) =>
    row.map((text, column) => {
      const padding = " ".repeat(widths[column] - widthOf(text));
      return column < left ? text + padding : padding + text;
    }),
  );
}

/** The lines of the table under its title, and of its notes. */
export function toMarkdown(table: Table): string[] {
  const { title, rows, notes = [] } = table;
  return paragraphs(
    [`### ${inMarkdown(title)}`],
    rows.length > 0 ? markdownRows(table) : [],
    notes.map((note) => `- ${inMarkdown(note)}`),
  );
}

function markdownRows(table: Table): string[] {
  const { left = 0 } = table;
  const [headings, ...body] = textsOf(table).map((row) => row.map(inMarkdown));
  const [top, rule, ...rest] = aligned([headings, headings.map(() => "---"), ...body], left);
  const dashes = rule.map(({ length }, column) =>
    (column < left ? "-" : ":").padStart(length, "-"),
  );
  return [top, dashes, ...rest].map((row) => `| ${row.join(" | ")} |`);
}

/** Escapes what Markdown would take for its own: in any place, and at the start of a line. */
export function inMarkdown(text: string): string {
  return text.replace(/[\\`*_[<|]|^[>~](?= )/g, "\\$&");
}

/** Joins groups of lines, with an empty line between each two. */
export function paragraphs(...groups: string[][]): string[] {
  return groups.flatMap((lines) => (lines.length > 0 ? ["", ...lines] : [])).slice(1);
}
