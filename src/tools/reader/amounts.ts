// Step 4: read the amounts. A column has one unit and one decimal mark, so its cells are read together.

import { InputError, quote } from "../errors.js";
import type { Grid } from "./grid.js";
import type { Column } from "./kinds.js";
import {
  AMOUNT,
  isDuration,
  isNumber,
  isValue,
  PLAIN,
  signOf,
  toSeconds,
  WITH_COMMA,
  WITH_POINT,
} from "./shapes.js";
import { namesHours } from "./vocabulary.js";

/** Makes the error for a problem with one cell. */
type Fault = (row: number, problem: string) => InputError;

export function readAmounts(grid: Grid, { cells, timed, name }: Column, noun: string): number[] {
  const inSheet = grid.separator === ";";
  if (!timed && !inSheet && cells.every((cell) => PLAIN.test(cell))) return cells.map(Number);
  const fault: Fault = (row, problem) =>
    grid.stop(row, `the ${noun}${cells[row] && ` ${quote(cells[row])}`} ${problem}`);

  const bad = cells.findIndex((cell) => cell !== "0" && !(timed ? isDuration : isNumber)(cell));
  if (cells[bad] === "") throw fault(bad, `is empty${name && ` in column ${quote(name)}`}`);
  if (bad >= 0) throw fault(bad, timed ? "is not a duration, such as 90s" : "is not a number");
  // Accounts give the currency on one row alone, but 900 beside 2 GB has another unit.
  const sign = signOf(cells.find(signOf));
  const bare = sign?.endsWith("B") ? undefined : sign;
  const foreign = cells.findIndex(
    (cell) => sign && cell !== "0" && (signOf(cell) ?? bare) !== sign,
  );
  if (foreign >= 0) throw fault(foreign, `is not in ${sign}; write all the prices in one unit`);
  // 1:30 is minutes and seconds, unless the header says otherwise.
  const clocks =
    timed && namesHours(name) ? cells.map((cell) => cell.replace(/^\d+:\d\d$/, "$&:00")) : cells;
  return amountsOf(clocks, timed, inSheet, fault);
}

/** One number, or one duration in seconds. A size is neither, as the next may have another unit. */
export function parseAmount(text: string): number {
  const cell = text.trim();
  if (!isValue(cell) || cell.endsWith("B"))
    throw new InputError(`${quote(cell)} is not a number or a duration`);
  const fault: Fault = (_, problem) => new InputError(`the price ${quote(cell)} ${problem}`);
  return amountsOf([cell], isDuration(cell), false, fault)[0];
}

function amountsOf(cells: string[], timed: boolean, inSheet: boolean, fault: Fault): number[] {
  const numbers = timed ? cells.map((cell) => AMOUNT.exec(cell)?.[0] ?? "0") : cells;
  // The first rows that can only have a decimal comma, and only a decimal point.
  const comma = numbers.findIndex((number) => !WITH_POINT.test(number));
  const point = numbers.findIndex((number) => !WITH_COMMA.test(number));
  if (comma >= 0 && point >= 0 && !timed) {
    const first = quote(cells[Math.min(comma, point)]);
    throw fault(Math.max(comma, point), `has another decimal mark than ${first}; use one for all`);
  }
  const hasDecimalComma = (number: string, row: number): boolean => {
    if (!WITH_POINT.test(number) || !WITH_COMMA.test(number)) return WITH_COMMA.test(number);
    if (comma < 0 !== point < 0) return comma >= 0;
    if (!isAmbiguous(cells[row], inSheet)) return false;
    const [whole, decimal] = ["$1", ".$10"].map((form) => cells[row].replace(/[.,](\d+)/, form));
    throw fault(row, `is ambiguous: write ${whole} for thousands, or ${decimal} for decimals`);
  };
  return numbers.map((number, row) => {
    const isComma = /[.,]/.test(number) && hasDecimalComma(number, row);
    const pointed = isComma ? number.replaceAll(".", "").replace(",", ".") : number;
    const plain = pointed.replace("−", "-").replace(/(?![eE][-+\d])[^-\d.]/g, "");
    const value = timed ? toSeconds(cells[row].replace(AMOUNT, plain)) : Number(plain);
    if (value < 0) throw fault(row, "is negative");
    if (!Number.isFinite(value)) throw fault(row, "is too large");
    return value;
  });
}

/** $1,234 is thousands. 1.234 is a decimal, but not surely so in money, or in a spreadsheet's ";". */
function isAmbiguous(cell: string, inSheet: boolean): boolean {
  if (cell.includes(",")) return !/^\p{Sc}/u.test(cell);
  return signOf(cell) !== undefined || (inSheet && !/\d[a-z]+$/.test(cell));
}
