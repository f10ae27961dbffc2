// Reads prices from text, in the five steps of docs/price-files.md. Each rule has the same name
// there as here, and stands in the same order.
//
//   1. Find the format     formats.ts (FORMATS), commas.ts (COMMA_RULES)   text  → Grid
//   2. Find the table      layout.ts, profile.ts                           Grid  → Table
//   3. Choose the columns  candidates.ts, kinds.ts (KIND_RULES), labels.ts (LABEL_RULES)
//   4. Read the amounts    amounts.ts, reading.ts                          Table → Reading
//   5. Say every doubt     checks.ts (CHECKS), with those on the first and last rows in ends.ts

import { doubtsAbout } from "./checks.js";
import type { Doubt, Settings } from "./doubt.js";
import { readFormat } from "./formats.js";
import { readJson } from "./json.js";
import { findTable, type Table } from "./layout.js";
import type { Column } from "./profile.js";
import { countOf, readTable, summaryOf } from "./reading.js";
import { cutTail, isPlainList, noteAsides } from "./tail.js";
import { checkText, normalize } from "./text.js";

export { parseAmount } from "./amounts.js";
export { Doubt, type Settings } from "./doubt.js";
export type { Column } from "./profile.js";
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
export function readPrices(source: string, settings: Settings = {}): PriceList {
  checkText(source);
  const list = readLongList(source, settings) ?? readWhole(source, settings);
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
  const content = readJson(text, settings, asFloats) ?? readFormat(text, settings);
  return Array.isArray(content) ? [] : findTable(content, settings).columns;
}

function readWhole(source: string, settings: Settings): PriceList {
  const content = readFormat(normalize(source), settings);
  if (!Array.isArray(content)) return listOf(findTable(content, settings), settings);
  return { prices: content, summary: `${countOf(content)}, as plain numbers`, warnings: [] };
}

/** What `readWhole` would give for a long list of plain numbers, in a fraction of the memory. */
function readLongList(source: string, settings: Settings): PriceList | undefined {
  const parts = settings.label === undefined && cutTail(source);
  if (!parts) return undefined;
  const content = readFormat(normalize(parts.head), settings);
  const table = !Array.isArray(content) && findTable(content, settings);
  if (!table || !isPlainList(table)) return undefined;
  noteAsides(table.grid, parts.asides);
  return listOf(table, settings, parts.tail);
}

function listOf(table: Table, settings: Settings, tail: number[] = []): PriceList {
  const reading = readTable(table, settings, tail);
  const { prices, failPrices, weights, unit, label } = reading;
  const labels = settings.labels === false ? undefined : label?.cells;
  const warnings = doubtsAbout(reading);
  return { prices, failPrices, labels, weights, unit, summary: summaryOf(reading), warnings };
}
