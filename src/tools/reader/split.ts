// From text to a grid, once it is known what parts the cells.

import Papa from "papaparse";
import { Grid } from "./grid.js";
import { isValue } from "./shapes.js";

/** Parts a line in which quotes guard nothing. It skips the line by giving no cells. */
export type Cut = (line: string) => string[];

export function splitLines(text: string, separator: string, cut: Cut, mostRows = Infinity): Grid {
  const grid = new Grid(separator);
  for (let start = 0; start < text.length && grid.rows.length < mostRows; ) {
    const end = text.indexOf("\n", start);
    const line = text.slice(start, end < 0 ? undefined : end);
    grid.add(line, cut(line));
    start += line.length + 1;
  }
  return grid;
}

export function splitCsv(text: string, separator: string): Grid {
  const unquoted = (): Grid => splitLines(text, separator, (line) => line.split(separator));
  if (!text.includes('"')) return unquoted();

  const grid = new Grid(separator);
  const input = `${tidy(text, separator)}\n`;
  let start = 0;
  let isMisquoted = false;
  const step = ({ data, errors, meta }: Papa.ParseStepResult<string[]>, parser: Papa.Parser) => {
    const raw = input.slice(start, meta.cursor - 1);
    isMisquoted = errors.length > 0 || (separator === "\t" && joinsRows(raw, data));
    if (isMisquoted) return parser.abort();
    grid.add(raw, data);
    start = meta.cursor;
  };
  Papa.parse(input, { delimiter: separator, newline: "\n", step });
  if (!isMisquoted) return grid;
  // Tools that write tabs seldom quote, so there a stray quotation mark is only text.
  if (separator === "\t") return unquoted();
  throw grid.stopAt(grid.next, "a quotation mark is not closed, or has text after it");
}

/** Whether two stray quotation marks joined lines that are each a whole row with a price. */
function joinsRows(raw: string, cells: string[]): boolean {
  if (!raw.includes("\n")) return false;
  const rows = raw.split("\n").map((line) => line.split("\t"));
  const whole = rows.filter((row) => row.length === cells.length);
  return whole.length > 1 && cells.some((_, index) => whole.every((row) => isValue(row[index])));
}

/** Drops the spaces before a quoted cell, and the quotes in a comment. Quoted cells stay whole. */
function tidy(text: string, separator: string): string {
  const mark = `\\u{${separator.codePointAt(0)?.toString(16)}}`;
  const parts = `(?<=^|[\\n${mark}]) *((?:"[^"]*"){1,9999})|(?<=^|\\n) *(#+ .*)`;
  const unquoted = (remark: string): string =>
    remark.replace(/"[^"]*"/g, (cell) => cell.replaceAll(separator, "")).replaceAll('"', "");
  return text.replace(RegExp(parts, "gu"), (_, cell, remark) => cell ?? unquoted(remark));
}
