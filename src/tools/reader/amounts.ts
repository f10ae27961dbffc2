// Rule 4: read the amounts. A column has one decimal mark, so its cells are read together.

import { InputError, quote } from "../errors.js";
import { Grid } from "./grid.js";
import { type Column, findTable, type Table } from "./layout.js";
import {
  AMOUNT,
  isDuration,
  isNumber,
  isValue,
  toSeconds,
  WITH_COMMA,
  WITH_POINT,
} from "./shapes.js";

export function readAmounts({ grid, start }: Table, column: Column, noun: string): number[] {
  const { cells, timed, name } = column;
  const fault = (row: number, problem: string) =>
    grid.doubt(start + row, `the ${noun}${cells[row] && ` ${quote(cells[row])}`} ${problem}`);

  if (column.share < 1) {
    const bad = cells.findIndex((cell) => cell !== "0" && !(timed ? isDuration : isNumber)(cell));
    if (cells[bad] === "") throw fault(bad, `is empty${name && ` in column ${quote(name)}`}`);
    throw fault(bad, timed ? "is not a duration, such as 90s" : "is not a number");
  }
  if (cells.every((cell) => /^\d+:\d\d$/.test(cell))) {
    grid.warn(start, `${quote(cells[0])} is read as minutes and seconds; for hours, add ":00"`);
  }

  const numbers = timed ? cells.map((cell) => AMOUNT.exec(cell)?.[0] ?? "0") : cells;
  const comma = numbers.findIndex((number) => !WITH_POINT.test(number));
  const point = numbers.findIndex((number) => !WITH_COMMA.test(number));
  if (comma >= 0 && point >= 0 && !timed) {
    const first = quote(cells[Math.min(comma, point)]);
    throw fault(Math.max(comma, point), `has another decimal mark than ${first}; use one for all`);
  }
  const hasDecimalComma = (number: string, row: number): boolean => {
    if (!WITH_POINT.test(number) || !WITH_COMMA.test(number)) return WITH_COMMA.test(number);
    if (comma < 0 !== point < 0) return comma >= 0;
    if (!isAmbiguous(cells[row], grid.delimiter)) return false;
    const [whole, decimal] = ["$1", ".$10"].map((form) => cells[row].replace(/[.,](\d+)/, form));
    throw fault(row, `is ambiguous: write ${whole} for thousands, or ${decimal} for decimals`);
  };
  return numbers.map((number, row) => {
    const isComma = /[.,]/.test(number) && hasDecimalComma(number, row);
    const pointed = isComma ? number.replaceAll(".", "").replace(",", ".") : number;
    const plain = pointed.replace("−", "-").replace(/[^-\d.e]/gi, "");
    const value = timed ? toSeconds(cells[row].replace(AMOUNT, plain)) : Number(plain);
    if (value < 0) throw fault(row, "is negative");
    if (!Number.isFinite(value)) throw fault(row, "is too large");
    return value;
  });
}

/** $1,234 is thousands. 1.234 is a decimal, but not surely so in money, or in a spreadsheet's ";". */
function isAmbiguous(cell: string, delimiter: string): boolean {
  if (cell.includes(",")) return !/^\p{Sc}/u.test(cell);
  return /\p{Sc}/u.test(cell) || (delimiter === ";" && !/\d[a-z]+$/.test(cell));
}

/** One number, or one duration in seconds. */
export function parseAmount(text: string): number {
  const cell = text.trim();
  if (!isValue(cell)) throw new InputError(`${quote(cell)} is not a number or a duration`);
  const table = findTable(Object.assign(new Grid(), { rows: [[cell]], lines: [1] }), {});
  try {
    return readAmounts(table, table.columns[0], "price")[0];
  } catch (error) {
    throw new InputError((error as Error).message.replace("line 1: ", ""));
  }
}
