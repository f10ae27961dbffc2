// The recurrence as plainly as it can be written, and a check of any strategy against it.

import fc from "fast-check";
import { expect } from "vitest";

export const BACKENDS = ["wasm", "js"];
export const RULES = ["guess", "threshold"];

export function numbers(from, to) {
  return Array.from({ length: to - from + 1 }, (_, index) => from + index);
}

/** Integers up to `most` that are spread evenly over the orders of magnitude. */
export const anyMagnitude = (most) =>
  fc
    .integer({ min: 0, max: 1e9 })
    .map((share) => Math.min(most, Math.floor(most ** (share / 1e9))));

/** `table[i][j]` is the cost of prices[i..j - 1]. */
export function oracle(prices, rules) {
  const size = prices.length;
  const table = Array.from({ length: size + 1 }, () => new Array(size + 1).fill(0));
  for (let length = rules === "guess" ? 2 : 1; length <= size; length++) {
    for (let i = 0, j = length; j <= size; i++, j++) {
      let best = Infinity;
      for (let k = i; k < j; k++) {
        best = Math.min(best, prices[k] + Math.max(table[i][k], table[k + 1][j]));
      }
      table[i][j] = best;
    }
  }
  return table;
}

/** Every step is optimal, every secret is found within the cost, and one needs all of it. */
export function expectOptimal(solution, prices, table = oracle(prices, solution.rules)) {
  const { from, to, rules } = solution;
  const faults = [];
  const visit = (step, i, j) => {
    if (i === j) return void (step === null || faults.push(`a step for nothing at ${i}`));
    const k = step.guess - from;
    const free = rules === "guess" && j - i === 1;
    const achieved = free ? 0 : prices[k] + Math.max(table[i][k], table[k + 1][j]);
    const inPlace = step.from === from + i && step.to === from + j - 1 && k >= i && k < j;
    if (!inPlace || step.cost !== table[i][j] || achieved !== table[i][j]) {
      return void faults.push(`${JSON.stringify(step)} should cost ${table[i][j]}`);
    }
    visit(step.lower(), i, k);
    visit(step.higher(), k + 1, j);
  };
  visit(solution, 0, prices.length);
  expect(faults).toEqual([]);

  let dearest = 0;
  for (const secret of numbers(from, rules === "guess" ? to : to + 1)) {
    const { guesses, paid } = solution.play(secret);
    if (!pinsDown(guesses, secret, solution)) faults.push(`${guesses} do not find ${secret}`);
    dearest = Math.max(dearest, paid);
  }
  expect(faults).toEqual([]);
  expect(dearest).toBe(solution.cost);
}

export function pinsDown(guesses, secret, { from, to, rules }) {
  if (rules === "guess") return guesses.at(-1) === secret;
  const tried = (k) => k < from || k > to || guesses.includes(k);
  return tried(secret) && tried(secret - 1);
}

/** `sums[i][j]` is the sum of weights[i..j - 1]. No subtraction, so no weight drowns another. */
function sumsOf(weights) {
  return numbers(0, weights.length).map((i) => {
    const sums = new Array(weights.length + 1).fill(0);
    for (let j = i; j < weights.length; j++) sums[j + 1] = sums[j] + weights[j];
    return sums;
  });
}

/** `table[i][j]` is the least sum of weight times paid, over the secrets of prices[i..j - 1]. */
export function averageOracle(prices, weights, rules) {
  const size = prices.length;
  const extra = rules === "threshold" ? 1 : 0;
  const sums = sumsOf(weights);
  const table = Array.from({ length: size + 1 }, () => new Array(size + 1).fill(0));
  for (let length = 1; length <= size; length++) {
    for (let i = 0, j = length; j <= size; i++, j++) {
      table[i][j] = Infinity;
      for (let k = i; k < j; k++) {
        const payers = sums[i][k + extra] + sums[k + 1][j + extra];
        table[i][j] = Math.min(table[i][j], prices[k] * payers + table[i][k] + table[k + 1][j]);
      }
    }
  }
  return table;
}

/**
 * With a price for each answer: `table[i][j]` is the cost of the guesses i..j - 1, or with
 * `weights`, their least sum of weight times paid.
 */
export function twoPriceOracle(lower, higher, rules, weights) {
  const size = lower.length;
  const extra = rules === "threshold" ? 1 : 0;
  const table = Array.from({ length: size + 1 }, () => new Array(size + 1).fill(0));
  const sums = weights && sumsOf(weights);
  const paid = (price, i, j) => {
    if (weights) return price * sums[i][j + extra] + table[i][j];
    return i < j + extra ? price + table[i][j] : 0;
  };
  for (let length = 1; length <= size; length++) {
    for (let i = 0, j = length; j <= size; i++, j++) {
      table[i][j] = Infinity;
      for (let k = i; k < j; k++) {
        const [a, b] = [paid(lower[k], i, k), paid(higher[k], k + 1, j)];
        table[i][j] = Math.min(table[i][j], weights ? a + b : Math.max(a, b));
      }
    }
  }
  return table;
}

/** weight(t, u) of docs/methods/ladder.md, straight from its definition. */
export const weightOf = (extra, u) =>
  [...extra.toString(2)].reduce((sum, digit, index, digits) => {
    const bit = BigInt(digits.length - 1 - index);
    return digit === "1" ? sum + (bit - BigInt(u++)) * 2n ** bit - 1n : sum;
  }, 0n);
