// The finished table: what each column is for, and its amounts.

import { InputError } from "../errors.js";
import { readAmounts, unitOf } from "./amounts.js";
import { Doubt, listLines, type Settings } from "./doubt.js";
import { type Choice, choosePrices } from "./kinds.js";
import { chooseLabels } from "./labels.js";
import { givenColumn, type Table } from "./layout.js";
import type { Column } from "./profile.js";

export interface Reading extends Table {
  settings: Settings;
  price: Column;
  /** Missing where a setting or the format gave the prices. */
  choice?: Choice;
  fail?: Column;
  weight?: Column;
  /** Chosen even where the settings want no labels, since it shows a total or a footer. */
  label?: Column;
  /** All in the file's order. */
  prices: number[];
  failPrices?: number[];
  weights?: number[];
  labels: string[];
  unit?: string;
}

/** `tail` has the prices that follow those in the table. */
export function readTable(table: Table, settings: Settings, tail: number[]): Reading {
  const { grid, columns } = table;
  const given = givenColumn(columns, "column", settings.column ?? grid.column);
  const fail = givenColumn(columns, "failColumn", settings.failColumn);
  const named = givenColumn(columns, "label", settings.label) ?? settings.findLabels?.(columns);
  const weight = givenColumn(columns, "weights", settings.weights);
  const free = columns.filter((column) => ![fail, weight, named].includes(column));

  const choice = given || free.length === 0 ? undefined : choosePrices(table, free);
  const price = given ?? choice?.column;
  if (!price) throw new InputError("no column is left for the prices");
  const label = named ?? chooseLabels(free, price, given !== undefined);

  const amounts = {
    prices: readAmounts(table, price, "price").concat(tail),
    failPrices: fail && readAmounts(table, fail, "price").concat(tail),
    weights: weight && readAmounts(table, weight, "weight").concat(tail),
    unit: commonUnit(table, price, fail),
  };
  const labels = label?.cells ?? [];
  return { ...table, settings, price, choice, fail, weight, label, labels, ...amounts };
}

function commonUnit(table: Table, price: Column, fail?: Column): string | undefined {
  const unit = unitOf(price, table);
  if (!fail) return unit;
  const failUnit = unitOf(fail, table);
  const differ = unit !== failUnit && ((unit && failUnit) || price.timed !== fail.timed);
  if (!differ) return unit;
  const [a, b] = [unit, failUnit].map((name) => name ?? "plain numbers");
  throw new Doubt(`${price.title} is in ${a}, but ${fail.title} in ${b}; write both in one unit`);
}

export function summaryOf(reading: Reading): string {
  const { grid, start, headed, columns, settings, price, fail, weight, label, prices } = reading;
  const titles = grid.lines.slice(0, headed ? start - 1 : start);
  const skipped = [...grid.skipped, ...titles].sort((a, b) => a - b);
  const facts = [
    price.name || columns.length > 1 ? `${countOf(prices)} from ${price.title}` : countOf(prices),
    fail && `those of a fail from ${fail.title}`,
    price.timed ? "in seconds" : "as plain numbers",
    label && settings.labels !== false && `labelled by ${label.title}`,
    weight && `weighted by ${weight.title}`,
    headed && `header on ${grid.placeOf(start - 1)}`,
    skipped.length > 0 && `skipped ${listLines(skipped, grid.noun)}`,
  ];
  return facts.filter(Boolean).join(", ");
}

export function countOf({ length }: number[]): string {
  return length === 1 ? "1 price" : `${length} prices`;
}
