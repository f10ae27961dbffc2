// Long sorted lists of fractions, which are rounded to suit the budget method.

import { describe, expect, test } from "vitest";
import { solve } from "../../../src/index.js";
import { SHAPES, samplePrices } from "../../../src/tools/race/shapes.js";
import { BACKENDS, numbers, RULES } from "../../support/oracle.js";

const expectNear = (a, b) => expect(Math.abs(a / b - 1)).toBeLessThan(1e-12);

describe.each(RULES)("%s rules", (rules) => {
  test.each(BACKENDS)("a million decimals cost what they do in cents, on %s", (backend) => {
    const cents = Float64Array.from({ length: 1e6 }, (_, k) => 3001 + k);
    const { cost } = solve({ prices: cents, rules });
    const prices = cents.map((price) => price / 100);
    for (const list of [prices, prices.toReversed()]) {
      const solution = solve({ prices: list, rules }, { backend });
      expect(solution.method).toBe("budget");
      expectNear(solution.cost * 100, cost);
    }
  });

  test.each([1, 1e-300, 1e14])("at the scale %d, the dearest secret pays the cost", (scale) => {
    const prices = samplePrices(10001, SHAPES.fractional).map((price) => price * scale);
    const solution = solve({ prices: prices.sort((a, b) => a - b), rules });
    const secrets = numbers(1, rules === "guess" ? 10001 : 10002);
    expect(Math.max(...secrets.map((secret) => solution.play(secret).paid))).toBe(solution.cost);
    expect(solve({ prices, rules }, { method: "quadratic" }).cost).toBe(solution.cost);

    // With its two cheapest prices swapped, the list is not rounded.
    const unsorted = [prices[1], prices[0], ...prices.slice(2)];
    expectNear(solve({ prices: unsorted, rules }).cost, solution.cost);
  });
});

test("a price that is never paid does not coarsen the rest", () => {
  const prices = samplePrices(20000, (k) => 0.1 + k / 7);
  expectNear(solve({ prices: prices.with(-1, 1e300) }).cost, solve({ prices }).cost);
  expect(solve({ prices: prices.map(() => 0).with(-1, 0.5) }).cost).toBe(0);
});

test("the unit leaves room for a cost as high as bisection's", () => {
  // 14 guesses of 1.2 just pass a power of two, where 13 do not.
  const prices = samplePrices(2 ** 14 - 1, () => 1.2);
  expectNear(solve({ prices, rules: "threshold" }, { method: "budget" }).cost, 14 * 1.2);
});

test("too many to leave to the tables, and too far apart to round: the error has the cure", () => {
  const squares = Float64Array.from({ length: 2e6 }, (_, k) => k * k);
  const prices = squares.map((square) => square / 1000);
  expect(() => solve({ prices })).toThrow(/span a factor of over 10\^12.*whole numbers/);
  expect(solve({ prices: squares }).method).toBe("budget");
});

test("up to 10,000 stay with the tables", () => {
  const method = (size) => solve({ prices: samplePrices(size, (k) => 0.5 + (k >> 10)) }).method;
  expect([10000, 10001].map(method)).toEqual(["sweep", "budget"]);
});

test("prices that rounding would blur stay with the tables", () => {
  const cheap = samplePrices(10000, (k) => 1 + (k >> 8) / 7);
  for (const prices of [
    [...cheap, 1e18],
    [1e18, ...cheap.toReversed(), 0],
  ]) {
    const solution = solve({ prices, rules: "threshold" });
    expect(solution.method).not.toBe("budget");
    expect(solution.play(5000).paid).toBeGreaterThan(10);
  }
});
