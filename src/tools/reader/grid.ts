// What every format is read into, and how text is split once it is known what parts its cells.

import Papa from "papaparse";
import { InputError } from "../errors.js";
import { Doubt } from "./doubt.js";
import { isValue, RULER } from "./shapes.js";
import { REMARK } from "./vocabulary.js";

export const NO_DELIMITER = "\0"; // text has none

export class Grid {
  rows: string[][] = [];
  /** The line on which each row starts, or its number if `noun` is not "line". */
  lines: number[] = [];
  noun = "line";
  skipped: number[] = [];
  /** The rows that have a blank line right above them. */
  gaps: number[] = [];
  warnings: Doubt[] = [];
  /** Whether the first row is a header, if the format says so. */
  header?: boolean;
  /** Names for the columns that are in no row: JSON keys, or a comment above the table. */
  names: string[] = [];
  /** A list, such as one line of prices, has no title and no total. */
  isList = false;
  /** The line that `add` takes next. */
  next = 1;
  private afterBlank = false;

  constructor(readonly delimiter = "") {}

  /** Takes the text's next record, and keeps it as a row unless it is blank or a remark. */
  add(raw: string, record: string[]): void {
    const { rows } = this;
    const cells = record.map((cell) => cell.trim());
    const underlines = rows.length === 1 && RULER.test(raw) && !rows[0].some(isValue);
    // In one column, "" is a missing price, and no blank line.
    const isBlank = cells.length === 1 ? !raw.trim() : cells.length > 1 && !cells.some(Boolean);
    if (cells.length === 0 || underlines || REMARK.test(raw)) {
      this.skipped.push(this.next);
      if (rows.length === 0 && raw.includes("#")) this.names = uncommented(cells);
    } else if (!isBlank) {
      if (this.afterBlank) this.gaps.push(rows.length);
      rows.push(cells);
      this.lines.push(this.next);
    }
    this.afterBlank = isBlank;
    this.next += raw.includes("\n") ? raw.split("\n").length : 1;
  }

  /** The first row with a cell that passes, or else the number of rows. */
  find(passes: (cell: string) => boolean): number {
    const row = this.rows.findIndex((cells) => cells.some(passes));
    return row < 0 ? this.rows.length : row;
  }

  doubt(row: number, problem: string, setting?: Doubt["setting"], choices?: Doubt["choices"]) {
    return new Doubt(`${this.noun} ${this.lines[row]}: ${problem}`, setting, choices);
  }

  warn(...doubt: Parameters<Grid["doubt"]>): void {
    this.warnings.push(this.doubt(...doubt));
  }
}

/** Parts a line in which quotes guard nothing. It skips the line by giving no cells. */
type Cut = (line: string, row: number) => string[];

export function splitLines(text: string, cut: Cut, mostRows = Infinity): Grid {
  const grid = new Grid(" ");
  for (const [line] of text.matchAll(/(?<=^|\n)[^\n]*/g)) {
    if (grid.rows.length >= mostRows) break;
    grid.add(line, line.trim() ? cut(line, grid.rows.length) : [""]);
  }
  return grid;
}

/** Reads all the rows by Papa Parse, or a sample, in which a bad quotation mark is let pass. */
export function splitCsv(text: string, delimiter: string, mostRows = Infinity): Grid {
  const grid = new Grid(delimiter);
  const input = `${tidy(text, delimiter)}\n`;
  let [start, isMisquoted] = [0, false];
  const step = ({ data, errors, meta }: Papa.ParseStepResult<string[]>, parser: Papa.Parser) => {
    const spansRows = (cell: string) => cell.includes("\n") && cell.includes("\t");
    if (delimiter === "\t") isMisquoted = errors.length > 0 || data.some(spansRows);
    else isMisquoted = errors.length > 0 && mostRows === Infinity;
    if (isMisquoted || grid.rows.length >= mostRows) return parser.abort();
    grid.add(input.slice(start, meta.cursor - 1), data);
    start = meta.cursor;
  };
  // The fast mode would split all the text into lines, even for a sample.
  Papa.parse(input, { delimiter, newline: "\n", fastMode: false, step });
  if (!isMisquoted) return grid;
  // Tools that write tabs seldom quote, so there a stray quotation mark is only text.
  if (delimiter === "\t") return splitLines(text, (line) => line.split("\t"), mostRows);
  throw new InputError(`line ${grid.next}: a quotation mark is not closed, or has text after it`);
}

/** Drops the spaces before a quoted cell, and the quotes in a comment. Quoted cells stay whole. */
function tidy(text: string, delimiter: string): string {
  if (!text.includes('"')) return text;
  const parts = `(?<=^|[\\n${delimiter}]) *((?:"[^"]*"){1,9999})|(?<=^|\\n) *(#+ .*)`;
  return text.replace(RegExp(parts, "g"), (_, cell, remark) => cell ?? remark.replaceAll('"', ""));
}

function uncommented([first = "", ...rest]: string[]): string[] {
  return /^#+$/.test(first) ? rest : [first.replace(/^#+ */, ""), ...rest];
}
