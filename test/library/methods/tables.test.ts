import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { solve } from "../../../src/index.js";
import { geometric, SHAPES, samplePrices } from "../../../src/tools/race/shapes.js";
import { BACKENDS, expectOptimal, numbers, oracle, RULES } from "../../support/oracle.js";

const METHODS = ["cubic", "quadratic"];

/** Both methods, on both back ends, have an optimal strategy, and the back ends pick alike. */
function expectAllOptimal(game) {
  const prices = game.prices ?? numbers(game.from, game.to);
  const table = oracle(prices, game.rules);
  for (const method of METHODS) {
    const [wasm, js] = BACKENDS.map((backend) => solve(game, { method, backend }));
    expectOptimal(wasm, prices, table);
    expectOptimal(js, prices, table);
    expect(js.play(game.from ?? 1)).toEqual(wasm.play(game.from ?? 1));
  }
}

describe.each(RULES)("%s rules", (rules) => {
  test("every size across the first tile and strip edges", () => {
    for (const size of numbers(1, 67)) {
      expectAllOptimal({ prices: samplePrices(size, SHAPES.random, size), rules });
      expectAllOptimal({ prices: samplePrices(size, SHAPES.fractional, size), rules });
    }
  });

  test.each([
    ["zeros and ties", fc.integer({ min: 0, max: 2 })],
    ["mostly zeros", fc.constantFrom(0, 0, 0, 0, 0, 0, 7)],
    ["tenths", fc.integer({ min: 0, max: 30 }).map((tenths) => tenths / 10)],
    ["floats of all magnitudes", fc.double({ min: 1e-30, max: 1e14, noNaN: true })],
    ["sums around 2^15 and 2^16", fc.integer({ min: 4000, max: 22000 })],
    ["prices around 2^16", fc.constantFrom(0, 1, 2, 2 ** 15, 65534, 65535, 65536, 1e9)],
    ["sums just under 2^31", fc.integer({ min: 2.9e8, max: 3e8 })],
    ["sums around 2^31", fc.integer({ min: 2e8, max: 8e8 })],
    ["prices around 2^31", fc.constantFrom(0, 1, 2 ** 30, 2 ** 31 - 1, 2 ** 31, 2 ** 32)],
  ])("%s", (_, price) => {
    const lists = fc.array(price, { minLength: 1, maxLength: 70, size: "max" });
    const property = fc.property(lists, fc.nat(1000), (prices, from) =>
      expectAllOptimal({ from, prices, rules }),
    );
    fc.assert(property, { numRuns: 40 });
  });

  test("equal prices on each side of the widest that 32 bits take", () => {
    for (const size of [1, 2, 3, 15, 16, 31, 32]) {
      for (const terms of [0, 1, 2].map((more) => size.toString(2).length + more)) {
        const price = Math.floor(2 ** 31 / terms);
        expectAllOptimal({ prices: new Array(size).fill(price - 1), rules });
        expectAllOptimal({ prices: new Array(size).fill(price + 1), rules });
      }
    }
  });

  test("costs one each side of 2^15 and 2^16, wherever the dear prices lie", () => {
    for (const cost of [32767, 32768, 65534, 65535, 65536]) {
      for (const at of [0, 31, 68]) {
        const prices = new Array(70).fill(0).with(at, cost);
        prices[at + 1] = rules === "guess" ? cost + 1 : 0;
        expect(solve({ prices, rules }, { method: "cubic" }).cost).toBe(cost);
        expectAllOptimal({ prices, rules });
      }
    }
  });

  test("steep prices, whose best guesses follow one another inside a strip", () => {
    for (const ratio of [1.09, 1.2, 1.3])
      expectAllOptimal({ prices: geometric(ratio, 100), rules });
  });

  test("ranges, from zero to far past 2^32", () => {
    for (const from of [0, 1, 7, 3e8, 2 ** 31 - 20, 1e12, 1e15]) {
      expectAllOptimal({ from, to: from + 40, rules });
    }
  });

  describe.each(Object.entries(SHAPES))("%s prices", (_, shape) => {
    test("have an optimal strategy", () => {
      expectAllOptimal({ prices: samplePrices(260, shape), rules });
    });

    test("give the same bits by both methods, with long deques and many slices", () => {
      for (const scale of [1, 1 / 3]) {
        const prices = samplePrices(1201, shape, 2).map((price) => price * scale);
        const { cost } = solve({ prices, rules }, { method: "cubic" });
        for (const backend of BACKENDS) {
          expect(solve({ prices, rules }, { method: "quadratic", backend }).cost).toBe(cost);
        }
      }
    });
  });

  test.each(METHODS)("%s breaks ties towards the middle", (method) => {
    for (const price of [0, 1]) {
      const solution = solve({ prices: new Array(255).fill(price), rules }, { method });
      const lengths = numbers(1, 255).map((secret) => solution.play(secret).guesses.length);
      expect(Math.max(...lengths)).toBe(8);
    }
  });
});

test("100,000 random prices fit in 40 MB, and cost the same in reverse", () => {
  const prices = samplePrices(1e5, SHAPES.random);
  const options = { method: "quadratic", maxMemory: 4e7 };
  const forward = solve({ prices }, { ...options, backend: "wasm" });
  const backward = solve({ prices: prices.toReversed() }, { ...options, backend: "js" });
  expect(backward.cost).toBe(forward.cost);
});

test.each([
  [2.5, 1],
  [5, 100],
])("the cubic kernel needs under %d bytes a cell for prices of %i k", (bytes, scale) => {
  const prices = numbers(1, 1000).map((k) => k * scale);
  const options = { method: "cubic", backend: "wasm", maxMemory: (bytes * 1000 ** 2) / 2 };
  expect(solve({ prices }, options).cost).toBe(solve(1000).cost * scale);
});

test.each([
  [32, "cubic"],
  [33, "quadratic"],
])("auto gives %i uneven prices to the %s method", (size, method) => {
  expect(solve({ prices: samplePrices(size, SHAPES.random) }).method).toBe(method);
});
