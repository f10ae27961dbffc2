// Reads a price file: bytes to text, text to a grid of cells, the grid to a price column, and its
// cells to numbers. Wherever a file could mean two things, the error says how to settle it.

import { InputError } from "../errors.js";
import { parseCells } from "./cells.js";
import { findColumns } from "./columns.js";
import { parseGrid } from "./grid.js";
import { parseJsonPrices } from "./json.js";
import { summaryRow } from "./rows.js";
import { readText } from "./text.js";

export interface PriceList {
  prices: number[];
  labels?: string[];
}

export async function readPrices(path: string, column?: string): Promise<PriceList> {
  try {
    const list = parse(await readText(path), column);
    if (list.prices.length === 0) throw new InputError("there are no prices");
    return list;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`${path === "-" ? "standard input" : path}: ${error.message}`);
  }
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
