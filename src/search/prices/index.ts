// Reads prices from text, by the rules in docs/price-files.md: find the format, find the table,
// choose the columns, read the numbers, and doubt the rows.

import { InputError } from "../errors.js";
import { chooseLabels, choosePrices } from "./columns.js";
import { Doubt, type Settings } from "./doubt.js";
import { readGrid } from "./formats.js";
import type { Grid } from "./grid.js";
import { readJson } from "./json.js";
import { readNumbers } from "./numbers.js";
import { doubtFirstRow, doubtHeader, doubtLines, doubtTotals } from "./rows.js";
import { findTable, givenColumn, titleOf } from "./table.js";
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
export function readPrices(source: string, settings: Settings = {}): PriceList {
  const text = normalize(source);
  const content = readJson(text) ?? readGrid(text, settings);
  const list = Array.isArray(content) ? fromList(content, settings) : fromGrid(content, settings);
  if (settings.reverse) {
    for (const values of [list.prices, list.labels, list.weights]) values?.reverse();
    list.summary += "; last row first";
  }
  return list;
}

function fromList(prices: number[], { column, label, weights }: Settings): PriceList {
  if ((column ?? label ?? weights) !== undefined)
    throw new InputError("a JSON array of numbers has no columns");
  return { prices, summary: `${counted(prices.length, "price")}, as plain numbers`, warnings: [] };
}

function fromGrid(grid: Grid, settings: Settings): PriceList {
  const table = findTable(grid, settings);
  const { start, headed, inferred, columns } = table;
  const weight = givenColumn(table, settings, "weights");
  const given = givenColumn(table, settings, "label");
  const free = columns.filter((column) => column !== weight && column !== given);
  if (free.length === 0 && settings.column === undefined)
    throw new InputError("no column is left for the prices");
  const price = givenColumn(table, settings, "column") ?? choosePrices(table, free);
  const label =
    given ??
    chooseLabels(
      table,
      free.filter((column) => column !== price),
      price,
    );

  if (inferred && start > 0) doubtHeader(table, price);
  const prices = readNumbers(table, price, "price");
  const weights = weight && readNumbers(table, weight, "weight");
  const labels = label?.cells;
  if (inferred && !headed) doubtFirstRow(table, prices, labels);
  if (!grid.isList) {
    doubtTotals(table, prices, labels);
    doubtLines(table, price, labels);
  }
  if (price.timed && price.cells.every((cell) => /^\d+:\d\d$/.test(cell))) {
    grid.warnings.push(
      new Doubt(
        `${grid.place(start)}: ${price.cells[0]} is read as minutes and seconds; for hours, write ${price.cells[0]}:00`,
      ),
    );
  }

  const skipped = [...grid.skipped, ...grid.lines.slice(0, headed ? start - 1 : start)].sort(
    (a, b) => a - b,
  );
  const summary = [
    counted(prices.length, "price") +
      (price.name || columns.length > 1 ? ` from ${titleOf(price)}` : ""),
    price.timed ? "in seconds" : "as plain numbers",
    label && `labelled by ${titleOf(label)}`,
    weight && `weighted by ${titleOf(weight)}`,
    headed && `header on ${grid.place(start - 1)}`,
    skipped.length > 0 &&
      `skipped ${grid.noun}${skipped.length > 1 ? "s" : ""} ${skipped.slice(0, 8).join(", ")}${skipped.length > 8 ? ` and ${skipped.length - 8} more` : ""}`,
  ]
    .filter(Boolean)
    .join(", ");
  return {
    prices,
    labels,
    weights,
    unit: price.timed ? "seconds" : undefined,
    summary,
    warnings: grid.warnings,
  };
}

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
