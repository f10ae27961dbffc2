// Rule 1: find the format. The first that fits is taken.

import { InputError } from "../errors.js";
import { readDelimited } from "./delimited.js";
import type { Settings } from "./doubt.js";
import { checkCells, Grid, withoutEmptyEnd } from "./grid.js";
import { readJson } from "./json.js";
import { readFramed, readSpaced } from "./lines.js";
import { isValue } from "./shapes.js";

/** A JSON array of numbers needs no further rule, so it comes back as it is. */
export function readFormat(text: string, settings: Settings): Grid | number[] {
  const wantsTable = (settings.column ?? settings.label ?? settings.weights) !== undefined;
  const json = readJson(text);
  if (Array.isArray(json) && wantsTable) throw new InputError("this JSON array has no columns");
  if (json) return json;

  const ends = /[\t;,|\n]/g;
  for (let cells = 1; ends.test(text); cells++) checkCells(cells);
  const grid =
    readFramed(text, settings) ?? readDelimited(text, settings) ?? readSpaced(text, settings);
  return !wantsTable && isOneLine(grid, settings) ? toColumn(grid) : grid;
}

/** One line of prices, perhaps under a name or under their count. */
function isOneLine(grid: Grid, { header }: Settings): boolean {
  if (grid.height !== 1 && (grid.height !== 2 || grid.width(0) > 1 || header === false))
    return false;
  const cells = withoutEmptyEnd(grid.row(grid.height - 1));
  if (cells.length < (isValue(cells[0] ?? "") ? 2 : 3)) return false;
  const above = grid.cell(0, 0);
  if (grid.height === 1 || header || !isValue(above)) return true;
  if (!cells.every(isValue)) return false;
  if (above === String(cells.length)) return true;
  throw new InputError(`${grid.place(0)}: this is no count of the ${cells.length} prices below it`);
}

function toColumn(grid: Grid): Grid {
  const last = grid.height - 1;
  const list = new Grid(grid.delimiter, [...grid.skipped, ...grid.lines.slice(0, last)]);
  for (const cell of withoutEmptyEnd(grid.row(last))) list.add([cell], grid.lines[last]);
  return Object.assign(list, { header: false, isList: true });
}
