// Step 1: find the format.

import { InputError } from "../errors.js";
import { areDates } from "./dates.js";
import { readDelimited } from "./delimited.js";
import { COLUMN_SETTINGS, type Settings } from "./doubt.js";
import { readFramed } from "./framed.js";
import { Grid } from "./grid.js";
import { readJson } from "./json.js";
import { decide, type Rule } from "./rules.js";
import { isNumber, isValue } from "./shapes.js";
import { readSpaced } from "./spaced.js";

interface Source {
  text: string;
  settings: Settings;
}

/** A JSON array of prices needs no further step, so it comes back as it is. */
export const FORMATS: Rule<Source, Grid | number[]>[] = [
  { name: "JSON", apply: ({ text, settings }) => readJson(text, settings) },
  { name: "framed table", apply: ({ text, settings }) => readFramed(text, settings) },
  { name: "delimited text", apply: ({ text, settings }) => readDelimited(text, settings) },
  { name: "spaced text", apply: ({ text, settings }) => readSpaced(text, settings) },
];

export function readFormat(text: string, settings: Settings): Grid | number[] {
  const content = decide(FORMATS, { text, settings }) ?? new Grid();
  const wantsTable = COLUMN_SETTINGS.some((setting) => settings[setting] !== undefined);
  if (Array.isArray(content)) {
    if (wantsTable) throw new InputError("this JSON array has no columns");
    return content;
  }
  return wantsTable || !content.separator ? content : (readOneLine(content, settings) ?? content);
}

/** One line of prices, perhaps under a name or under their count, becomes a column. */
function readOneLine(grid: Grid, { header }: Settings): Grid | undefined {
  const [top, below, more] = grid.rows;
  if (!top || more || (below && (top.length > 1 || header === false))) return undefined;
  const row = below ?? top;
  const cells = row.slice(0, row.findLastIndex(Boolean) + 1);
  if (cells.length < (isValue(cells[0] ?? "") ? 2 : 3)) return undefined;
  // "1767225600,8s" is a log with one row.
  if (!below && areDates([cells[0]]) && !cells.every(isNumber)) return undefined;
  if (below && !header && isValue(top[0]) && top[0] !== `${cells.length}`) {
    throw grid.doubt(0, `this is no count of the ${cells.length} prices below it`);
  }
  const list = new Grid(grid.separator);
  list.rows = cells.map((cell) => [cell]);
  list.lines = cells.map(() => grid.lines[below ? 1 : 0]);
  list.skipped = [...grid.skipped, ...grid.lines.slice(0, -1)];
  list.header = false;
  list.isList = true;
  return list;
}
