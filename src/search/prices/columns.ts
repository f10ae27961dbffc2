// Finds the prices and the labels in a grid.

import { InputError, quote } from "../errors.js";
import { HOLDS_NUMBER, isNumeric, NO_VALUE, STARTS_WITH_NUMBER } from "./cells.js";
import { type Grid, withoutEmptyEnd } from "./grid.js";
import { bodyStart, checkBody, checkWidths, firstRow, PRICE_NAME } from "./rows.js";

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

/** `share` of a column's cells are numbers, and it is `named` if its header speaks of a price. */
interface Traits {
  index: number;
  share: number;
  named: boolean;
}

export function findColumns(grid: Grid, name: string | undefined): Columns {
  const last = grid.height - 1;
  if (last < 0) return { cells: [], lineOf: () => 1 };
  if (name === undefined && isOneLineOfPrices(grid)) {
    return { cells: withoutEmptyEnd(grid.row(last)), lineOf: () => grid.lines[last] };
  }

  const { start, price } = name === undefined ? guessLayout(grid) : namedLayout(grid, name);
  checkBody(grid, start);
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
  const isNumber = /^[1-9]\d*$/.test(wanted);
  if (isNumber && Number(wanted) <= (columnsOf(grid, 0).at(-1) ?? 0) + 1) {
    const price = Number(wanted) - 1;
    return { start: bodyStart(grid, price), price };
  }

  const firstNumeric = firstRow(grid, isNumeric);
  const header = firstRow(grid, (cell) => fold(cell) === wanted);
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
  const start = firstRow(grid, isNumeric);
  if (start === grid.height) throw noNumbers(grid);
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
  const mayBePrices = ({ index, share, named }: Traits): boolean => {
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

  if (!best.named) checkNoBadPrices(grid, start, header, columns, best);
  return { start: bodyStart(grid, best.index), price: best.index };
}

/** The only numbers may be mere identifiers, beside prices that are missing or have units. */
function checkNoBadPrices(
  grid: Grid,
  start: number,
  header: string[],
  columns: Traits[],
  best: Traits,
): void {
  const fault = (row: number, problem: string): InputError =>
    new InputError(
      `line ${grid.lines[start + row]}: ${problem}, or choose another column with --column`,
    );

  const unfilled = header.find(
    (name, at) => PRICE_NAME.test(name) && !columns.some(({ index }) => index === at),
  );
  if (unfilled) throw fault(0, `${quote(unfilled)} is empty; fill it in`);

  for (const { index, named } of columns) {
    if (!named && index <= best.index) continue;
    const hint = named ? HOLDS_NUMBER : STARTS_WITH_NUMBER;
    const cells = cellsOf(grid, start, index);
    if (!cells.every((cell) => hint.test(cell) || NO_VALUE.test(cell))) continue;
    const row = cells.findIndex((cell) => hint.test(cell) && !isNumeric(cell));
    if (row < 0) continue;
    const problem = "looks like the price, but is not a number; write plain numbers";
    throw fault(row, `${quote(cells[row])} ${problem}`);
  }
}

function noNumbers(grid: Grid): InputError {
  const holdsNumber = (cell: string): boolean => HOLDS_NUMBER.test(cell);
  const row = firstRow(grid, holdsNumber);
  if (row === grid.height) return new InputError("there are no prices: no cell holds a number");
  // With no number to go by, no delimiter was found.
  const cell =
    grid
      .cell(row, 0)
      .split(/[\t;,|]/)
      .findLast(holdsNumber) ?? "";
  return new InputError(
    `line ${grid.lines[row]}: ${quote(cell)} is not a number; ` +
      "write prices without units, and separate columns by commas, semicolons or tabs",
  );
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

function fold(name: string): string {
  return name.trim().normalize().toLowerCase();
}
