// Rule 4: read the numbers. A column has one decimal mark, so its cells are read together.

import { type InputError, quote } from "../text/errors.js";
import { isDuration, isNumber, PLAIN, toSeconds, WITH_COMMA, WITH_POINT } from "./shapes.js";
import type { Column, Table } from "./table.js";

type Fault = (index: number, problem: string) => InputError;

export function readNumbers({ grid, start }: Table, column: Column, noun: string): number[] {
  const { cells, timed, name } = column;
  const fault: Fault = (index, problem) => {
    const cell = cells[index] === "" ? "" : ` ${quote(cells[index])}`;
    return grid.doubt(start + index, `the ${noun}${cell} ${problem}`);
  };

  const bad = cells.findIndex(
    (cell) => !(timed ? isDuration(cell) || cell === "0" : isNumber(cell)),
  );
  if (bad >= 0) {
    const kind = timed ? "a duration, such as 90s" : "a number";
    const where = name && ` in column ${quote(name)}`;
    throw fault(bad, cells[bad] === "" ? `is empty${where}` : `is not ${kind}`);
  }
  if (cells.every((cell) => /^\d+:\d\d$/.test(cell))) {
    grid.warn(start, `${quote(cells[0])} is read as minutes and seconds; for hours, add ":00"`);
  }
  const comma = !timed && hasDecimalComma(cells, grid.delimiter, fault);
  return cells.map((cell, index) => {
    const plain = comma ? cell.replaceAll(".", "").replace(",", ".") : cell;
    const value = timed ? toSeconds(cell) : toNumber(plain);
    if (value < 0) throw fault(index, "is negative");
    if (!Number.isFinite(value)) throw fault(index, "is too large");
    return value;
  });
}

function hasDecimalComma(cells: string[], delimiter: string, fault: Fault): boolean {
  const comma = cells.findIndex((cell) => !WITH_POINT.test(cell));
  const point = cells.findIndex((cell) => !WITH_COMMA.test(cell));
  if (comma >= 0 && point >= 0) {
    const first = quote(cells[Math.min(comma, point)]);
    throw fault(Math.max(comma, point), `has another decimal mark than ${first}; use one for all`);
  }
  if (comma >= 0 || point >= 0) return comma >= 0;

  // 1.234 is a decimal, but not surely so in money, or in the semicolons of a decimal-comma country.
  const doubtsPoint = (cell: string): boolean => delimiter === ";" || /\p{Sc}/u.test(cell);
  const at = cells.findIndex((cell) => (doubtsPoint(cell) ? /[.,]/ : /,/).test(cell));
  if (at < 0) return false;
  const whole = cells[at].replace(/[.,]/, "");
  const decimal = cells[at].replace(/[.,](\d+)/, `.$1${doubtsPoint(cells[at]) ? "0" : ""}`);
  throw fault(at, `is ambiguous: write ${whole} for thousands, or ${decimal} for decimals`);
}

function toNumber(cell: string): number {
  return Number(PLAIN.test(cell) ? cell : cell.replace("−", "-").replace(/[^-\d.e]/gi, ""));
}
