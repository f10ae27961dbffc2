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

  test.each([1, 1e-300, 1e14])("at the scale %d, no secret pays more than the cost", (scale) => {
    const prices = samplePrices(10001, SHAPES.fractional).map((price) => price * scale);
    const solution = solve({ prices: prices.sort((a, b) => a - b), rules });
    const secrets = numbers(1, rules === "guess" ? 10001 : 10002);
    const most = Math.max(...secrets.map((secret) => solution.play(secret).paid));
    expect(most).toBeLessThanOrEqual(solution.cost);
    expectNear(most, solution.cost);
    expect(solve({ prices, rules }, { method: "quadratic" }).cost).toBe(solution.cost);

    // With its two cheapest prices swapped, the list is not rounded.
    const unsorted = [prices[1], prices[0], ...prices.slice(2)];
    expectNear(solve({ prices: unsorted, rules }).cost, solution.cost);
  });

  test("a part costs what its prices cost alone", () => {
    const prices = samplePrices(20000, (k, n) => +(0.07 * Math.exp((26.5 * k) / n)).toFixed(2));
    for (let step = solve({ prices, rules }); step; step = step.lower()) {
      if (step.to > 1000 && step.to < 19000) continue;
      expect(step.cost).toBe(solve({ prices: prices.slice(0, step.to), rules }).cost);
    }
  });

  test("the budget method leaves the short parts to a table", () => {
    const game = { prices: samplePrices(10001, (k) => 1 + (k >> 9) / 7), rules };
    expect(solve(game, { method: "budget" }).play(1)).toEqual(solve(game).play(1));
  });

  test("a long sorted part of a list that is not sorted stays within the cost", () => {
    const prices = samplePrices(21000, (k) => 100 + (k >> 9) / 7).with(10500, 0.01);
    const solution = solve({ prices, rules });
    const parts = [solution.lower(), solution.higher()];
    expect(parts.map(({ from, to }) => to - from >= 10000)).toEqual([true, true]);
    expect(0.01 + Math.max(...parts.map(({ cost }) => cost))).toBe(solution.cost);
  });

  test("a part whose floats are all whole may cost more than 2^53", () => {
    const solution = solve({ prices: samplePrices(200, (k) => 1.5 ** k), rules });
    expect(solution.play(200).paid).toBeGreaterThan(2 ** 53);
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

test.each([
  [1e5, (k) => Math.floor((k + 1) ** 3 / 10)],
  [2e6, (k) => k * k],
])("%i prices that span a factor of over 10^12 go to the budget method", (size, shape) => {
  const whole = Float64Array.from({ length: size }, (_, k) => shape(k));
  const solution = solve({ prices: whole.map((price) => price / 1000) });
  expect(solution.method).toBe("budget");
  expectNear(solution.cost * 1000, solve({ prices: whole }).cost);
});

test("up to 10,000 stay with the tables", () => {
  const method = (size) => solve({ prices: samplePrices(size, (k) => 0.5 + (k >> 10)) }).method;
  expect([10000, 10001].map(method)).toEqual(["quadratic", "budget"]);
});

test("a dear price does not blur the parts that lack it", () => {
  const cheap = samplePrices(10001, (k) => 1 + (k >> 8) / 7);
  const rules = "threshold";
  const solution = solve({ prices: [...cheap, 1e18], rules });
  let step = solution;
  while (step.to > cheap.length) step = step.lower() ?? step.higher();
  expect(step.cost).toBe(solve({ prices: cheap.slice(step.from - 1, step.to), rules }).cost);
  expect(step.cost).toBeLessThan(100);
});
