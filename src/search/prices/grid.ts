// From text to rows of cells: finds the delimiter, and leaves the parsing to Papa Parse.

import Papa from "papaparse";
import { InputError, quote } from "../errors.js";
import { isNumeric } from "./cells.js";

const DELIMITERS = ["\t", ";", ",", "|"];
const NO_DELIMITER = "\0"; // text has none
const SAMPLE_ROWS = 200;
const MOST_CELLS = 3e7;

/** The rows that are not blank. Cells lie in one array, which is far smaller than one a row. */
export class Grid {
  private readonly cells: string[] = [];
  private readonly starts = [0];
  /** The line on which each row starts. */
  readonly lines: number[] = [];

  constructor(readonly delimiter: string) {}

  get height(): number {
    return this.lines.length;
  }

  add(row: string[], line: number): void {
    for (const cell of row) this.cells.push(cell);
    this.starts.push(this.cells.length);
    this.lines.push(line);
  }

  row(index: number): string[] {
    return this.cells.slice(this.starts[index], this.starts[index + 1]);
  }

  width(row: number): number {
    return this.starts[row + 1] - this.starts[row];
  }

  cell(row: number, column: number): string {
    return column < this.width(row) ? this.cells[this.starts[row] + column] : "";
  }
}

export function withoutEmptyEnd(row: string[]): string[] {
  return row.slice(0, row.findLastIndex(Boolean) + 1);
}

export function parseGrid(text: string, column: string | undefined): Grid {
  checkCellCount(text);
  const delimiter = findDelimiter(text, column);
  return split(text, delimiter, Infinity, (line) => {
    throw new InputError(`line ${line}: a quotation mark is not closed, or has text after it`);
  });
}

function findDelimiter(text: string, column: string | undefined): string {
  for (const delimiter of DELIMITERS) {
    if (!text.includes(delimiter)) continue;
    const grid = split(text, delimiter, SAMPLE_ROWS, () => {});
    const rows = grid.lines.map((_, index) => grid.row(index));
    const start = rows.findIndex((row) => row.some(isNumeric));
    const body = rows.slice(start);
    if (start < 0 || body.filter((row) => row.length > 1).length * 2 < body.length) continue;
    if (delimiter !== ",") return delimiter;
    if (hasDecimalCommas(rows[start - 1], body, column)) continue;
    if (body.length === 1) checkCommas(lastLine(text));
    return delimiter;
  }
  return hasSpacedPrices(text) ? " " : NO_DELIMITER;
}

/** In "1,200, 1,500" and "1,000,2,000", some commas lie inside the prices. */
function checkCommas(line: string): void {
  const unquoted = line.replace(/"[^"]*"/g, "");
  const mixed = /\d,\d/.test(unquoted) && /[\d,]\s+[\d\p{Sc}]/u.test(unquoted);
  if (!mixed && !/\d,0\d/.test(unquoted)) return;
  throw new InputError(
    `${quote(line)} is ambiguous: separate the prices by semicolons, or write them without commas`,
  );
}

/** Whether the prices are one line, perhaps under a name, with spaces between them. */
function hasSpacedPrices(text: string): boolean {
  const lines = text
    .trim()
    .split("\n", SAMPLE_ROWS)
    .map((line) => line.trim());
  const numeric = lines.filter((line) => line.split(/ +/).every(isNumeric));
  if (numeric.length === 1) {
    return (
      lines.filter(Boolean).length <= 2 && numeric[0].includes(" ") && numeric[0] === lines.at(-1)
    );
  }
  // "1 120" above "2 340" may be thousands, or two columns, or a list wrapped over several lines.
  if (numeric.length === 0 || !numeric.slice(0, -1).every((line) => /\d +\d/.test(line)))
    return false;
  throw new InputError(
    `${quote(numeric[0])} is ambiguous: for two columns, separate them by commas; ` +
      "otherwise put one price on each line, with no space in it",
  );
}

function lastLine(text: string): string {
  const trimmed = text.trim();
  return trimmed.slice(trimmed.lastIndexOf("\n") + 1);
}

/** Whether lines such as 1,5 are one price each, and not two columns. */
function hasDecimalCommas(
  header: string[] | undefined,
  body: string[][],
  column?: string,
): boolean {
  const numeric = body.filter((row) => row.some(isNumeric));
  if (!numeric.every((row) => isNumeric(row.join(",")))) return false;
  if (!numeric.some((row) => row[1])) return false; // the commas only end the lines
  if (header) return header.length === 1;
  if (body.length === 1 || column !== undefined) return false;
  const onlyPrices = numeric.some((row) => row.length === 1 || /^0\d/.test(row[1]));
  if (onlyPrices || numeric.every(([whole]) => whole === "0")) return true;
  throw new InputError(
    `${quote(body[0].join(","))} is ambiguous: for two columns add --column 2; ` +
      "for one price a line, use decimal points and no thousands separators",
  );
}

function split(
  text: string,
  delimiter: string,
  mostRows: number,
  onBadQuote: (line: number) => void,
): Grid {
  const grid = new Grid(delimiter);
  let line = 1;
  // Papa Parse sees a quoted cell only if no space comes before it.
  const spacedQuote = new RegExp(`(^|[\\n${delimiter}]) +"`, "g");
  const input = `${text.replace(spacedQuote, '$1"')}\n`;
  let rowStart = 0;
  Papa.parse<string[]>(input, {
    delimiter,
    newline: "\n",
    fastMode: false, // which would split all the text into lines, even for a sample
    step: ({ data, errors, meta }, parser) => {
      if (errors.length > 0) onBadQuote(line);
      const cells = data.map((cell) => cell.trim()).filter((cell) => cell || delimiter !== " ");
      // In a file of one column, "" is how a missing price differs from a blank line.
      const missing = delimiter === NO_DELIMITER && input[rowStart] === '"';
      if (missing || cells.some(Boolean)) grid.add(cells, line);
      rowStart = meta.cursor;
      line += 1;
      for (const cell of data) if (cell.includes("\n")) line += cell.split("\n").length - 1;
      if (grid.height >= mostRows) parser.abort();
    },
  });
  return grid;
}

function checkCellCount(text: string): void {
  if (text.length <= MOST_CELLS) return;
  const ends = /[\t;,|\n]/g;
  let count = 0;
  while (ends.test(text)) {
    if (++count > MOST_CELLS)
      throw new InputError(`a price file may have ${MOST_CELLS} cells at most`);
  }
}
