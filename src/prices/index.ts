// Reads prices from text, by the rules in docs/price-files.md: find the format, find the table,
// choose the columns, read the numbers, and doubt the rows.

import { InputError } from "../text/errors.js";
import { chooseLabels, choosePrices } from "./columns.js";
import { Doubt, type Settings } from "./doubt.js";
import { readFormat } from "./formats.js";
import { listLines } from "./grid.js";
import { readNumbers } from "./numbers.js";
import { doubtFirstGuess, doubtLines, doubtRowAbove, doubtTotals } from "./rows.js";
import { type Column, findTable, givenColumn, keyOf, type Table } from "./table.js";
import { normalize } from "./text.js";
import { unitOf } from "./units.js";

export { Doubt, type Settings } from "./doubt.js";
export { checkSize, decode } from "./text.js";

export interface PriceList {
  prices: number[];
  /** The prices of a fail, if a column is given for them. `prices` then has those of a pass. */
  failPrices?: number[];
  labels?: string[];
  /** One a row. */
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
    for (const values of [list.prices, list.failPrices, list.labels, list.weights])
      values?.reverse();
    list.summary += ", last row first";
  }
  return list;
}

/** Each column of the file as labels, with what the setting `label` takes for it. */
export function* labelChoices(text: string, settings: Settings): Generator<[string, string[]]> {
  const content = readFormat(normalize(text), settings);
  if (Array.isArray(content)) return;
  const { columns } = findTable(content, settings);
  for (const column of columns) {
    yield [keyOf(column, columns), settings.reverse ? column.cells.toReversed() : column.cells];
  }
}

function readTable(table: Table, settings: Settings): PriceList {
  const { grid, start, headed, inferred, columns } = table;
  const given = givenColumn(columns, "column", settings.column);
  const fail = givenColumn(columns, "failColumn", settings.failColumn);
  const weight = givenColumn(columns, "weights", settings.weights);
  let label = givenColumn(columns, "label", settings.label);
  const free = columns.filter((column) => ![fail, weight, label].includes(column));
  if (!given && free.length === 0) throw new InputError("no column is left for the prices");
  const price = given ?? choosePrices(table, free);
  label ??= chooseLabels(free, price, given !== undefined);

  if (inferred && start > 0) doubtRowAbove(table, price, label);
  const prices = readNumbers(table, price, "price");
  const failPrices = fail && readNumbers(table, fail, "price");
  const weights = weight && readNumbers(table, weight, "weight");
  const labels = label?.cells;
  if (inferred && !headed) doubtFirstGuess(table, prices, labels);
  if (!grid.isList) {
    doubtTotals(table, prices, labels);
    doubtLines(table, price, labels);
  }

  const titles = grid.lines.slice(0, headed ? start - 1 : start);
  const skipped = [...grid.skipped, ...titles].sort((a, b) => a - b);
  const facts = [
    price.name || columns.length > 1 ? `${countOf(prices)} from ${price.title}` : countOf(prices),
    fail && `those of a fail from ${fail.title}`,
    price.timed ? "in seconds" : "as plain numbers",
    label && settings.labels !== false && `labelled by ${label.title}`,
    weight && `weighted by ${weight.title}`,
    headed && `header on ${grid.noun} ${grid.lines[start - 1]}`,
    skipped.length > 0 && `skipped ${listLines(skipped, grid.noun)}`,
  ];
  const unit = unitOf(price, columns);
  if (fail) checkUnits(price, fail, columns);
  const summary = facts.filter(Boolean).join(", ");
  const shown = settings.labels === false ? undefined : labels;
  return { prices, failPrices, labels: shown, weights, unit, summary, warnings: grid.warnings };
}

function checkUnits(pass: Column, fail: Column, columns: Column[]): void {
  const units = [pass, fail].map((column) => unitOf(column, columns));
  if (units[0] === units[1] || (units.includes(undefined) && pass.timed === fail.timed)) return;
  const [a, b] = [pass, fail].map(({ title, timed }, i) =>
    timed ? `${title} holds durations` : `${title} holds ${units[i] ?? "plain numbers"}`,
  );
  throw new Doubt(`${a}, but ${b}; write both in one unit`);
}

function countOf({ length }: number[]): string {
  return length === 1 ? "1 price" : `${length} prices`;
}
