// How auto chooses. Work is counted in slices, each of which yields one share of progress.

import fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import { drawList } from "../../bench/families.js";
import { solve } from "../../src/index.js";
import { checkGame } from "../../src/lib/game/input.js";
import { budget } from "../../src/lib/methods/budget/driver.js";
import { cubic } from "../../src/lib/methods/cubic/driver.js";
import { dispatch } from "../../src/lib/methods/dispatch.js";
import { quadratic } from "../../src/lib/methods/quadratic/driver.js";
import { sweep } from "../../src/lib/methods/sweep/driver.js";
import { Forecast } from "../../src/lib/methods/sweep/forecast.js";
import { Heap } from "../../src/lib/runtime/heap.js";
import { geometric, SHAPES, samplePrices } from "../../src/tools/race/shapes.js";
import { BACKENDS, numbers, RULES } from "../support/oracle.js";

afterEach(() => vi.restoreAllMocks());

function trace(game, options = {}) {
  const all = { method: "auto", backend: "wasm", maxMemory: Infinity, ...options };
  const job = dispatch(checkGame(game), all);
  const shares = [];
  for (let slice = job.next(); ; slice = job.next()) {
    if (slice.done) return { ...slice.value, shares, slices: shares.length + 1 };
    shares.push(slice.value);
  }
}

const listOf = (size, shape) => ({ prices: samplePrices(size, shape), rules: "threshold" });
const SLOPE = listOf(2500, (k) => 0.5 + k);
const LISTS = [
  ["a slope", SLOPE, "quadratic"],
  ["a V off the middle", listOf(3000, (k, n) => Math.round(Math.abs(k - 0.62 * n))), "sweep"],
  [
    "a hill off the middle",
    listOf(4000, (k, n) => Math.round(300 + 600 * Math.min(k / 0.7 / n, (n - k) / 0.3 / n))),
    "sweep",
  ],
  [
    "zeros and then a V",
    listOf(16000, (k, n) => (k < 0.82 * n ? 0 : Math.floor(Math.abs(k - 0.91 * n)))),
    "sweep",
  ],
];

describe.each(LISTS)("%s", (_, game, method) => {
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

test("on lists of every family, auto does little more work than the better method", () => {
  const ratios = numbers(0, 39).map((seed) => {
    const { prices, rules } = drawList(seed, 1500, 2500);
    const [auto, ...named] = ["auto", "sweep", "quadratic"].map((method) =>
      trace({ prices, rules }, { method }),
    );
    const { cost, guess } = named[1];
    expect(auto).toMatchObject(auto.method === "budget" ? { cost } : { cost, guess });
    return auto.slices / Math.min(...named.map(({ slices }) => slices));
  });
  expect(Math.max(...ratios)).toBeLessThanOrEqual(3);
  expect(ratios.reduce((sum, ratio) => sum + ratio) / ratios.length).toBeLessThan(1.3);
});

test("where the forecast is wrong, the quadratic method gives way back", () => {
  const game = listOf(4000, SHAPES.hill);
  const alone = trace(game);
  vi.spyOn(Forecast.prototype, "favoursQuadratic").mockImplementation(function () {
    return this.done > 0.22;
  });
  const tried = vi.spyOn(quadratic, "solve");
  const { cost, guess, method, shares, slices } = trace(game);
  expect(tried).toHaveBeenCalledOnce();
  expect(alone).toMatchObject({ cost, guess, method });
  expect(slices).toBeLessThan(3.5 * alone.slices);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
});

test.each(RULES)(
  "on steep sorted prices, under the %s rules, a table races the budget",
  (rules) => {
    const methods = [1e4, 1e6, 1e8, 1e10].flatMap((top) =>
      [40, 300, 1000].flatMap((steps) => {
        const rising = samplePrices(1000, (k) =>
          Math.floor(top ** (Math.floor(k / (1000 / steps)) / steps)),
        );
        return [rising, rising.toReversed()].map((prices) => {
          const auto = trace({ prices, rules });
          const table = trace({ prices, rules }, { method: "quadratic" });
          expect(auto.slices).toBeLessThanOrEqual(table.slices / 2 + 2);
          expect(auto).toMatchObject({ cost: table.cost, guess: table.guess });
          return auto.method;
        });
      }),
    );
    expect(new Set(methods)).toEqual(new Set(["budget", "quadratic"]));
  },
);

test("a table that wins the race is not heeded, if the budget method may guess otherwise", () => {
  const game = checkGame({ prices: geometric(1.04, 848) });
  const answering = (guess) => {
    const rival = (function* () {
      yield 0.5;
      return { cost: -1, guess };
    })();
    const job = budget.solve(game, { space: new Heap(Infinity), followed: true, rival });
    return [...job].length;
  };
  expect(answering(800)).toBe(1);
  expect(answering(500)).toBeGreaterThan(3);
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

  test("auto fails only where every method does", () => {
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

  test("the budget method has a second turn, after it gave way to the tables", () => {
    const game = { prices: geometric(1.12, 150) };
    const { cost, method } = solve(game, { backend });
    expect(method).not.toBe("budget");
    expect(solve(game, { backend, maxMemory: 2e4 })).toMatchObject({ cost, method: "budget" });
  });

  test("the sweep has a second turn, after it gave way to the quadratic method", () => {
    const turns = vi.spyOn(sweep, "solve");
    vi.spyOn(quadratic, "solve").mockImplementation((game, { space }) =>
      cubic.solve(game, { space }),
    );
    expect(solve(SLOPE, { backend, maxMemory: 1e7 }).method).toBe("sweep");
    expect(turns).toHaveBeenCalledTimes(2);
  });

  test("the cubic method is not started where the pruned one lacks memory", () => {
    const started = vi.spyOn(cubic, "solve");
    const prices = { pass: new Array(1000).fill(7000), fail: new Array(1000).fill(7001) };
    const solving = () => solve({ prices, rules: "threshold" }, { backend, maxMemory: 1.5e6 });
    expect(solving).toThrow(expect.objectContaining({ limit: "memory" }));
    expect(started).not.toHaveBeenCalled();
  });
});
