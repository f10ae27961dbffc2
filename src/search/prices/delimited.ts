// Cells parted by a tab, a semicolon, a comma or a bar. Papa Parse does the parsing.

import Papa from "papaparse";
import { InputError, quote } from "../errors.js";
import { Doubt, type Settings } from "./doubt.js";
import { Grid } from "./grid.js";
import { isNumber, isValue, namesPrice, REMARK } from "./shapes.js";

export const NO_DELIMITER = "\0"; // text has none
export const SAMPLE_ROWS = 200;

/** Splits at the first delimiter that parts half of the rows from the first value on. */
export function readDelimited(text: string, settings: Settings): Grid | undefined {
  let inEveryRow: string | undefined;
  for (const delimiter of ["\t", ";", ",", "|"].filter((other) => text.includes(other))) {
    const sample = split(text, delimiter, SAMPLE_ROWS);
    const rows = sample.lines.map((_, index) => sample.row(index));
    const start = sample.find(isValue);
    const body = rows.slice(start);
    if (body.length === 0 && rows.every((row) => row.length > 1)) inEveryRow ??= delimiter;
    if (body.length === 0 || body.filter((row) => row.length > 1).length * 2 < body.length)
      continue;
    if (delimiter !== ",") return split(text, delimiter);

    if (!(rows[start - 1]?.length > 1) && body.every(isPartedOtherwise)) continue;
    const line = text.split("\n", sample.lines[start]).at(-1) ?? "";
    if (!/\d, +\d/.test(line) && hasDecimalCommas(sample, start, body, settings)) {
      return Object.assign(split(text, NO_DELIMITER), { warnings: sample.warnings });
    }
    if (body.length === 1) checkCommas(line);
    return split(text, delimiter);
  }
  return inEveryRow === undefined ? undefined : split(text, inEveryRow);
}

/** As in "a1f3   1,200" and "a1f3|8,5", where the comma lies inside a cell. */
function isPartedOtherwise(row: string[]): boolean {
  const cells = row.join().split(/\|| {2}/);
  return cells.length > 1 && cells.some((cell) => isValue(cell.trim()));
}

/** Whether lines such as 1,5 are one price each, and not two columns. */
function hasDecimalCommas(
  sample: Grid,
  start: number,
  body: string[][],
  { column }: Settings,
): boolean {
  const rows = body.filter((row) => row.some(isValue));
  const header = start > 0 ? sample.row(start - 1) : sample.names;
  // A comment serves as the header only if it is no more than names.
  const headed = start > 0 || header.some((name) => namesPrice(name) && !name.includes(" "));
  if (!rows.every((row) => (headed ? isValue : isNumber)(row.join()))) return false;
  if (!rows.some((row) => row[1]) || column === "2" || rows[0].join() === ",0") return false;
  if (headed ? header.length > 1 : body.length === 1 || (column && header.length !== 1))
    return false;
  if (rows.some((row) => row.length === 1 || /^0\d/.test(row[1]))) return true;
  if (rows.every(([whole]) => whole === "0")) return true;

  const doubt = new Doubt(
    `${sample.place(start)}: ${quote(body[0].join())} is ambiguous: it may be more than one cell; ` +
      "for one price a line, use decimal points and no thousands separators",
    "column",
    [{ name: "column 2", value: "2" }],
  );
  // What stands above may be a title over numbered rows, or a name over one line of prices.
  const rises = rows.every(([whole], i) => i === 0 || Number(whole) > Number(rows[i - 1][0]));
  if (!headed && (rises || header.length !== 1)) throw doubt;
  const mayBeTitle = rises && (rows.length === 1 || header[0].includes(" "));
  if (!headed || (mayBeTitle && !column)) sample.warnings.push(doubt);
  return true;
}

/** In "1,200, 1,500" and "1,000,2,000", some commas lie inside the prices. */
function checkCommas(line: string): void {
  const unquoted = line.replace(/"[^"]*"/g, "");
  const mixed = /\d,\d/.test(unquoted) && /[\d,]\s+[\d\p{Sc}]/u.test(unquoted);
  if (!mixed && !/\d,0\d(?!:)/.test(unquoted)) return;
  throw new InputError(
    `${quote(line)} is ambiguous: separate the prices by semicolons, or write them without commas`,
  );
}

/** Reads all the rows, or a sample of them, in which a bad quotation mark is let pass. */
export function split(text: string, delimiter: string, mostRows = Infinity, quotes = true): Grid {
  const grid = new Grid(delimiter);
  const input = `${quotes ? tidy(text, delimiter) : text}\n`;
  let [line, rowStart, misquoted] = [1, 0, false];
  Papa.parse<string[]>(input, {
    delimiter,
    newline: "\n",
    quoteChar: quotes ? '"' : "\r", // text has no \r
    fastMode: false, // which would split all the text into lines, even for a sample
    step: ({ data, errors, meta }, parser) => {
      const raw = input.slice(rowStart, meta.cursor - 1);
      const cells = data.map((cell) => cell.trim());
      const swallowsRows = (cell: string): boolean => cell.includes("\n") && cell.includes("\t");
      misquoted = errors.length > 0 || (delimiter === "\t" && data.some(swallowsRows));
      if (misquoted && (mostRows === Infinity || delimiter === "\t")) return parser.abort();
      if (REMARK.test(raw)) {
        grid.skipped.push(line);
        if (grid.height === 0 && raw.includes("#"))
          grid.names = cells.with(0, cells[0].replace(/^#+ */, ""));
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

/** Drops the spaces before a quoted cell, and the quotes in a comment. Quoted cells stay whole. */
function tidy(text: string, delimiter: string): string {
  if (!text.includes('"')) return text;
  const parts = `(?<=^|[\\n${delimiter}]) *((?:"[^"]*"){1,9999})|(?<=^|\\n) *(#+ .*)`;
  return text.replace(
    new RegExp(parts, "g"),
    (_, cell, comment) => cell ?? comment.replaceAll('"', ""),
  );
}
