// Rule 2: find the table. Above the first value lie titles and a header; below it, every row counts.

import { InputError, quote } from "../errors.js";
import { Doubt, type Settings } from "./doubt.js";
import { checkCells, type Grid, withoutEmptyEnd } from "./grid.js";
import {
  areAlike,
  HOLDS_NUMBER,
  isDuration,
  isNumber,
  isValue,
  isWhole,
  namesPrice,
} from "./shapes.js";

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
  const known = grid.header ? 0 : said === false ? -1 : knownHeader(grid, first, settings);
  let header = known ?? likelyHeader(grid, first);
  let start = header + 1;
  // One cell above wider rows is a title, unless it is a label that lacks its price.
  if (header >= 0 && grid.width(header) === 1 && withoutEmptyEnd(grid.row(first)).length > 1) {
    start = areAlike(grid.cell(header, 0), grid.cell(first, 0)) ? header : first;
    header = -1;
  }
  if (header < 0 && said) header = start++;
  if (start >= grid.height) throw new InputError("there are no prices");

  const headed = header >= 0;
  const columns = columnsOf(grid, start, namesOf(grid, header, start), headed);
  return { grid, start, headed, inferred: (said ?? known) === undefined, columns };
}

function namesOf(grid: Grid, header: number, start: number): string[] {
  if (header < 0) {
    const fit = grid.names.length === grid.width(start) && !grid.names.some(isValue);
    return fit || grid.header === false ? grid.names : [];
  }
  // R and pandas print no name above the index. In CSV, a row too long is a mistake.
  const [names, row] = [grid.row(header), withoutEmptyEnd(grid.row(start))];
  const isIndexed =
    /\s/.test(grid.delimiter) && isWhole(row[0] ?? "") && row.length === names.length + 1;
  return isIndexed ? ["", ...names] : names;
}

/** A data frame's ",0,1", or the row with a name that the settings give. Further down, it is a label. */
function knownHeader(
  grid: Grid,
  first: number,
  { column, label, weights }: Settings,
): number | undefined {
  const [corner, ...numbers] = grid.row(0);
  if (corner === "" && numbers[0] && numbers.every((cell, i) => cell === `${i}`)) return 0;
  const name = [column, label, weights].find(
    (text) => text && !isPosition(text, grid.width(first)),
  );
  if (name === undefined) return undefined;
  const row = grid.find((cell) => fold(cell) === fold(name));
  const underTitle = row === first + 1 && row < grid.height && !grid.row(row).some(isValue);
  return row <= first || underTitle ? row : undefined;
}

/** Of the rows above the first value, the first that names a price, or else the first full one. */
function likelyHeader(grid: Grid, first: number): number {
  const rows = Array.from({ length: first }, (_, row) => grid.row(row).filter(Boolean));
  const named = rows.findIndex((row) => row.length > 1 && row.some(namesPrice));
  if (named >= 0) return named;
  const widest = rows.reduce((most, row) => Math.max(most, row.length), 0);
  // In one column, only wording and blank lines tell "Build times" over "minutes" from "price" over "abc".
  const last = first - 1;
  const titled =
    widest === 1 &&
    rows.slice(0, last).every(([name = ""]) => !namesPrice(name) || name.includes(" "));
  if (titled && (rows[last].some(namesPrice) || grid.isSetApart(last))) return last;
  return rows.findIndex((row) => row.length === widest);
}

function columnsOf(grid: Grid, start: number, names: string[], headed: boolean): Column[] {
  const used = new Set(names.flatMap((name, index) => (name ? index : [])));
  for (let row = start; row < grid.height; row++) {
    const fault = (problem: string): InputError => new InputError(`${grid.place(row)}: ${problem}`);
    // Spaces cannot mark an empty cell, so a row of another width has its cells in the wrong places.
    if (grid.delimiter === " " && grid.width(row) !== grid.width(start)) {
      throw fault(`the first row has ${grid.width(start)} cells, and this one ${grid.width(row)}`);
    }
    for (let index = 0; index < grid.width(row); index++) {
      if (grid.cell(row, index) === "") continue;
      if (headed && index >= names.length) {
        throw fault(`more cells than the header's ${names.length}; quote those that hold a comma`);
      }
      if (used.add(index).size > MOST_COLUMNS) {
        throw fault(`a table may have ${MOST_COLUMNS} columns at most`);
      }
    }
  }
  const length = grid.height - start;
  checkCells(length * used.size);
  return [...used]
    .sort((a, b) => a - b)
    .map((index) => {
      const cells = Array.from({ length }, (_, row) => grid.cell(start + row, index));
      const [numbers, durations] = [count(cells, isNumber), count(cells, isDuration)];
      const zeros = durations && count(cells, (cell) => cell === "0"); // which need no unit
      const timed = durations > 0 && durations + zeros >= numbers - zeros;
      return {
        index,
        name: names[index] ?? "",
        cells,
        timed,
        share: (timed ? durations + zeros : numbers) / length,
      };
    });
}

function count(cells: string[], passes: (cell: string) => boolean): number {
  return cells.reduce((sum, cell) => sum + Number(passes(cell)), 0);
}

function noValues(grid: Grid): InputError {
  const holdsNumber = (cell: string): boolean => HOLDS_NUMBER.test(cell);
  const row = grid.find(holdsNumber);
  if (row === grid.height) return new InputError("there are no prices: no cell holds a number");
  const cell = quote(grid.row(row).findLast(holdsNumber) ?? "");
  return new InputError(
    `${grid.place(row)}: ${cell} is not a number or a duration; ` +
      "write plain numbers, and separate columns by commas, semicolons or tabs",
  );
}

/** The column that a setting gives, if it gives one. */
export function givenColumn(
  { columns }: Table,
  settings: Settings,
  setting: "column" | "label" | "weights",
): Column | undefined {
  const text = settings[setting];
  if (text === undefined) return undefined;
  const byPosition = isPosition(text, (columns.at(-1)?.index ?? 0) + 1);
  const found = columns.filter(({ index, name }) =>
    byPosition ? index + 1 === Number(text) : fold(name) === fold(text),
  );
  if (found.length === 1) return found[0];
  if (found.length > 1) {
    const problem = `two columns are named ${quote(text)}; give a number`;
    throw new Doubt(problem, setting, found.map(choiceOf));
  }
  const hint = columns.some(({ name }) => name)
    ? `the header has ${listOf(columns)}`
    : "there is no header";
  throw new Doubt(`there is no column ${quote(text)}: ${hint}`, setting, columns.map(choiceOf));
}

export function titleOf({ name, index }: Column): string {
  return name ? quote(name) : `column ${index + 1}`;
}

export function listOf(columns: Column[]): string {
  return columns.slice(0, 12).map(titleOf).join(", ");
}

export function choiceOf({ name, index }: Column): Doubt["choices"][number] {
  return { name: name || `column ${index + 1}`, value: String(index + 1) };
}

function isPosition(text: string, width: number): boolean {
  return /^[1-9]\d*$/.test(text.trim()) && Number(text) <= width;
}

function fold(name: string): string {
  return name.trim().replace(/^# /, "").normalize().toLowerCase();
}
