// Reads prices from text, by the rules in docs/price-files.md: find the format, find the table,
// choose the columns, read the amounts, and doubt the rows.

import { InputError } from "../errors.js";
import { readAmounts } from "./amounts.js";
import { chooseLabels, choosePrices } from "./columns.js";
import { COLUMN_SETTINGS, Doubt, listLines, type Settings } from "./doubt.js";
import { readFormat } from "./formats.js";
import { readJson } from "./json.js";
import { type Column, findTable, givenColumn, type Table } from "./layout.js";
import { doubtOrder, doubtRepeats, doubtRowAbove, doubtRows } from "./rows.js";
import { normalize } from "./text.js";
import { unitIn } from "./vocabulary.js";

export { parseAmount } from "./amounts.js";
export { Doubt, type Settings } from "./doubt.js";
export { checkSize, decode } from "./text.js";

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
  warnings: Doubt[];
}

/** Throws an InputError for a file that it cannot read: a Doubt, where a setting may help. */
export function readPrices(text: string, settings: Settings = {}): PriceList {
  const content = readFormat(normalize(text), settings);
  const list: PriceList = Array.isArray(content)
    ? { prices: content, summary: `${countOf(content)}, as plain numbers`, warnings: [] }
    : readTable(findTable(content, settings), settings);
  if (settings.reverse) {
    const { prices, failPrices, labels, weights } = list;
    for (const values of [prices, failPrices, labels, weights]) values?.reverse();
    list.summary += ", last row first";
  }
  return list;
}

/** All the columns, of which `label` may take any. `asFloats` reads JSON's 3.10 as 3.1. */
export function readColumns(source: string, settings: Settings, asFloats = false): Column[] {
  const text = normalize(source);
  const content = readJson(text, asFloats) ?? readFormat(text, settings);
  return Array.isArray(content) ? [] : findTable(content, settings).columns;
}

function readTable(table: Table, settings: Settings): PriceList {
  const { grid, start, headed, inferred, columns } = table;
  const taken = COLUMN_SETTINGS.map((setting) => givenColumn(columns, setting, settings[setting]));
  const [given, fail, named, weight] = taken;
  const free = columns.filter((column) => ![fail, weight, named].includes(column));
  if (!given && free.length === 0) throw new InputError("no column is left for the prices");
  const price = given ?? choosePrices(table, free);
  const label = named ?? chooseLabels(free, price, given !== undefined);

  if (inferred && start > 0) doubtRowAbove(table, price, label);
  const prices = readAmounts(table, price, "price");
  const failPrices = fail && readAmounts(table, fail, "price");
  const weights = weight && readAmounts(table, weight, "weight");
  if (!grid.isList) doubtRows({ ...table, prices, labels: label?.cells ?? [] }, price);
  const dates = columns.filter((column) => column.dated && ![price, fail, weight].includes(column));
  doubtOrder(table, dates, settings.reverse);

  const [unit, failUnit] = [price, fail].map((column) => column && unitOf(column, table));
  if (fail && unit !== failUnit && ((unit && failUnit) || price.timed !== fail.timed)) {
    const [a, b] = [unit, failUnit].map((name) => name ?? "plain numbers");
    throw new Doubt(`${price.title} is in ${a}, but ${fail.title} in ${b}; write both in one unit`);
  }

  const labels = settings.labels === false ? undefined : label?.cells;
  if (labels && !named) doubtRepeats(table, labels);
  const titles = grid.lines.slice(0, headed ? start - 1 : start);
  const skipped = [...grid.skipped, ...titles].sort((a, b) => a - b);
  const facts = [
    price.name || columns.length > 1 ? `${countOf(prices)} from ${price.title}` : countOf(prices),
    fail && `those of a fail from ${fail.title}`,
    price.timed ? "in seconds" : "as plain numbers",
    labels && `labelled by ${label?.title}`,
    weight && `weighted by ${weight.title}`,
    headed && `header on ${grid.noun} ${grid.lines[start - 1]}`,
    skipped.length > 0 && `skipped ${listLines(skipped, grid.noun)}`,
  ];
  const summary = facts.filter(Boolean).join(", ");
  return { prices, failPrices, labels, weights, unit, summary, warnings: grid.warnings };
}

/** The unit that a column's cells have, or else its name. "min" beside "max" is none. */
function unitOf({ name, cells, timed }: Column, { columns }: Table): string | undefined {
  if (timed) return "seconds";
  const [sign, otherSign] = new Set(cells.join("").match(/\p{Sc}/gu));
  const isMinimum = /min$/i.test(name) && columns.some((other) => /(max|mean)$/i.test(other.name));
  return otherSign || isMinimum ? undefined : (sign ?? unitIn(name));
}

const countOf = ({ length }: number[]): string => (length === 1 ? "1 price" : `${length} prices`);
