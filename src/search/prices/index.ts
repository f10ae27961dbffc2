// Reads a price file: bytes to text, text to a grid of cells, the grid to a price column, and its
// cells to numbers. Wherever a file could mean two things, the error says how to settle it.

import { InputError } from "../errors.js";
import { parseCells } from "./cells.js";
import { findColumns } from "./columns.js";
import { parseGrid } from "./grid.js";
import { parseJsonPrices } from "./json.js";
import { summaryRow } from "./rows.js";

export { checkSize, decode } from "./text.js";

export interface PriceList {
  prices: number[];
  labels?: string[];
  /** One a row. */
  weights?: number[];
  /** "seconds", if the prices were written as durations. */
  unit?: "seconds";
}

export function readPrices(text: string, { column }: { column?: string } = {}): PriceList {
  if (text.includes("\0")) throw new InputError("this is not text; save it as CSV");
  const list = parse(
    text.replace(/\r+\n?/g, (ends) => (ends.endsWith("\n") ? "\n" : "\n".repeat(ends.length))),
    column,
  );
  if (list.prices.length === 0) throw new InputError("there are no prices");
  return list;
}

function parse(text: string, column: string | undefined): PriceList {
  // A title may start with a bracket too, as in "[draft]".
  if (/^\s*(\{|\[(?!\p{L})|\[(null|true|false|NaN|Infinity))/u.test(text)) {
    if (column !== undefined) throw new InputError("a JSON array has no columns; drop --column");
    return { prices: parseJsonPrices(text) };
  }
  const grid = parseGrid(text, column);
  const { cells, lineOf, labels } = findColumns(grid, column);
  const prices = parseCells(cells, lineOf, grid.delimiter);
  if (labels?.at(-1) === "" && endsWithSum(prices)) throw summaryRow(lineOf(prices.length - 1));
  return { prices, labels };
}

function endsWithSum(prices: number[]): boolean {
  const last = prices[prices.length - 1];
  const others = prices.reduce((sum, price) => sum + price) - last;
  return prices.length > 2 && Math.abs(others - last) < last * 1e-9;
}
