// Step 4: read the amounts. A column has one decimal mark, so its cells are read together.

import { InputError, quote } from "../errors.js";
import type { Grid } from "./grid.js";
import type { Column } from "./kinds.js";
import {
  AMOUNT,
  isDuration,
  isNumber,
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
  if (!timed && grid.separator !== ";" && cells.every((cell) => PLAIN.test(cell)))
    return cells.map(Number);
  const fault: Fault = (row, problem) =>
    grid.stop(row, `the ${noun}${cells[row] && ` ${quote(cells[row])}`} ${problem}`);

  const bad = cells.findIndex((cell) => !isAmount(cell, timed));
  if (cells[bad] === "") throw fault(bad, `is empty${name && ` in column ${quote(name)}`}`);
  if (bad >= 0) throw fault(bad, timed ? "is not a duration, such as 90s" : "is not a number");
  const sign = signOf(cells.find(signOf));
  const foreign = cells.findIndex((cell) => sign && (signOf(cell) ?? sign) !== sign);
  if (foreign >= 0)
    throw fault(foreign, `is not in ${sign}, as those above it are; use one currency`);
  // 1:30 is minutes and seconds, unless the header says otherwise.
  const clocks =
    timed && namesHours(name) ? cells.map((cell) => cell.replace(/^\d+:\d\d$/, "$&:00")) : cells;
  return amountsOf(clocks, timed, grid.separator, fault);
}

const isAmount = (cell: string, timed: boolean): boolean =>
  cell === "0" || (timed ? isDuration(cell) : isNumber(cell));

/** Whether a row has a price, and not a gap, a word such as "failed", or a mark such as -1. */
export function isUsable({ cells, timed }: Column, row: number): boolean {
  // A number among durations is a price with no unit, which must be an error and not a gap.
  return (isAmount(cells[row], timed) || isAmount(cells[row], !timed)) && !/^[-−]/.test(cells[row]);
}

/** One number, or one duration in seconds. */
export function parseAmount(text: string): number {
  const cell = text.trim();
  const timed = isDuration(cell);
  if (!timed && !isNumber(cell))
    throw new InputError(`${quote(cell)} is not a number or a duration`);
  const fault: Fault = (_, problem) => new InputError(`the price ${quote(cell)} ${problem}`);
  return amountsOf([cell], timed, "", fault)[0];
}

function amountsOf(cells: string[], timed: boolean, separator: string, fault: Fault): number[] {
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
    if (!isAmbiguous(cells[row], separator)) return false;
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
function isAmbiguous(cell: string, separator: string): boolean {
  if (cell.includes(",")) return !/^\p{Sc}/u.test(cell);
  return /\p{Sc}/u.test(cell) || (separator === ";" && !/\d[a-z]+$/.test(cell));
}
