// Step 2: find the table. Above the first value lie titles and a header; below it, every row counts.

import { InputError, quote } from "../errors.js";
import { COLUMN_SETTINGS, Doubt, type Settings } from "./doubt.js";
import type { Grid } from "./grid.js";
import { type Column, choiceOf, profileOf, titlesOf } from "./profile.js";
import { holdsNumber, isValue, isWhole } from "./shapes.js";
import { checkLimit } from "./text.js";
import { isPriceWord, namesPrice } from "./vocabulary.js";

export interface Table {
  grid: Grid;
  /** The first row of prices. */
  start: number;
  /** Whether the row above it is a header. */
  headed: boolean;
  /** Whether that was inferred, and not said by a setting or the format. */
  inferred: boolean;
  /** Those that have a name or hold anything. */
  columns: Column[];
}

export function findTable(grid: Grid, settings: Settings): Table {
  const first = grid.find(isValue);
  if (first === grid.rows.length) throw noValues(grid);
  const said = grid.header ?? settings.header;
  const known = said === false ? -1 : knownHeader(grid, first, settings);
  const header = known ?? likelyHeader(grid, first) ?? (said ? first : -1);
  const start = header >= 0 || said === false ? header + 1 : first;
  // Text was rid of its seams as if the guesses began at its first value, and JSON not at all.
  if (start !== first || !grid.separator) grid.skipSeams(start);
  if (start >= grid.rows.length) throw new InputError("there are no prices");
  const columns = columnsOf(grid, start, header >= 0);
  return { grid, start, headed: header >= 0, inferred: (said ?? known) === undefined, columns };
}

/** The format's header, a data frame's ",0,1", or a row near the top with a name from the settings. */
function knownHeader(grid: Grid, first: number, settings: Settings): number | undefined {
  const { rows } = grid;
  const isNumbered = rows[0].every((cell, i) => cell === (i ? `${i - 1}` : ""));
  if (grid.header || (isNumbered && rows[0].length > 1)) return 0;
  const given = COLUMN_SETTINGS.map((setting) => settings[setting]);
  const name = given.find((text) => text && !isPosition(text, rows[first].length));
  const row = name ? grid.find((cell) => fold(cell) === fold(name)) : rows.length;
  const underTitle = row === first + 1 && rows[row] && !rows[row].some(isValue);
  return row <= first || underTitle ? row : undefined;
}

/** Of the rows above the first value, the first that names a price, or else the first of the fullest. */
function likelyHeader(grid: Grid, first: number): number | undefined {
  const rows = grid.rows.slice(0, first).map((row) => row.filter(Boolean));
  const fullest = rows.reduce((most, row) => Math.max(most, row.length), 0);
  let header = rows.findIndex((row) => row.length > 1 && row.some(namesPrice));
  if (header < 0) header = rows.findIndex((row) => row.length === fullest);
  // In one column, only wording and blank lines tell "Build times" over "minutes" from "price" over "abc".
  if (fullest === 1 && !rows.slice(0, -1).flat().some(isPriceWord)) {
    if (rows[first - 1].some(namesPrice) || grid.hasGapAbove(first - 1)) header = first - 1;
  }
  const isWider = grid.rows[first].findLastIndex(Boolean) > 0;
  return header < 0 || (grid.rows[header].length === 1 && isWider) ? undefined : header;
}

function namesOf(grid: Grid, start: number, headed: boolean): string[] {
  if (!headed) {
    const fit = grid.names.length === grid.rows[start].length && !grid.names.some(isValue);
    return fit || grid.header === false ? grid.names : [];
  }
  // R and pandas print no name above the index. In CSV, a row too long is a mistake.
  const [names, row] = [grid.rows[start - 1], grid.rows[start]];
  const lacksOne = row.findLastIndex(Boolean) === names.length && start + 1 < grid.rows.length;
  return lacksOne && /\s/.test(grid.separator) && isWhole(row[0]) ? ["", ...names] : names;
}

function columnsOf(grid: Grid, start: number, headed: boolean): Column[] {
  const names = namesOf(grid, start, headed);
  const rows = grid.rows.slice(start);
  const long = headed ? rows.findIndex((row) => row.findLastIndex(Boolean) >= names.length) : -1;
  const tooLong = `more cells than the header's ${names.length}; quote those that hold a comma`;
  if (long >= 0) throw grid.doubt(start + long, tooLong);

  const used = new Set<number>();
  for (const row of [names, ...rows]) {
    for (let index = 0; index < row.length; index++) if (row[index]) used.add(index);
    checkLimit("columns", used.size);
  }
  checkLimit("cells", used.size * rows.length);
  return Array.from(Uint32Array.from(used).sort(), (index) => {
    const cells = rows.map((row) => row[index] ?? "");
    return profileOf(index, names[index] ?? "", cells, !grid.separator);
  });
}

function noValues(grid: Grid): InputError {
  const row = grid.find(holdsNumber);
  const cell = grid.rows[row]?.findLast(holdsNumber);
  if (!cell) return new InputError("there are no prices: no cell holds a number");
  const cure = "write plain numbers, and separate columns by commas, semicolons or tabs";
  return grid.doubt(row, `${quote(cell)} is not a number or a duration; ${cure}`);
}

/** The column that a setting gives, if it gives one. */
export function givenColumn(columns: Column[], setting: Doubt["setting"], text?: string) {
  if (text === undefined) return undefined;
  const byPosition = isPosition(text, columns[columns.length - 1].index + 1);
  const found = columns.filter(({ index, name }) =>
    byPosition ? index + 1 === Number(text) : fold(name) === fold(text),
  );
  if (found.length === 1) return found[0];
  const twice = `two columns are named ${quote(text)}; give a number`;
  if (found.length > 1) throw new Doubt(twice, setting, found.map(choiceOf));
  const isNamed = columns.some(({ name }) => name);
  const hint = isNamed ? `the header has ${titlesOf(columns)}` : "there is no header";
  throw new Doubt(`there is no column ${quote(text)}: ${hint}`, setting, columns.map(choiceOf));
}

function isPosition(text: string, width: number): boolean {
  return /^[1-9]\d*$/.test(text.trim()) && Number(text) <= width;
}

const fold = (name: string): string => name.trim().replace(/^# /, "").normalize().toLowerCase();
