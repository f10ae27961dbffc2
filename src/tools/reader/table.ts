// Step 2: find the header, skip what is no row of the table, and cut the rest into columns.

import { quote } from "../errors.js";
import type { Grid } from "./grid.js";
import { type Column, columnsOf } from "./kinds.js";
import { holdsNumber, isValue, isWhole } from "./shapes.js";
import { type Settings, Stop, waysOf } from "./stop.js";
import { fold, isPriceWord, MISSING, namesPrice, TOTAL } from "./vocabulary.js";

interface Line {
  line: number;
  cells: string[];
}

export interface Table {
  /** Its rows are now the guesses. */
  grid: Grid;
  columns: Column[];
  header?: Line;
  /** A title right above the guesses, and a last row that is named a total. */
  title?: Line;
  total?: Line;
  /** Whether a setting or the format said where the guesses start. */
  isSaid: boolean;
  /** Whether the header comes again further down, as it does in joined files. */
  isJoined: boolean;
}

export function findTable(grid: Grid, settings: Settings): Table {
  const { first, rows, lines } = grid;
  if (first < 0) throw noValues(grid);
  const lineAt = (row: number): Line => ({ line: lines[row], cells: rows[row] });
  const said = grid.header ?? settings.header;
  const known = said === false ? -1 : knownHeader(grid, settings);
  const top = known ?? likelyHeader(grid) ?? (said ? first : -1);
  const start = top >= 0 || said === false ? top + 1 : first;
  const header = top >= 0 ? lineAt(top) : undefined;
  const title = !header && start > 0 && !grid.hasGapAbove(start) ? lineAt(start - 1) : undefined;
  const last = lineAt(rows.length - 1);
  const isTotal = rows.length > start + 2 && TOTAL.test(last.cells.find(Boolean) ?? "");
  const total = isTotal && !settings.allRows && !grid.isList ? last : undefined;

  const above = rows.slice(0, start).filter((cells) => !cells.every(isValue));
  const [fronts, keys] = [new Set(above.map(([cell]) => cell)), new Set(above.map(String))];
  const isAgain = (cells: string[]): boolean => fronts.has(cells[0]) && keys.has(String(cells));
  grid.skip((cells, row) => row < start || isAgain(cells) || cells === total?.cells);
  if (grid.rows.length === 0) throw new Stop("there are no prices");

  const columns = columnsOf(grid.rows, namesOf(grid, header?.cells, settings));
  const isJoined = rows.slice(start).some(isAgain);
  return { grid, columns, header, title, total, isSaid: (said ?? known) !== undefined, isJoined };
}

/** The format's header, a data frame's ",0,1", or a row with the name that a setting gives. */
function knownHeader(grid: Grid, { column = "" }: Settings): number | undefined {
  const { rows, first } = grid;
  const isNumbered = rows[0][1] && rows[0].every((cell, i) => cell === (i ? `${i - 1}` : ""));
  if (grid.header || isNumbered) return 0;
  // A title such as "Runs,4" may hold the first value. The header then stands apart from it.
  const below = rows[first + 1] ?? [];
  if (grid.hasGapAbove(first + 1) && below.some(isPriceWord) && !below.some(isValue)) {
    if (!rows.slice(0, first).flat().some(isPriceWord)) return first + 1;
  }
  if (!column || Number(column) <= rows[first].length) return undefined;
  const names = (cells: string[]) => cells.some((cell) => fold(cell) === fold(column));
  const row = rows.slice(0, first + (below.some(isValue) ? 1 : 2)).findLastIndex(names);
  return row < 0 ? undefined : row;
}

/** Rows between the header and the first value are guesses, whose bad prices must be errors. */
function likelyHeader(grid: Grid): number | undefined {
  const { first, rows, separator } = grid;
  const width = rows[first].length;
  // Spaces stand in any title. R and pandas print no name above the index.
  const fits = ({ length }: string[]): boolean =>
    length === width ||
    (separator === " " ? length === width - 1 && isWhole(rows[first][0]) : length > 1);
  const counts = rows.slice(0, first).map((row) => (fits(row) ? row.filter(Boolean).length : 0));
  const most = counts.reduce((a, b) => Math.max(a, b), 0);
  const full = counts.flatMap((count, row) => (count > 0 && count >= Math.min(most, 2) ? row : []));
  const has = (isName: (cell: string) => boolean) => (row: number) =>
    rows[row].some(
      (cell, i) => isValue(rows[first][i] ?? "") && isName(cell) && !MISSING.test(cell),
    );
  const fullest = full.filter((row) => counts[row] === most);
  const apart = fullest.findLast((row) => grid.hasGapAbove(row));
  return full.find(has(isPriceWord)) ?? full.findLast(has(namesPrice)) ?? apart ?? fullest[0];
}

/** Stops at a row of another width, which may have its cells in the wrong columns. */
function namesOf(grid: Grid, header: string[] | undefined, settings: Settings): string[] {
  const { rows, separator } = grid;
  const lacksOne =
    /\s/.test(separator) && rows[0].length - 1 === header?.length && isWhole(rows[0][0]);
  const names = header && lacksOne ? ["", ...header] : header;
  const { length } = names ?? rows[Math.max(grid.first, 0)];
  // Spaces cannot mark an empty cell. Elsewhere a header or a setting lets a row end early.
  const mayVary = separator !== " " && (names || !separator || settings.separator);
  const row = rows.findIndex((cells) =>
    mayVary
      ? names && cells.findLastIndex(Boolean) >= length
      : cells.length !== length && cells.some(isValue),
  );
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
