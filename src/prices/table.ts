// Rule 2: find the table. Above the first value lie titles and a header; below it, every row counts.

import { InputError, quote } from "../text/errors.js";
import { Doubt, type Settings } from "./doubt.js";
import { checkCells, type Grid, withoutEmptyEnd } from "./grid.js";
import { holdsNumber, isDuration, isNumber, isValue, isWhole } from "./shapes.js";
import { namesPrice } from "./words.js";

const MOST_COLUMNS = 1000;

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

export interface Column {
  index: number;
  name: string;
  /** Its name in quotes, or else its number, for a message. */
  title: string;
  cells: string[];
  /** Whether it holds durations, rather than numbers. */
  timed: boolean;
  /** The share of its cells that are of that kind. */
  share: number;
}

export function findTable(grid: Grid, settings: Settings): Table {
  const first = grid.find(isValue);
  if (first === grid.height) throw noValues(grid);
  const said = grid.header ?? settings.header;
  const known = said === false ? -1 : knownHeader(grid, first, settings);
  const header = known ?? likelyHeader(grid, first) ?? (said ? first : -1);
  const start = header >= 0 || said === false ? header + 1 : first;
  if (start >= grid.height) throw new InputError("there are no prices");
  const columns = columnsOf(grid, start, header >= 0);
  return { grid, start, headed: header >= 0, inferred: (said ?? known) === undefined, columns };
}

/** The format's header, a data frame's ",0,1", or a row near the top with a name from the settings. */
function knownHeader(grid: Grid, first: number, settings: Settings): number | undefined {
  const isNumbered = grid.row(0).every((cell, i) => cell === (i ? `${i - 1}` : ""));
  if (grid.header || (isNumbered && grid.width(0) > 1)) return 0;
  const given = [settings.column, settings.failColumn, settings.label, settings.weights];
  const name = given.find((text) => text && !isPosition(text, grid.width(first)));
  const row = name ? grid.find((cell) => fold(cell) === fold(name)) : grid.height;
  const underTitle = row === first + 1 && row < grid.height && !grid.row(row).some(isValue);
  return row <= first || underTitle ? row : undefined;
}

/** Of the rows above the first value, the first that names a price, or else the first of the fullest. */
function likelyHeader(grid: Grid, first: number): number | undefined {
  const rows = grid.rows(first).map((row) => row.filter(Boolean));
  const fullest = rows.reduce((most, row) => Math.max(most, row.length), 0);
  let header = rows.findIndex((row) => row.length > 1 && row.some(namesPrice));
  if (header < 0) header = rows.findIndex((row) => row.length === fullest);
  // In one column, only wording and blank lines tell "Build times" over "minutes" from "price" over "abc".
  const isTitle = ([name = ""]: string[]): boolean => !namesPrice(name) || name.includes(" ");
  if (fullest === 1 && rows.slice(0, -1).every(isTitle)) {
    if (rows[first - 1].some(namesPrice) || grid.gaps.includes(first - 1)) header = first - 1;
  }
  const isAboveWider = grid.width(header) === 1 && withoutEmptyEnd(grid.row(first)).length > 1;
  return header < 0 || isAboveWider ? undefined : header;
}

function namesOf(grid: Grid, start: number, headed: boolean): string[] {
  if (!headed) {
    const fit = grid.names.length === grid.width(start) && !grid.names.some(isValue);
    return fit || grid.header === false ? grid.names : [];
  }
  // R and pandas print no name above the index. In CSV, a row too long is a mistake.
  const [names, row] = [grid.row(start - 1), withoutEmptyEnd(grid.row(start))];
  const lacksOne = row.length === names.length + 1 && start + 1 < grid.height;
  const isIndexed = lacksOne && /\s/.test(grid.delimiter) && isWhole(row[0]);
  return isIndexed ? ["", ...names] : names;
}

function columnsOf(grid: Grid, start: number, headed: boolean): Column[] {
  const names = namesOf(grid, start, headed);
  const used = new Set(names.flatMap((name, index) => (name ? index : [])));
  const tooLong = `more cells than the header's ${names.length}; quote those that hold a comma`;
  for (let row = start; row < grid.height; row++) {
    for (let index = 0; index < grid.width(row); index++) {
      if (grid.cell(row, index) === "") continue;
      if (headed && index >= names.length) throw grid.doubt(row, tooLong);
      if (used.add(index).size <= MOST_COLUMNS) continue;
      throw grid.doubt(row, `a table may have ${MOST_COLUMNS} columns at most`);
    }
  }
  const length = grid.height - start;
  checkCells(length * used.size);
  return Array.from(Uint32Array.from(used).sort(), (index) => {
    const cells = Array.from({ length }, (_, row) => grid.cell(start + row, index));
    const count = (passes: (cell: string) => boolean): number =>
      cells.reduce((sum, cell) => sum + Number(passes(cell)), 0);
    const [zeros, durations] = [count((cell) => cell === "0"), count(isDuration)]; // 0 needs no unit
    const numbers = count(isNumber) - zeros;
    const timed = durations > 0 && durations + zeros >= numbers;
    const share = (zeros + (timed ? durations : numbers)) / length;
    const name = names[index] ?? "";
    return { index, name, title: name ? quote(name) : `column ${index + 1}`, cells, timed, share };
  });
}

function noValues(grid: Grid): InputError {
  const row = grid.find(holdsNumber);
  const cell = grid.row(row).findLast(holdsNumber);
  if (!cell) return new InputError("there are no prices: no cell holds a number");
  const cure = "write plain numbers, and separate columns by commas, semicolons or tabs";
  return grid.doubt(row, `${quote(cell)} is not a number or a duration; ${cure}`);
}

/** The column that a setting gives, if it gives one. */
export function givenColumn(columns: Column[], setting: Doubt["setting"], text?: string) {
  if (text === undefined) return undefined;
  const byPosition = isPosition(text, (columns.at(-1)?.index ?? 0) + 1);
  const found = columns.filter(({ index, name }) =>
    byPosition ? index + 1 === Number(text) : fold(name) === fold(text),
  );
  if (found.length === 1) return found[0];
  const twice = `two columns are named ${quote(text)}; give a number`;
  if (found.length > 1) throw new Doubt(twice, setting, found.map(choiceOf));
  const isNamed = columns.some(({ name }) => name);
  const hint = isNamed ? `the header has ${listOf(columns)}` : "there is no header";
  throw new Doubt(`there is no column ${quote(text)}: ${hint}`, setting, columns.map(choiceOf));
}

/** What a setting takes for a column: its name, where that is plain and its own, or its number. */
export function keyOf({ name, index }: Column, columns: Column[]): string {
  const isOwn = columns.filter((other) => fold(other.name) === fold(name)).length === 1;
  return isOwn && /^\p{L}[\p{L}\w. ()-]*$/u.test(name) ? name : String(index + 1);
}

export function listOf(columns: Column[]): string {
  return columns
    .slice(0, 12)
    .map(({ title }) => title)
    .join(", ");
}

export function choiceOf({ name, title, index }: Column): Doubt["choices"][number] {
  return { name: name || title, value: String(index + 1) };
}

function isPosition(text: string, width: number): boolean {
  return /^[1-9]\d*$/.test(text.trim()) && Number(text) <= width;
}

function fold(name: string): string {
  return name.trim().replace(/^# /, "").normalize().toLowerCase();
}
