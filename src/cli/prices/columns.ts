// Finds the header, the prices and the labels in a grid. A dropped row would shift every later
// guess, so a row identifies as a title or a header only where it cannot be a row with a bad price.

import { InputError, quote } from "../errors.js";
import { isNumeric } from "./cells.js";
import type { Grid } from "./grid.js";

const PRICE_NAME = /(\b|_)(price|cost|time|duration|hour|min(ute)?|sec(ond)?|ms)s?(\b|_)/i;
const NO_VALUE = /^(|[-–—?]+|n\/?a|nan|null|none|inf(inity)?|tbd|unknown|#.*[!?]|#n\/a)$/i;
const STARTS_WITH_NUMBER = /^[-+~<>(]?[.,]?\d/;
const HOLDS_NUMBER = /(^|[^\p{L}\p{Nd}_])\p{Nd}/u;
const TOTAL = /^(grand )?(total|sum):?$/i;
const MOST_COLUMNS = 1000;

export interface Columns {
  cells: string[];
  lineOf(index: number): number;
  labels?: string[];
}

/** The rows from `start` on hold prices, in column `price`. */
interface Layout {
  start: number;
  price: number;
}

export function findColumns(grid: Grid, name: string | undefined): Columns {
  const last = grid.height - 1;
  if (last < 0) return { cells: [], lineOf: () => 1 };
  if (name === undefined && isOneLineOfPrices(grid)) {
    return { cells: withoutEmptyEnd(grid.row(last)), lineOf: () => grid.lines[last] };
  }

  const { start, price } = name === undefined ? guessLayout(grid) : namedLayout(grid, name);
  if (start > 0) checkWidths(grid, start);
  if (grid.row(last).some((cell) => TOTAL.test(cell))) {
    throw new InputError(`line ${grid.lines[last]}: this row looks like a total; remove it`);
  }
  return {
    cells: cellsOf(grid, start, price),
    lineOf: (index) => grid.lines[start + index],
    labels: findLabels(grid, { start, price }),
  };
}

/** One line that starts with a number, perhaps under a name. */
function isOneLineOfPrices(grid: Grid): boolean {
  const named = grid.height === 2 && grid.width(0) === 1 && !isNumeric(grid.cell(0, 0));
  if (grid.height !== 1 && !named) return false;
  const row = withoutEmptyEnd(grid.row(grid.height - 1));
  return row.length > 2 || (row.length === 2 && isNumeric(row[0]));
}

function namedLayout(grid: Grid, name: string): Layout {
  const wanted = fold(name);
  const firstNumeric = firstNumericRow(grid);
  const header = firstRow(grid, (row) => row.some((cell) => fold(cell) === wanted));
  const isNumber = /^[1-9]\d*$/.test(wanted);
  if (isNumber && Number(wanted) <= (columnsOf(grid, 0).at(-1) ?? 0) + 1) {
    const price = Number(wanted) - 1;
    return { start: bodyStart(grid, price), price };
  }
  // A title may hold a number. Any further down, a cell with this name is just a label.
  const underTitle = header === firstNumeric + 1 && !grid.row(header).some(isNumeric);
  if (header === grid.height || (header > firstNumeric && !underTitle)) {
    const names =
      firstNumeric > 0
        ? grid
            .row(firstNumeric - 1)
            .slice(0, 12)
            .map(quote)
        : [];
    const hint = names.length > 0 ? `the header has ${names.join(", ")}` : "there is no header";
    throw new InputError(`there is no column ${quote(name)}: ${hint}`);
  }
  const names = grid.row(header).map(fold);
  const price = names.indexOf(wanted);
  if (price !== names.lastIndexOf(wanted)) {
    throw new InputError(`two columns are named ${quote(name)}; give --column a number`);
  }
  return { start: header + 1, price };
}

function guessLayout(grid: Grid): Layout {
  const start = firstNumericRow(grid);
  if (start === grid.height) {
    throw new InputError(`line ${grid.lines[grid.height - 1]}: no price on this line or above it`);
  }
  const header = start > 0 ? grid.row(start - 1) : [];
  const columns = columnsOf(grid, start).map((index) => ({
    index,
    share: numericShare(grid, start, index),
    named: PRICE_NAME.test(header[index] ?? ""),
  }));
  const best = columns.reduce((a, b) =>
    b.share > a.share || (b.share === a.share && !a.named) ? b : a,
  );

  // A column of mostly numbers may be labels, such as commits, or the real prices with a mistake.
  const mayBePrices = ({ index, share, named }: typeof best): boolean => {
    if (share === 1 || (named && share > 0)) return true;
    if (best.named || share < 0.5) return false;
    return index > best.index || cellsOf(grid, start, index).some((cell) => NO_VALUE.test(cell));
  };
  const candidates = columns.filter((column) => column === best || mayBePrices(column));
  if (candidates.length > 1) {
    if (start > 0) checkWidths(grid, start);
    const names = candidates.map(({ index }) => (header[index] ? quote(header[index]) : index + 1));
    throw new InputError(
      `more than one column is numeric (${names.slice(0, 12).join(", ")}); choose with --column`,
    );
  }
  return { start: bodyStart(grid, best.index), price: best.index };
}

/** The row after the header. A doubtful row is left in the body, where its price is an error. */
function bodyStart(grid: Grid, price: number): number {
  const lead = Array.from({ length: firstNumericRow(grid) }, (_, row) => ({
    name: grid.cell(row, price),
    named: PRICE_NAME.test(grid.cell(row, price)),
    filled: grid.row(row).filter(Boolean).length,
    setApart: row > 0 && grid.lines[row] > grid.lines[row - 1] + 1,
  }));
  if (lead.length === 0) return 0;

  const widest = lead.reduce((most, { filled }) => Math.max(most, filled), 0);
  let header = lead.findIndex(({ named, filled }) => named && filled > 1);
  if (header < 0) header = lead.findIndex(({ filled }) => filled === widest);
  if (widest === 1) {
    // Here width tells nothing, so the wording and blank lines must.
    const last = lead.length - 1;
    const titled = lead.slice(0, last).every(({ name, named }) => !named || name.includes(" "));
    if (titled && (lead[last].named || lead[last].setApart)) header = last;
  }
  const { name, named } = lead[header];
  const botched = NO_VALUE.test(name) || (named ? STARTS_WITH_NUMBER : HOLDS_NUMBER).test(name);
  return botched ? header : header + 1;
}

/** The first column that tells rows apart: text, or numbers in front that are not prices. */
function findLabels(grid: Grid, { start, price }: Layout): string[] | undefined {
  let withGaps: string[] | undefined;
  for (const column of columnsOf(grid, start).filter((other) => other !== price)) {
    const cells = cellsOf(grid, start, column);
    if (cells.length > 1 && cells.every((cell) => cell === cells[0])) continue;
    const identifies = column === 0 && !(start > 0 && PRICE_NAME.test(grid.cell(start - 1, 0)));
    if (!identifies && cells.every(isNumeric)) continue;
    if (cells.every(Boolean)) return cells;
    withGaps ??= cells;
  }
  return withGaps;
}

/** A cell past the header's end means that a comma split a label or a price in two. */
function checkWidths(grid: Grid, start: number): void {
  const width = grid.width(start - 1);
  for (let row = start; row < grid.height; row++) {
    if (grid.width(row) <= width || withoutEmptyEnd(grid.row(row)).length <= width) continue;
    throw new InputError(
      `line ${grid.lines[row]}: more cells than the header's ${width}; quote those that hold a comma`,
    );
  }
}

function firstNumericRow(grid: Grid): number {
  return firstRow(grid, (row) => row.some(isNumeric));
}

/** The index of the first row that passes, or the height. */
function firstRow(grid: Grid, passes: (row: string[]) => boolean): number {
  let index = 0;
  while (index < grid.height && !passes(grid.row(index))) index++;
  return index;
}

/** The columns that hold anything from row `start` on. */
function columnsOf(grid: Grid, start: number): number[] {
  const used = new Set<number>();
  for (let row = start; row < grid.height; row++) {
    for (let column = 0; column < grid.width(row); column++) {
      if (grid.cell(row, column) !== "") used.add(column);
      if (used.size > MOST_COLUMNS) {
        throw new InputError(
          `line ${grid.lines[row]}: a table may have ${MOST_COLUMNS} columns at most`,
        );
      }
    }
  }
  return [...used].sort((a, b) => a - b);
}

function cellsOf(grid: Grid, start: number, column: number): string[] {
  return Array.from({ length: grid.height - start }, (_, index) =>
    grid.cell(start + index, column),
  );
}

function numericShare(grid: Grid, start: number, column: number): number {
  let count = 0;
  for (let row = start; row < grid.height; row++) if (isNumeric(grid.cell(row, column))) count++;
  return count / (grid.height - start);
}

function withoutEmptyEnd(row: string[]): string[] {
  return row.slice(0, row.findLastIndex(Boolean) + 1);
}

function fold(name: string): string {
  return name.trim().normalize().toLowerCase();
}
