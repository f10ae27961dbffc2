// Cells parted by a tab, a semicolon, a comma or a bar. Papa Parse does the parsing.

import Papa from "papaparse";
import { InputError, quote } from "../errors.js";
import { Doubt, type Settings } from "./doubt.js";
import { Grid } from "./grid.js";
import { isNumber, isValue, namesPrice, REMARK } from "./shapes.js";

const DELIMITERS = ["\t", ";", ",", "|"];
export const NO_DELIMITER = "\0"; // text has none
export const SAMPLE_ROWS = 200;

/** The first delimiter that parts most of the rows with a value, or else every row. */
export function findDelimiter(
  text: string,
  settings: Settings,
  warnings: Doubt[],
): string | undefined {
  let inEveryRow: string | undefined;
  for (const delimiter of DELIMITERS.filter((other) => text.includes(other))) {
    const grid = split(text, delimiter, SAMPLE_ROWS);
    const rows = grid.lines.map((_, index) => grid.row(index));
    const start = grid.find(isValue);
    const body = rows.slice(start);
    if (body.length === 0 && rows.every((row) => row.length > 1)) inEveryRow ??= delimiter;
    if (body.length === 0 || body.filter((row) => row.length > 1).length * 2 < body.length)
      continue;
    if (delimiter !== ",") return delimiter;
    // In "a1f3   1,200", spaces part the columns.
    if (body.every((row) => / {2}\p{Sc}?\d+(,\d[\d.]*)*$/u.test(row.join().slice(-40)))) continue;
    if (hasDecimalCommas(grid, start, body, settings, warnings)) continue;
    if (body.length === 1) checkCommas(text.split("\n", grid.lines[start]).at(-1) ?? "");
    return delimiter;
  }
  return inEveryRow;
}

/** Whether lines such as 1,5 are one price each, and not two columns. */
function hasDecimalCommas(
  grid: Grid,
  start: number,
  body: string[][],
  { column }: Settings,
  warnings: Doubt[],
): boolean {
  const rows = body.filter((row) => row.some(isValue));
  const header = start > 0 ? grid.row(start - 1) : grid.names;
  // A comment counts as a header only if it is no more than the columns' names.
  const headed =
    start > 0 ||
    (header.length > 0 && header.some((name) => namesPrice(name) && !name.includes(" ")));
  if (!rows.every((row) => (headed ? isValue : isNumber)(row.join()))) return false;
  if (!rows.some((row) => row[1]) || column === "2") return false;

  const doubt = new Doubt(
    `${grid.place(start)}: ${quote(body[0].join())} is ambiguous: it may be two columns; ` +
      "for one price a line, use decimal points and no thousands separators",
    "column",
    [{ name: "column 2", value: "2" }],
  );
  if (headed) {
    const counts = rows.length > 2 && rows.every((row, i) => row[1] && +row[0] === +rows[0][0] + i);
    if (header.length === 1 && counts && header[0].includes(" ") && !column) warnings.push(doubt);
    return header.length === 1;
  }
  if (body.length === 1 || column !== undefined) return false;
  if (rows.some((row) => row.length === 1 || /^0\d/.test(row[1]))) return true;
  if (rows.every(([whole]) => whole === "0")) return true;
  throw doubt;
}

/** In "1,200, 1,500" and "1,000,2,000", some commas lie inside the prices. */
function checkCommas(line: string): void {
  const unquoted = line.replace(/"[^"]*"/g, "");
  const mixed = /\d,\d/.test(unquoted) && /[\d,]\s+[\d\p{Sc}]/u.test(unquoted.trim());
  if (!mixed && !/\d,0\d(?!\d?:)/.test(unquoted)) return;
  throw new InputError(
    `${quote(line.trim())} is ambiguous: separate the prices by semicolons, or write them without commas`,
  );
}

/** Reads all the rows, or a sample of them, in which a bad quotation mark is let pass. */
export function split(text: string, delimiter: string, mostRows = Infinity, quotes = true): Grid {
  const grid = new Grid(delimiter);
  const input = `${tidy(text, delimiter, quotes)}\n`;
  let [line, rowStart, misquoted] = [1, 0, false];
  Papa.parse<string[]>(input, {
    delimiter,
    newline: "\n",
    quoteChar: quotes ? '"' : "\r", // text has no \r
    fastMode: false, // which would split all the text into lines, even for a sample
    step: ({ data, errors, meta }, parser) => {
      const raw = input.slice(rowStart, meta.cursor - 1);
      const cells = data.map((cell) => cell.trim());
      const spansRows =
        delimiter === "\t" && data.some((cell) => cell.includes("\t") && cell.includes("\n"));
      misquoted = errors.length > 0 || spansRows;
      if (misquoted && (mostRows === Infinity || delimiter === "\t")) return parser.abort();
      if (isRemark(raw)) {
        grid.skipped.push(line);
        if (grid.height === 0) grid.names = cells;
      } else if (cells.some(Boolean) || (delimiter === NO_DELIMITER && raw[0] === '"')) {
        grid.add(cells, line); // in one column, "" is how a missing price differs from a blank line
      }
      rowStart = meta.cursor;
      line += raw.includes("\n") ? raw.split("\n").length : 1;
      if (grid.height >= mostRows) parser.abort();
    },
  });
  // Tools that write tabs seldom quote, so there a stray quotation mark is only text.
  if (misquoted && delimiter === "\t") return split(text, delimiter, mostRows, false);
  if (!misquoted || mostRows < Infinity) return grid;
  throw new InputError(`line ${line}: a quotation mark is not closed, or has text after it`);
}

function isRemark(line: string): boolean {
  return REMARK.test(line.replace(/^ +| $/, ""));
}

/** Drops the spaces before a quoted cell, and the quotes in a comment. Quoted cells stay whole. */
function tidy(text: string, delimiter: string, quotes: boolean): string {
  if (!quotes || !text.includes('"')) return text;
  const parts = new RegExp(`(?<=^|[\\n${delimiter}]) *((?:"[^"]*")+)|(?<=^|\\n) *(#+ .*)`, "g");
  return text.replace(parts, (_, quoted, comment) => quoted ?? comment.replaceAll('"', ""));
}
