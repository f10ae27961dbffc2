// From text to a grid, once it is known what parts the cells.

import Papa from "papaparse";
import { InputError } from "../errors.js";
import { Grid } from "./grid.js";
import { isValue } from "./shapes.js";
import { REMARK } from "./vocabulary.js";

/** The format is judged by this many rows from the top. */
export const SAMPLE_ROWS = 200;
/** A line or an object with more values than this is no row of a log. */
export const WIDEST_ROW = 10;
export const NO_SEPARATOR = "\0"; // text has none

/** Parts a line in which quotes guard nothing. It skips the line by giving no cells. */
export type Cut = (line: string, row: number) => string[];

export function splitLines(text: string, separator: string, cut: Cut, mostRows = Infinity): Grid {
  const grid = new Grid(separator);
  for (const [line] of text.matchAll(/(?<=^|\n)[^\n]*/g)) {
    if (grid.rows.length >= mostRows) break;
    grid.add(line, line.trim() ? cut(line, grid.rows.length) : [""]);
  }
  return grid.skipSeams();
}

/** Reads all the rows by Papa Parse, or a sample, in which a bad quotation mark is let pass. */
export function splitCsv(text: string, separator: string, mostRows = Infinity): Grid {
  const grid = new Grid(separator);
  const input = `${tidy(text, separator)}\n`;
  const mayPass = separator !== "\t" && mostRows < Infinity;
  let start = 0;
  let isMisquoted = false;
  const step = ({ data, errors, meta }: Papa.ParseStepResult<string[]>, parser: Papa.Parser) => {
    const raw = input.slice(start, meta.cursor - 1);
    isMisquoted = (errors.length > 0 && !mayPass) || (separator === "\t" && joinsRows(raw));
    if (isMisquoted || grid.rows.length >= mostRows) return parser.abort();
    grid.add(raw, data);
    start = meta.cursor;
  };
  // The fast mode would split all the text into lines, even for a sample.
  Papa.parse(input, { delimiter: separator, newline: "\n", fastMode: false, step });
  if (!isMisquoted) return grid.skipSeams();
  // Tools that write tabs seldom quote, so there a stray quotation mark is only text.
  if (separator === "\t") return splitLines(text, "\t", (line) => line.split("\t"), mostRows);
  throw new InputError(`line ${grid.next}: a quotation mark is not closed, or has text after it`);
}

/** Whether two stray quotation marks in one column joined lines that each have a price. */
function joinsRows(raw: string): boolean {
  if (!raw.includes("\n")) return false;
  const lines = raw.split("\n").filter((line) => line.trim() && !REMARK.test(line));
  if (lines.length < 2) return false;
  const rows = lines.map((line) => line.split("\t").map((cell) => cell.trim()));
  const [first, last] = [rows[0], rows[rows.length - 1]];
  const areStray = first.some((cell, i) => /^"./.test(cell) && /."$/.test(last[i] ?? ""));
  return areStray && first.some((_, i) => rows.every((cells) => isValue(cells[i] ?? "")));
}

/** Drops the spaces before a quoted cell, and the quotes in a comment. Quoted cells stay whole. */
function tidy(text: string, separator: string): string {
  if (!text.includes('"')) return text;
  const parts = `(?<=^|[\\n${separator}]) *((?:"[^"]*"){1,9999})|(?<=^|\\n) *(#+ .*)`;
  const unquoted = (remark: string): string =>
    remark.replace(/"[^"]*"/g, (cell) => cell.replaceAll(separator, "")).replaceAll('"', "");
  return text.replace(RegExp(parts, "g"), (_, cell, remark) => cell ?? unquoted(remark));
}

/** The line on which a row of the sample starts, as the text has it. */
export function lineOf(text: string, sample: Grid, row: number): string {
  return text.split("\n", sample.lines[row]).at(-1) ?? "";
}
