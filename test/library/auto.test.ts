// How auto chooses. Work is counted in slices, each of which yields one share of progress.

import fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import { solve } from "../../src/index.js";
import { checkGame } from "../../src/lib/game/input.js";
import { cubic } from "../../src/lib/methods/cubic/driver.js";
import { dispatch } from "../../src/lib/methods/dispatch.js";
import { LONG_SHAPES, SHAPES, samplePrices } from "../../src/tools/race/shapes.js";
import { BACKENDS, RULES } from "../support/oracle.js";

afterEach(() => vi.restoreAllMocks());

function trace(game, options = {}) {
  const all = { method: "auto", backend: "wasm", maxMemory: Infinity, ...options };
  const job = dispatch(checkGame(game), all);
  const shares = [];
  for (let slice = job.next(); ; slice = job.next()) {
    if (slice.done)
      return { ...slice.value, ...slice.value.found, shares, slices: shares.length + 1 };
    shares.push(slice.value);
  }
}

const listOf = (size, shape) => ({ prices: samplePrices(size, shape), rules: "threshold" });
const hill = (k, n) => Math.round(300 + 600 * Math.min(k / 0.7 / n, (n - k) / 0.3 / n));

describe.each([
  ["a slope", listOf(2500, (k) => 30 + k / 100), "quadratic"],
  ["a V off the middle", listOf(3000, (k, n) => Math.round(Math.abs(k - 0.62 * n))), "sweep"],
  ["a hill off the middle", listOf(4000, hill), "sweep"],
  ["build times", listOf(4000, LONG_SHAPES.builds), "sweep"],
])("%s", (_, game, method) => {
  test(`goes to the ${method} method, on both back ends alike`, () => {
    const [wasm, js] = BACKENDS.map((backend) => trace(game, { backend }));
    expect(wasm.method).toBe(method);
    expect({ ...js, backend: "wasm" }).toEqual(wasm);
  });

  test("has progress that follows the work", () => {
    const { shares, slices } = trace(game);
    const errors = shares.map((share, index) => Math.abs(share - (index + 1) / slices));
    expect(Math.max(...errors)).toBeLessThan(0.3);
  });
});

test("a short game starts with the table that needs least setting up", () => {
  const methodOn = (size) => solve(listOf(size, SHAPES.random)).method;
  expect([32, 33, 200, 201].map(methodOn)).toEqual(["cubic", "quadratic", "quadratic", "sweep"]);
});

test.each(RULES)("under the %s rules, the budget method soon passes steep prices on", (rules) => {
  const methods = [1e4, 1e6, 1e8, 1e10].flatMap((top) =>
    [40, 300, 1000].flatMap((steps) => {
      const rising = samplePrices(1000, (k) =>
        Math.floor(top ** (Math.floor(k / (1000 / steps)) / steps)),
      );
      return [rising, rising.toReversed()].map((prices) => {
        const auto = trace({ prices, rules });
        const table = trace({ prices, rules }, { method: "quadratic" });
        expect(auto.slices).toBeLessThanOrEqual(table.slices + 1);
        expect(auto.cost).toBe(table.cost);
        return auto.method;
      });
    }),
  );
  expect(new Set(methods)).toEqual(new Set(["budget", "quadratic"]));
});

test("a range that the ladder cannot hold on Wasm is refused for that, however narrow", () => {
  const solving = () => solve({ from: 10n ** 20n, to: 10n ** 20n + 50n }, { backend: "wasm" });
  expect(solving).toThrow(/up to 10\^17 on Wasm; use the back end "auto" or "js"/);
});

test("progress goes on from where it stood, when 16-bit lanes prove too narrow", () => {
  const prices = { pass: new Array(2000).fill(6000), fail: new Array(2000).fill(6001) };
  const { cost, shares } = trace({ prices, rules: "threshold" });
  expect(cost).toBeGreaterThan(65535);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
});

describe.each(BACKENDS)("where memory is short, on %s", (backend) => {
  const costWithin = (game, method, maxMemory) => {
    try {
      return solve(game, { method, backend, maxMemory }).cost;
    } catch (error) {
      if (!error.code) throw error;
    }
  };

  test("auto goes on to a table that fits", () => {
    const shapes = fc.constantFrom(SHAPES.V, SHAPES.random, SHAPES.fractional, (k) => k + 0.5);
    const sizes = fc.constantFrom(8, 32, 33, 150, 300, 450);
    const objectives = fc.constantFrom("worst", "worst", "average");
    const bits = fc.integer({ min: 90, max: 200 });
    const property = fc.property(shapes, sizes, objectives, bits, (shape, size, objective, bit) => {
      const game = { prices: samplePrices(size, shape), objective };
      const [auto, ...named] = ["auto", "sweep", "quadratic", "pruned", "cubic"].map((method) =>
        costWithin(game, method, 2 ** (bit / 10)),
      );
      expect(auto).toBe(named.find((cost) => cost !== undefined));
    });
    fc.assert(property, { numRuns: 150 });
  });

  test("the cubic method is not started where the pruned one lacks memory", () => {
    const started = vi.spyOn(cubic, "solve");
    const prices = { pass: new Array(1000).fill(7000), fail: new Array(1000).fill(7001) };
    const solving = () => solve({ prices, rules: "threshold" }, { backend, maxMemory: 1.5e6 });
    expect(solving).toThrow(expect.objectContaining({ limit: "memory" }));
    expect(started).not.toHaveBeenCalled();
  });
});
