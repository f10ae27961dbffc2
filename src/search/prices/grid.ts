// What every format is read into: rows of cells, and where each came from.

import { InputError } from "../errors.js";
import { Doubt } from "./doubt.js";

const MOST_CELLS = 3e7;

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
  readonly warnings: Doubt[] = [];
  /** Whether the first row is a header, if the format says so. */
  header?: boolean;
  /** Names for the columns that are in no row: JSON keys, or a comment above the table. */
  names: string[] = [];
  /** A list, such as one line of prices, has no title and no total. */
  isList = false;

  constructor(
    readonly delimiter = "",
    readonly skipped: number[] = [],
  ) {}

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
    return index < this.height ? this.cells.slice(this.starts[index], this.starts[index + 1]) : [];
  }

  width(row: number): number {
    return this.starts[row + 1] - this.starts[row];
  }

  cell(row: number, column: number): string {
    return column < this.width(row) ? this.cells[this.starts[row] + column] : "";
  }

  /** The first row with a cell that passes, or the height. */
  find(passes: (cell: string) => boolean): number {
    let row = 0;
    while (row < this.height && !this.row(row).some(passes)) row++;
    return row;
  }

  place(row: number): string {
    return `${this.noun} ${this.lines[row]}`;
  }

  warn(row: number, problem: string, setting?: Doubt["setting"], choices?: Doubt["choices"]): void {
    this.warnings.push(new Doubt(`${this.place(row)}: ${problem}`, setting, choices));
  }

  /** Whether a row has a gap above it. */
  isSetApart(row: number): boolean {
    return this.lines[row] > this.lines[row - 1] + 1;
  }
}

export function withoutEmptyEnd(row: string[]): string[] {
  return row.slice(0, row.findLastIndex(Boolean) + 1);
}

export function listLines(lines: number[], noun = "line"): string {
  const more = lines.length > 8 ? ` and ${lines.length - 8} more` : "";
  return `${noun}${lines.length > 1 ? "s" : ""} ${lines.slice(0, 8).join(", ")}${more}`;
}
