// Finds the rows that hold prices. A row too many or too few would shift every later guess, so a row
// counts as a title or a header only where it cannot be a row with a bad price.

import { InputError } from "../errors.js";
import { HOLDS_NUMBER, isNumeric, NO_VALUE, STARTS_WITH_NUMBER } from "./cells.js";
import { type Grid, withoutEmptyEnd } from "./grid.js";

export const PRICE_NAME = /(\b|_)(price|cost|time|duration|hour|min(ute)?|sec(ond)?|ms)s?(\b|_)/i;
const LABEL_NAME = /^(commit|sha|hash|version|revision|build|label|name|id)$/i;
const SUMMARY = /^(?:grand |sub)?(?:totals?|sum|average|avg|mean|median)\b[ :]*(\S*)$/i;
const MOST_SUMMARY_ROWS = 4;

/** The index of the first row that passes, or the height. */
export function firstRow(grid: Grid, passes: (cell: string) => boolean): number {
  let index = 0;
  while (index < grid.height && !grid.row(index).some(passes)) index++;
  return index;
}

/** The row after the header. A doubtful row is left in the body, where its price is an error. */
export function bodyStart(grid: Grid, price: number): number {
  const lead = Array.from({ length: firstRow(grid, isNumeric) }, (_, row) => ({
    name: grid.cell(row, price),
    named: PRICE_NAME.test(grid.cell(row, price)),
    filled: grid.row(row).filter(Boolean).length,
    setApart: row > 0 && grid.lines[row] > grid.lines[row - 1] + 1,
  }));
  if (lead.length === 0) return 0;

  // Of the rows above the first number, the header names the price, or else is the first full one.
  const widest = lead.reduce((most, { filled }) => Math.max(most, filled), 0);
  let header = lead.findIndex(({ named, filled }) => named && filled > 1);
  if (header < 0) header = lead.findIndex(({ filled }) => filled === widest);
  if (widest === 1) {
    // Here only wording and blank lines tell "Build times" over "minutes" from "price" over "abc".
    const last = lead.length - 1;
    const titled = lead.slice(0, last).every(({ name, named }) => !named || name.includes(" "));
    if (titled && (lead[last].named || lead[last].setApart)) header = last;
  }
  // "n/a", "about 8" and "8 minutes" are bad prices, but "price in 2024" is a name.
  const { name, named } = lead[header];
  const botched = NO_VALUE.test(name) || (named ? STARTS_WITH_NUMBER : HOLDS_NUMBER).test(name);
  return botched ? header : header + 1;
}

/** Refuses the rows that would pass for guesses, but are not. */
export function checkBody(grid: Grid, start: number): void {
  if (start > 0) checkWidths(grid, start);
  else if (startsWithHeader(grid)) {
    throw new InputError(
      `line ${grid.lines[0]}: this looks like a header with a number in it; ` +
        "name each column in words, or give the row another label",
    );
  }
  for (let row = Math.max(start, grid.height - MOST_SUMMARY_ROWS); row < grid.height; row++) {
    if (grid.row(row).some(isSummary)) throw summaryRow(grid.lines[row]);
  }
}

export function summaryRow(line: number): InputError {
  return new InputError(
    `line ${line}: this looks like a total or an average; remove or relabel it`,
  );
}

/** A cell past the header's end means that a comma split a label or a price in two. */
export function checkWidths(grid: Grid, start: number): void {
  const width = grid.width(start - 1);
  for (let row = start; row < grid.height; row++) {
    if (grid.width(row) <= width || withoutEmptyEnd(grid.row(row)).length <= width) continue;
    throw new InputError(
      `line ${grid.lines[row]}: more cells than the header's ${width}; quote those that hold a comma`,
    );
  }
}

/** As in "commit,2024", or the ",0" that pandas writes. */
function startsWithHeader(grid: Grid): boolean {
  if (grid.height < 2) return false;
  const [first, second] = [grid.cell(0, 0), grid.cell(1, 0)];
  return first === "" ? second !== "" : LABEL_NAME.test(first) && first !== second;
}

/** "Total" or "Average minutes", but not a label such as "Total rewrite". */
function isSummary(cell: string): boolean {
  const rest = SUMMARY.exec(cell)?.[1];
  return rest !== undefined && (rest === "" || PRICE_NAME.test(rest));
}
