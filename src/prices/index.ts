// Reads prices from text, by the rules in docs/price-files.md: find the format, find the table,
// choose the columns, read the numbers, and doubt the rows.

import { InputError } from "../text/errors.js";
import { chooseLabels, choosePrices } from "./columns.js";
import type { Doubt, Settings } from "./doubt.js";
import { readFormat } from "./formats.js";
import { listLines } from "./grid.js";
import { readNumbers } from "./numbers.js";
import { doubtFirstGuess, doubtLines, doubtRowAbove, doubtTotals } from "./rows.js";
import { findTable, givenColumn, type Table } from "./table.js";
import { normalize } from "./text.js";

export { Doubt, type Settings } from "./doubt.js";
export { checkSize, decode } from "./text.js";

export interface PriceList {
  prices: number[];
  labels?: string[];
  /** One a row. */
  weights?: number[];
  /** "seconds", if the prices were written as durations. */
  unit?: "seconds";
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
    for (const values of [list.prices, list.labels, list.weights]) values?.reverse();
    list.summary += ", last row first";
  }
  return list;
}

function readTable(table: Table, settings: Settings): PriceList {
  const { grid, start, headed, inferred, columns } = table;
  const given = givenColumn(columns, "column", settings.column);
  const weight = givenColumn(columns, "weights", settings.weights);
  let label = givenColumn(columns, "label", settings.label);
  const free = columns.filter((column) => column !== weight && column !== label);
  if (!given && free.length === 0) throw new InputError("no column is left for the prices");
  const price = given ?? choosePrices(table, free);
  label ??= chooseLabels(free, price, given !== undefined);

  if (inferred && start > 0) doubtRowAbove(table, price, label);
  const prices = readNumbers(table, price, "price");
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
    price.timed ? "in seconds" : "as plain numbers",
    label && `labelled by ${label.title}`,
    weight && `weighted by ${weight.title}`,
    headed && `header on ${grid.noun} ${grid.lines[start - 1]}`,
    skipped.length > 0 && `skipped ${listLines(skipped, grid.noun)}`,
  ];
  const unit = price.timed ? "seconds" : undefined;
  const summary = facts.filter(Boolean).join(", ");
  return { prices, labels, weights, unit, summary, warnings: grid.warnings };
}

function countOf({ length }: number[]): string {
  return length === 1 ? "1 price" : `${length} prices`;
}
