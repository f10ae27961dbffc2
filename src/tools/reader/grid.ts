// What every format is read into: rows of cells, and what stood between them.

import { isValue } from "./shapes.js";
import { Stop, type Way } from "./stop.js";
import { REMARK, RULER } from "./vocabulary.js";

export class Grid {
  rows: string[][] = [];
  /** The line on which each row starts, or in JSON the number of its item. */
  lines: number[] = [];
  skipped: number[] = [];
  /** The lines of the rows that have a blank line right above them. */
  gaps = new Set<number>();
  /** The line of the first comment that would pass for a row with a price. */
  pricedComment?: number;
  /** Whether the first row is a header, if the format says so. */
  header?: boolean;
  /** Names for the columns that are in no row: JSON keys, or a comment above the table. */
  names: string[] = [];
  /** A list, such as one line of prices, has no title and no total. */
  isList = false;
  /** The line that `add` takes next. */
  next = 1;
  private afterBlank = false;

  constructor(
    readonly separator: string,
    readonly noun = "line",
  ) {}

  /** Takes the text's next record, and keeps it as a row unless it is blank, a ruler or a remark. */
  add(raw: string, record: string[]): void {
    const cells = record.map((cell) => cell.trim());
    const above = this.rows.at(-1);
    const line = this.next;
    this.next += raw.includes("\n") ? raw.split("\n").length : 1;
    // In one column, "" is a missing price, and no blank line.
    const isBlank = !raw.trim() || (cells.length > 1 && !cells.some(Boolean));
    const isRuler = RULER.test(raw);
    if (REMARK.test(raw)) {
      this.skipped.push(line);
      if (!above) this.names = [cells[0]?.replace(/^#+ */, ""), ...cells.slice(1)].filter(Boolean);
      if (above && cells.length >= above.length && cells.some(isValue)) this.pricedComment ??= line;
    } else if (!isBlank && (isRuler || cells.length === 0)) {
      this.skipped.push(line);
    } else if (!isBlank) {
      if (this.afterBlank) this.gaps.add(line);
      this.rows.push(cells);
      this.lines.push(line);
    }
    // Below a lone price, dashes may stand for a missing one, as a blank line may.
    this.afterBlank = isBlank || (isRuler && above?.length === 1 && isValue(above[0]));
  }

  skip(isSkipped: (cells: string[], row: number) => boolean): void {
    const marks = this.rows.map(isSkipped);
    for (const line of this.lines.filter((_, row) => marks[row])) {
      this.skipped.push(line);
      this.gaps.delete(line);
    }
    this.rows = this.rows.filter((_, row) => !marks[row]);
    this.lines = this.lines.filter((_, row) => !marks[row]);
  }

  /** The first row with a number or a duration, or else -1. */
  get first(): number {
    return this.rows.findIndex((cells) => cells.some(isValue));
  }

  hasGapAbove(row: number): boolean {
    return this.gaps.has(this.lines[row]);
  }

  /** The tail of a long list has no rows here, and only its last price can be at fault. */
  stop(row: number, problem: string, ways?: Way[]): Stop {
    return this.stopAt(this.lines[row] ?? this.next - 1, problem, ways);
  }

  stopAt(line: number, problem: string, ways?: Way[]): Stop {
    return new Stop(`${this.noun} ${line}: ${problem}`, ways);
  }
}
