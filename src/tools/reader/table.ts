// Step 2: find the header, skip what is no row of the table, and cut the rest into columns.

import { quote } from "../errors.js";
import type { Grid } from "./grid.js";
import { type Column, columnsOf } from "./kinds.js";
import { holdsNumber, isLike, isValue, isWhole } from "./shapes.js";
import { type Settings, Stop, waysOf } from "./stop.js";
import { fold, isPriceWord, MISSING, namesPrice, TOTAL } from "./vocabulary.js";

export interface Table {
  /** Its rows are now the guesses. */
  grid: Grid;
  columns: Column[];
  headerLine?: number;
  /** A last row that is named a total. */
  total?: { line: number; cells: string[] };
  /** Whether a setting or the format said where the guesses start. */
  isSaid: boolean;
  /** Whether the header comes again further down, as it does in joined files. */
  isJoined: boolean;
}

export function findTable(grid: Grid, settings: Settings): Table {
  const { first, rows, lines } = grid;
  if (first < 0) throw noValues(grid);
  const said = grid.header ?? settings.header;
  const known = said === false ? -1 : knownHeader(grid, settings);
  const top = known ?? likelyHeader(grid) ?? (said ? first : -1);
  const start = top >= 0 || said === false ? top + 1 : first;
  if (top < 0 && start > 0 && !settings.findLabels) checkTitle(grid);
  const last = { line: lines[lines.length - 1], cells: rows[rows.length - 1] };
  const isTotal = rows.length > start + 2 && TOTAL.test(last.cells.find(Boolean) ?? "");
  const total = isTotal && !settings.allRows && !grid.isList ? last : undefined;

  const above = rows.slice(0, start).filter((cells) => !cells.every(isValue));
  const [fronts, keys] = [new Set(above.map(([cell]) => cell)), new Set(above.map(String))];
  const isAgain = (cells: string[]): boolean => fronts.has(cells[0]) && keys.has(String(cells));
  grid.skip((cells, row) => row < start || isAgain(cells) || cells === total?.cells);
  if (grid.rows.length === 0) throw new Stop("there are no prices");

  const columns = columnsOf(grid.rows, namesOf(grid, rows[top], settings));
  const [isSaid, isJoined] = [(said ?? known) !== undefined, rows.slice(start).some(isAgain)];
  return { grid, columns, headerLine: lines[top], total, isSaid, isJoined };
}

/** The format's header, a data frame's ",0,1", or a row with the name that a setting gives. */
function knownHeader(grid: Grid, { column = "" }: Settings): number | undefined {
  const { rows, first } = grid;
  const isNumbered = rows[0][1] && rows[0].every((cell, i) => cell === (i ? `${i - 1}` : ""));
  if (grid.header || isNumbered) return 0;
  // A title such as "Runs,4" may hold the first value. The header then stands apart from it.
  const top = rows.slice(0, first + (rows[first + 1]?.some(isValue) ? 1 : 2));
  const priced = top.findIndex((cells) => cells.some(isPriceWord));
  if (priced > first && grid.hasGapAbove(priced)) return priced;
  if (!column || Number(column) <= rows[first].length) return undefined;
  const row = top.findLastIndex((cells) => cells.some((cell) => fold(cell) === fold(column)));
  return row < 0 ? undefined : row;
}

/** Rows between the header and the first value are guesses, whose bad prices must be errors. */
function likelyHeader(grid: Grid): number | undefined {
  const { first, rows, separator } = grid;
  const width = rows[first].length;
  // Spaces stand in any title, and a spreadsheet pads one with empty cells.
  const fits = ({ length }: string[]) => length === width || (length > 1 && separator !== " ");
  const countOf = (row: number): number => rows[row].filter(Boolean).length;
  const fitting = [...rows.slice(0, first).keys()].filter((row) => fits(rows[row]));
  const [fullest] = fitting.toSorted((a, b) => countOf(b) - countOf(a));
  const choices = fitting.filter((row) => countOf(row) >= Math.min(countOf(fullest), 2));
  const naming = (isName: (cell: string) => boolean) => (row: number) =>
    rows[first].some((cell, i) => isValue(cell) && isName(rows[row][i] ?? ""));
  const named = choices.findLast(naming((cell) => namesPrice(cell) && !MISSING.test(cell)));
  const apart = choices.findLast((row) => grid.hasGapAbove(row));
  return choices.find(naming(isPriceWord)) ?? named ?? apart ?? fullest;
}

/** With no header, a title right above the guesses may be one of them. */
function checkTitle(grid: Grid): void {
  const { first, rows } = grid;
  const title = rows[first - 1];
  const fronts = rows.slice(first, first + 5).map(([cell]) => cell);
  const isGuess = isLike(title[0], fronts) || MISSING.test(title[title.length - 1]);
  const problem = 'the price is missing; if this is a title, put "# " before it';
  if (isGuess && !grid.hasGapAbove(first)) throw grid.stop(first - 1, problem);
}

/** Stops at a row of another width, which may have its cells in the wrong columns. */
function namesOf(grid: Grid, header: string[] | undefined, settings: Settings): string[] {
  const { rows, separator } = grid;
  // R and pandas print no name above the index.
  const lacksOne = /\s/.test(separator) && rows[0].length - 1 === header?.length;
  const names = header && lacksOne && isWhole(rows[0][0]) ? ["", ...header] : header;
  const { length } = names ?? rows[Math.max(grid.first, 0)];
  // Spaces cannot mark an empty cell. Elsewhere a header or a setting lets a row end early.
  const mayVary = separator !== " " && (names || !separator || settings.separator);
  const isTooWide = (cells: string[]) => names && cells.findLastIndex(Boolean) >= length;
  const isUneven = (cells: string[]) => cells.length !== length && cells.some(isValue);
  const row = rows.findIndex(mayVary ? isTooWide : isUneven);
  if (row < 0) return names ?? (!separator || grid.names.length === length ? grid.names : []);
  const problem = `this row's width is ${rows[row].length}, and the table's is ${length}`;
  const ways =
    names || separator === " " ? [] : waysOf("separator", separator.replace("\t", "tab"));
  throw grid.stop(row, `${problem}; a cell that holds the separator needs quotes`, ways);
}

function noValues(grid: Grid): Stop {
  const row = grid.rows.findIndex((cells) => cells.some(holdsNumber));
  const cell = grid.rows[row]?.findLast(holdsNumber);
  if (!cell) return new Stop("there are no prices: no cell holds a number");
  const cure = "write plain numbers, and part the columns by commas, semicolons or tabs";
  return grid.stop(row, `${quote(cell)} is not a number or a duration; ${cure}`);
}
