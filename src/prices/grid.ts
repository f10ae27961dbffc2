// What every format is read into: rows of cells, and where each came from.

import { InputError } from "../text/errors.js";
import { Doubt } from "./doubt.js";

export const MOST_CELLS = 3e7;

export function checkCells(count: number): void {
  if (count > MOST_CELLS) throw new InputError(`a price file may have ${MOST_CELLS} cells at most`);
}

/** The rows that are not blank. Cells lie in one array, which is far smaller than one a row. */
export class Grid {
  private readonly cells: string[] = [];
  private readonly starts = [0];
  /** The line on which each row starts, or its number if `noun` is not "line". */
  readonly lines: number[] = [];
  noun = "line";
  skipped: number[] = [];
  /** The rows that have a blank line right above them. */
  readonly gaps: number[] = [];
  warnings: Doubt[] = [];
  /** Whether the first row is a header, if the format says so. */
  header?: boolean;
  /** Names for the columns that are in no row: JSON keys, or a comment above the table. */
  names: string[] = [];
  /** A list, such as one line of prices, has no title and no total. */
  isList = false;

  constructor(readonly delimiter = "") {}

  get height(): number {
    return this.lines.length;
  }

  add(row: string[], line: number): void {
    checkCells(this.cells.length + row.length);
    for (const cell of row) this.cells.push(cell);
    this.starts.push(this.cells.length);
    this.lines.push(line);
  }

  row(index: number): string[] {
    return this.cells.slice(this.starts[index] ?? Infinity, this.starts[index + 1]);
  }

  rows(end = this.height): string[][] {
    return Array.from({ length: end }, (_, index) => this.row(index));
  }

  width(row: number): number {
    return this.starts[row + 1] - this.starts[row];
  }

  cell(row: number, column: number): string {
    return column < this.width(row) ? this.cells[this.starts[row] + column] : "";
  }

  /** The first row with a cell that passes, or the height. */
  find(passes: (cell: string) => boolean): number {
    const row = this.lines.findIndex((_, index) => this.row(index).some(passes));
    return row < 0 ? this.height : row;
  }

  doubt(row: number, problem: string, setting?: Doubt["setting"], choices?: Doubt["choices"]) {
    return new Doubt(`${this.noun} ${this.lines[row]}: ${problem}`, setting, choices);
  }

  warn(...doubt: Parameters<Grid["doubt"]>): void {
    this.warnings.push(this.doubt(...doubt));
  }
}

export function withoutEmptyEnd(row: string[]): string[] {
  return row.slice(0, row.findLastIndex(Boolean) + 1);
}

export function listLines(lines: number[], noun = "line"): string {
  const more = lines.length > 8 ? ` and ${lines.length - 8} more` : "";
  return `${noun}${lines.length > 1 ? "s" : ""} ${lines.slice(0, 8).join(", ")}${more}`;
}
