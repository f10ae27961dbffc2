// Lists of numbers from a caller, and what kind of prices they hold.

import { checkCount, checkNumber, isRecord, wrongType, wrongValue } from "./check.js";
import type { Prices } from "./payment.js";

export const MOST_PRICES = 1e7;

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

/** Two equal lists come out as one. */
export function oneOrTwo(lower: Float64Array, higher: Float64Array): Prices<Float64Array> {
  const areEqual = lower === higher || lower.every((price, index) => price === higher[index]);
  return areEqual ? lower : { lower, higher };
}

export function allIntegers(prices: Prices<Float64Array>, most = Infinity): boolean {
  if (!("length" in prices)) return Object.values(prices).every((list) => allIntegers(list, most));
  for (let k = 0; k < prices.length; k++) {
    if (Math.floor(prices[k]) !== prices[k] || prices[k] > most) return false;
  }
  return true;
}

export function isSorted(prices: Prices<Float64Array>): boolean {
  if (!("length" in prices)) return false;
  const sign = isFalling(prices) ? -1 : 1;
  for (let k = 1; k < prices.length; k++) if ((prices[k] - prices[k - 1]) * sign < 0) return false;
  return true;
}

export function isFalling(prices: Float64Array): boolean {
  return prices[0] > prices[prices.length - 1];
}

export function isArrayLike(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || (isRecord(value) && typeof value.length === "number");
}
