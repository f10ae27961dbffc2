// From a column's cells to prices. One column has one decimal mark, so its cells are read together.

import { InputError, quote } from "../errors.js";

/** A price with this decimal mark, perhaps with its thousands grouped and with a currency sign. */
function pricePattern(mark: string, groupMark: string): RegExp {
  const whole = `(?:[1-9]\\d{0,2}(?:[${groupMark}_'’ \\u00a0\\u202f]\\d{3})+|\\d+)`;
  const number = `(?:${whole}(?:[${mark}]\\d*)?|[${mark}]\\d+)(?:e[-+]?\\d+)?`;
  return new RegExp(`^[-−+]?(?:\\p{Sc}\\s?[-−]?)?${number}(?:\\s?\\p{Sc})?$`, "iu");
}

const WITH_POINT = pricePattern(".", ",");
const WITH_COMMA = pricePattern(",", ".");
const PLAIN = /^\d+(\.\d+)?$/;

// Cells that are not numbers, but may have been meant as prices
export const NO_VALUE =
  /^(|[-–—?]+|n\/?a|nan|null|none|inf(inity)?|tbd|unknown|timeout|failed|error|skipped|#.*[!?]|#n\/a)$/i;
export const STARTS_WITH_NUMBER = /^[-+~<>(]?[.,]?\d/;
export const HOLDS_NUMBER = /(^|[^\p{L}\p{Nd}_])\p{Nd}/u;

export function isNumeric(cell: string): boolean {
  return PLAIN.test(cell) || WITH_POINT.test(cell) || WITH_COMMA.test(cell);
}

export function parseCells(
  cells: string[],
  lineOf: (index: number) => number,
  delimiter: string,
): number[] {
  const fault = (index: number, problem: string): InputError => {
    const price = cells[index] === "" ? "the price" : `the price ${quote(cells[index])}`;
    return new InputError(`line ${lineOf(index)}: ${price} ${problem}`);
  };

  const bad = cells.findIndex((cell) => !isNumeric(cell));
  if (bad >= 0) throw fault(bad, cells[bad] === "" ? "is empty" : "is not a number");

  const needsComma = cells.findIndex((cell) => !WITH_POINT.test(cell));
  const needsPoint = cells.findIndex((cell) => !WITH_COMMA.test(cell));
  if (needsComma >= 0 && needsPoint >= 0) {
    const [first, second] = [Math.min(needsComma, needsPoint), Math.max(needsComma, needsPoint)];
    throw fault(second, `has another decimal mark than ${quote(cells[first])}; use one for all`);
  }
  // 1.234 is a decimal, but not surely so in money, or in the semicolons of a decimal-comma country.
  const doubtsPoint = (cell: string): boolean => delimiter === ";" || /\p{Sc}/u.test(cell);
  const doubtful = cells.findIndex(
    (cell) => cell.includes(",") || (cell.includes(".") && doubtsPoint(cell)),
  );
  if (needsComma < 0 && needsPoint < 0 && doubtful >= 0) {
    const cell = cells[doubtful];
    const whole = cell.replace(/[.,]/, "");
    const decimal = cell.replace(/[.,](\d+)/, `.$1${doubtsPoint(cell) ? "0" : ""}`);
    throw fault(doubtful, `is ambiguous: write ${whole} for thousands, or ${decimal} for decimals`);
  }

  return cells.map((cell, index) => {
    const price = toNumber(needsComma < 0 ? cell : cell.replaceAll(".", "").replace(",", "."));
    if (price < 0) throw fault(index, "is negative");
    if (!Number.isFinite(price)) throw fault(index, "is too large");
    return price;
  });
}

function toNumber(cell: string): number {
  return Number(PLAIN.test(cell) ? cell : cell.replace("−", "-").replace(/[^-\d.e]/gi, ""));
}
