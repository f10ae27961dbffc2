// Step 1: from text to rows of cells.

import { quote } from "../errors.js";
import { areDates } from "./dates.js";
import { readFramed } from "./framed.js";
import type { Grid } from "./grid.js";
import { readJson } from "./json.js";
import { readSeparated } from "./separator.js";
import { isValue, isWhole } from "./shapes.js";
import { ALL_ROWS, type Settings, Stop, waysOf } from "./stop.js";
import { WIDEST_RECORD } from "./text.js";

/** A JSON array of prices needs no further step, so it comes back as it is. */
export function readRows(text: string, settings: Settings): Grid | number[] {
  const { separator } = settings;
  if (separator !== undefined && !/^(tab|space|none|[^"\r\n])$/u.test(separator)) {
    throw new Stop(`${quote(separator)} is no separator: write one character, tab, space or none`);
  }
  const formatted = !separator && (readJson(text, settings) ?? readFramed(text, settings));
  return formatted || withLineAsColumn(readSeparated(text, settings), settings);
}

/** One line of prices, perhaps under a name or under their count, becomes a column. */
function withLineAsColumn(grid: Grid, settings: Settings): Grid {
  const { column = "", label, header, allRows, findLabels } = settings;
  const [top = [], below, more] = grid.rows;
  const row = below ?? top;
  const cells = row.slice(0, row.findLastIndex(Boolean) + 1);
  const isTable = more || (below && (top.length > 1 || header === false)) || findLabels;
  if (isTable || (isWhole(column) && column !== label)) return grid;
  if (cells.length < 2 || cells.filter(isValue).length * 2 <= cells.length) return grid;

  const last = grid.rows.length - 1;
  if (below && !header && isValue(top[0]) && top[0] !== `${cells.length}`) {
    throw grid.stop(0, `this is no count of the ${cells.length} prices below it`);
  }
  const joined = grid.separator === " " && cells.find((cell) => /\s\d/.test(cell));
  if (joined) throw grid.stop(last, `${quote(joined)} may be two prices; part them by semicolons`);
  const [date, other] = cells.length > WIDEST_RECORD ? [] : cells.filter((one) => areDates([one]));
  if (date && !other && !allRows) {
    const places = cells.flatMap((cell, i) => (isValue(cell) && cell !== date ? `${i + 1}` : []));
    const ways = [...ALL_ROWS, ...waysOf("column", ...places)];
    throw grid.stop(last, `${quote(date)} may be a price, or a date in a table of one row`, ways);
  }

  if (below && !isValue(top[0])) grid.names = top;
  grid.skip((_, row) => row < last);
  const [rows, lines] = [cells.map((cell) => [cell]), cells.map(() => grid.lines[0])];
  return Object.assign(grid, { rows, lines, header: false, isList: true });
}
