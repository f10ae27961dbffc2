// Reads prices from text. Each step finds one reading, or stops and names the settings that would
// let it go on.
//
//   1. rows.ts      Text to rows of cells, by json.ts, framed.ts or separator.ts
//   2. table.ts     The header, and the columns with their kinds.ts
//   3. columns.ts   Which are the prices, and which the labels
//   4. amounts.ts   Cells to numbers
//   5. guesses.ts   Whether the rows are the guesses, all of them and in order

import { quote } from "../errors.js";
import { readAmounts } from "./amounts.js";
import { chooseColumns, type Reading } from "./columns.js";
import { checkFirst, checkHeader, checkOrder, checkRows } from "./guesses.js";
import type { Column } from "./kinds.js";
import { readRows } from "./rows.js";
import { isValue, PLAIN, signOf } from "./shapes.js";
import { ENCODING, type Settings, Stop } from "./stop.js";
import { findTable, type Table } from "./table.js";
import { cutTail } from "./tail.js";
import { normalize } from "./text.js";
import { unitIn } from "./units.js";

export { parseAmount } from "./amounts.js";
export { decode } from "./decode.js";
export type { Column } from "./kinds.js";
export { type Settings, Stop, type Way } from "./stop.js";
export { checkSize } from "./text.js";

export interface PriceList {
  prices: number[];
  /** The prices of a fail, if a column is given for them. `prices` then has those of a pass. */
  failPrices?: number[];
  labels?: string[];
  weights?: number[];
  /** "seconds" for durations, or else the unit or currency that the column plainly names. */
  unit?: string;
  /** One line on what was read. */
  summary: string;
}

/** What a decoder puts for bytes that it cannot read. */
const LOST = "\ufffd";

/** Throws an InputError for a text that it cannot read: a Stop, unless the text is past a limit. */
export function readPrices(source: string, settings: Settings = {}): PriceList {
  const text = normalize(source);
  try {
    const list = readLongList(text, settings) ?? readWhole(text, settings);
    if (!settings.reverse) return list;
    const { prices, failPrices, labels, weights } = list;
    for (const values of [prices, failPrices, labels, weights]) values?.reverse();
    return { ...list, summary: `${list.summary}, last row first` };
  } catch (error) {
    if (!(error instanceof Stop) || !error.message.includes(LOST)) throw error;
    const ways = [...ENCODING, ...error.ways];
    throw new Stop(`${error.message}; the file is in another encoding`, ways);
  }
}

/** All the columns, in the file's order, whether or not any holds prices. */
export function readColumns(source: string, settings: Settings): Column[] {
  const rows = readRows(normalize(source), settings);
  return Array.isArray(rows) ? [] : findTable(rows, settings).columns;
}

function readWhole(text: string, settings: Settings): PriceList {
  const rows = readRows(text, settings);
  if (!Array.isArray(rows)) return listOf(findTable(rows, settings), settings);
  return { prices: rows, summary: `${countOf(rows)}, as plain numbers` };
}

/** What `readWhole` would give for a long list of plain numbers, in a fraction of the memory. */
function readLongList(text: string, settings: Settings): PriceList | undefined {
  const tail = settings.label === undefined && cutTail(text);
  const grid = tail && readRows(tail.head, settings);
  if (!tail || !grid || Array.isArray(grid) || grid.first < 0) return undefined;
  const table = findTable(grid, settings);
  const [column, other] = table.columns;
  if (other || !column.cells.every((cell) => PLAIN.test(cell))) return undefined;
  grid.skipped = grid.skipped.concat(tail.skipped);
  for (const line of tail.gaps) grid.gaps.add(line);
  grid.next = tail.lastLine + 1;
  return listOf(table, settings, tail.prices);
}

function listOf(table: Table, settings: Settings, tail: number[] = []): PriceList {
  const reading = chooseColumns(table, settings);
  const { grid, isSaid, headerLine, price, fail, weight, label } = reading;
  const isLookup = settings.findLabels !== undefined;
  if (isLookup) leaveOutUnpriced(reading);
  else if (!isSaid) checkHeader(reading);

  const prices = readAmounts(grid, price, "price").concat(tail);
  const failPrices = fail && readAmounts(grid, fail, "price").concat(tail);
  const weights = weight && readAmounts(grid, weight, "weight").concat(tail);
  const unit = commonUnit(reading);
  if (!isLookup && !grid.isList && !settings.allRows) {
    if (!isSaid && !headerLine) checkFirst(reading, prices);
    checkRows(reading, prices);
  }
  if (!isLookup && settings.reverse === undefined) checkOrder(reading);

  const labels = settings.labels === false ? undefined : label?.cells;
  const lost = labels?.findIndex((cell) => cell.includes(LOST)) ?? -1;
  if (labels && lost >= 0) {
    const problem = `the label ${quote(labels[lost])} has lost some letters`;
    throw grid.stop(lost, problem, [{ setting: "labels", value: false }]);
  }
  return { prices, failPrices, labels, weights, unit, summary: summaryOf(reading, prices, labels) };
}

/** Leaves out the rows with a gap, a word such as "failed", or a mark such as -1 for a price. */
function leaveOutUnpriced({ grid, columns, price, fail = price }: Reading): void {
  const isPrice = (cell: string): boolean => isValue(cell) && !/^[-−]/.test(cell);
  const isKept = price.cells.map((cell, row) => isPrice(cell) && isPrice(fail.cells[row]));
  if (!isKept.includes(true)) return;
  grid.skip((_, row) => !isKept[row]);
  for (const column of columns) column.cells = column.cells.filter((_, row) => isKept[row]);
}

function commonUnit({ columns, price, fail = price }: Reading): string | undefined {
  // "min" beside "max" is no unit.
  const hasMax = columns.some(({ name }) => /(max|mean)$/i.test(name));
  const [a, b] = [price, fail].map(({ timed, cells, name }) =>
    timed
      ? "seconds"
      : (signOf(cells.join(" ")) ?? unitIn(hasMax && /min$/i.test(name) ? "" : name)),
  );
  if (a === b || (!(a && b) && price.timed === fail.timed)) return a;
  const [first, second] = [a, b].map((unit) => unit ?? "plain numbers");
  throw new Stop(`${price.title} is in ${first}, but ${fail.title} in ${second}; use one unit`);
}

function summaryOf(reading: Reading, prices: number[], labels?: string[]): string {
  const { grid, headerLine, columns, price, fail, weight, label } = reading;
  const skipped = grid.skipped.filter((line) => line !== headerLine).sort((a, b) => a - b);
  const more = skipped.length > 8 ? ` and ${skipped.length - 8} more` : "";
  const facts = [
    price.name || columns.length > 1 ? `${countOf(prices)} from ${price.title}` : countOf(prices),
    fail && `those of a fail from ${fail.title}`,
    price.timed ? "in seconds" : "as plain numbers",
    labels && `labelled by ${label?.title}`,
    weight && `weighted by ${weight.title}`,
    headerLine && `header on ${grid.noun} ${headerLine}`,
    skipped.length > 0 &&
      `skipped ${grid.noun}${skipped[1] ? "s" : ""} ${skipped.slice(0, 8).join(", ")}${more}`,
  ];
  return facts.filter(Boolean).join(", ");
}

function countOf({ length }: number[]): string {
  return length === 1 ? "1 price" : `${length} prices`;
}
