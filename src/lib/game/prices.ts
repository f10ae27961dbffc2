// Lists of numbers from a caller, and the unit in which their sums are exact.

import { checkCount, checkNumber, isRecord, wrongType, wrongValue } from "./check.js";
import type { Rules } from "./game.js";

export const MOST_PRICES = 1e7;

/** Up to this many, the tables solve sorted fractions soon enough, as they are. */
export const MOST_UNROUNDED = 10000;

/** A price of fewer units would move by over 0.5%, and mislead the parts where it counts. */
const LEAST_UNITS = 100;

const TWO_TO_53 = 9007199254740992;

export function copyOf(name: string, list: unknown): Float64Array {
  if (!isArrayLike(list)) throw wrongType(name, "an array of numbers", list);
  const copy = new Float64Array(checkCount(`the number of ${name}`, list.length, MOST_PRICES));
  for (let index = 0; index < copy.length; index++) {
    const value = list[index];
    if (typeof value !== "number" || !(value >= 0 && value < Infinity)) {
      const item = `${name}[${index}]`;
      throw wrongValue(item, "finite and not negative", checkNumber(item, value));
    }
    copy[index] = value + 0; // turns -0 into 0
  }
  return copy;
}

export function allIntegers(values: Float64Array): boolean {
  for (let index = 0; index < values.length; index++) {
    if (Math.floor(values[index]) !== values[index]) return false;
  }
  return true;
}

/** Whether the prices never fall, or never rise. */
export function isSorted(prices: Float64Array): boolean {
  const sign = prices[0] > prices[prices.length - 1] ? -1 : 1;
  for (let k = 1; k < prices.length; k++) if ((prices[k] - prices[k - 1]) * sign < 0) return false;
  return true;
}

/**
 * Rounds a long sorted list of fractions, in place, to the finest power of two in which every cost
 * stays below 2^53. That keeps their order, and lets the budget method subtract them. Returns that
 * unit, or 0 if the list stays as it is.
 */
export function roundIfSorted(prices: Float64Array, rules: Rules): number {
  if (prices.length <= MOST_UNROUNDED || !isSorted(prices)) return 0;
  const unit = unitOfSorted(prices, rules);
  if (unit === 0) return 0;

  for (let k = 0; k < prices.length; k++) {
    const count = prices[k] / unit;
    if (count < TWO_TO_53) prices[k] = Math.round(count) * unit;
  }
  return unit;
}

export function unitOfSorted(prices: Float64Array, rules: Rules): number {
  const size = prices.length;
  // Bisection bounds the cost. Under the guess rules it need not pay the price at the dear end.
  const unpaid = rules === "guess" ? 1 : 0;
  const dearest = Math.max(prices[unpaid], prices[size - 1 - unpaid]);
  const fits = (unit: number): boolean =>
    (32 - Math.clz32(size)) * Math.ceil(dearest / unit) < TWO_TO_53;
  let unit = 1;
  while (!fits(unit)) unit *= 2;
  while (fits(unit / 2)) unit /= 2;

  const isPaid = (price: number): boolean => price > 0;
  const cheapest = prices[0] < prices[size - 1] ? prices.find(isPaid) : prices.findLast(isPaid);
  return (cheapest ?? Infinity) < LEAST_UNITS * unit ? 0 : unit;
}

export function isArrayLike(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || (isRecord(value) && typeof value.length === "number");
}
