// What every format is read into: rows of cells, and what stood between them.

import { Doubt } from "./doubt.js";
import { isValue, RULER } from "./shapes.js";
import { REMARK } from "./vocabulary.js";

const DASHES = /^(?=.*[-=─━]{3})[-=+|: \u2500-\u257f]{3,99999}$/;

export class Grid {
  rows: string[][] = [];
  /** The line on which each row starts, or its number if `noun` is not "line". */
  lines: number[] = [];
  noun = "line";
  skipped: number[] = [];
  /** The skipped lines that are comments or the like, parted as a row would be. */
  remarks: { line: number; cells: string[] }[] = [];
  /** The lines of the rows that have a blank line right above them. */
  gaps = new Set<number>();
  /** The lines in the tail of a long list that hold no price, in order. */
  tailAsides: number[] = [];
  /** Whether the first row is a header, if the format says so. */
  header?: boolean;
  /** The column of the prices, as a setting would give it, if the format says so. */
  column?: string;
  /** Names for the columns that are in no row: JSON keys, or a comment above the table. */
  names: string[] = [];
  /** A list, such as one line of prices, has no title and no total. */
  isList = false;
  /** Set where the commas might as well have been read the other way. */
  commaDoubt?: Doubt;
  /** Set where a JSON object may be one record as well as names with their prices. */
  objectDoubt?: Doubt;
  /** The line that `add` takes next. */
  next = 1;
  private afterBlank = false;

  /** JSON has no separator. */
  constructor(readonly separator = "") {}

  /** Takes the text's next record, and keeps it as a row unless it is blank or a remark. */
  add(raw: string, record: string[]): void {
    const { rows, next: line } = this;
    const cells = record.map((cell) => cell.trim());
    const underlines = rows.length === 1 && RULER.test(raw) && !rows[0].some(isValue);
    // In one column, "" is a missing price, and no blank line.
    const isBlank = cells.length === 1 ? !raw.trim() : cells.length > 1 && !cells.some(Boolean);
    if (cells.length === 0 || underlines || REMARK.test(raw)) {
      this.skipped.push(line);
      this.remarks.push({ line, cells });
      if (rows.length === 0 && raw.includes("#")) this.names = uncommented(cells);
    } else if (!isBlank) {
      if (this.afterBlank) this.gaps.add(line);
      rows.push(cells);
      this.lines.push(line);
    }
    this.afterBlank = isBlank;
    this.next += raw.includes("\n") ? raw.split("\n").length : 1;
  }

  /**
   * Where files were joined, the rows above `start` come again. Skips those, and a line of dashes
   * that stands next to one of them or closes the table.
   */
  skipSeams(start = this.find(isValue)): this {
    const { rows, lines } = this;
    const top = rows.slice(0, start).filter((cells) => !cells.every(isValue));
    const firstCells = new Set(top.map(([cell]) => cell));
    const keys = new Set(top.map((cells) => cells.join("\0")));
    const isAgain = (row: number): boolean =>
      row >= start && firstCells.has(rows[row]?.[0]) && keys.has(rows[row].join("\0"));

    const seams = new Set<number>();
    for (let row = rows.length - 1; row >= start; row--) {
      const closes = (row === rows.length - 1 || seams.has(row + 1)) && isDashed(rows[row]);
      const underlines = isAgain(row - 1) && isUnderline(rows[row]);
      if (!isAgain(row) && !closes && !underlines) continue;
      seams.add(row);
      this.skipped.push(lines[row]);
      this.gaps.delete(lines[row]);
    }
    if (seams.size === 0) return this;
    this.rows = rows.filter((_, row) => !seams.has(row));
    this.lines = lines.filter((_, row) => !seams.has(row));
    return this;
  }

  /** The first row with a cell that passes, or else the number of rows. */
  find(passes: (cell: string) => boolean): number {
    const row = this.rows.findIndex((cells) => cells.some(passes));
    return row < 0 ? this.rows.length : row;
  }

  hasGapAbove(row: number): boolean {
    return this.gaps.has(this.lines[row]);
  }

  /** Such as "line 3". The tail of a long list has no rows here, and goes on line by line. */
  placeOf(row: number): string {
    const known = Math.min(row, this.lines.length - 1);
    let line = this.lines[known] + row - known;
    for (const aside of this.tailAsides) if (aside <= line) line++;
    return `${this.noun} ${line}`;
  }

  doubt(row: number, problem: string, setting?: Doubt["setting"], choices?: Doubt["choices"]) {
    return new Doubt(`${this.placeOf(row)}: ${problem}`, setting, choices);
  }
}

const isDashed = (cells: string[]): boolean => DASHES.test(cells.join(" "));

/** Markdown's may be as short as |-|-|. */
function isUnderline(cells: string[]): boolean {
  return isDashed(cells) || (cells.length > 1 && cells.every((cell) => /^:?-+:?$/.test(cell)));
}

function uncommented([first = "", ...rest]: string[]): string[] {
  return /^#+$/.test(first) ? rest : [first.replace(/^#+ */, ""), ...rest];
}
