import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { solve } from "../../../src/index.js";
import { LONG_SHAPES, SHAPES, samplePrices } from "../../../src/tools/race/shapes.js";
import { BACKENDS, expectOptimal, numbers, oracle, RULES } from "../../support/oracle.js";

const method = "sweep";

/** It has the quadratic method's cost and guess, bit for bit, on both back ends. */
function expectAsQuadratic(game) {
  const { cost, guess } = solve(game, { method: "quadratic" });
  for (const backend of BACKENDS) {
    expect(solve(game, { method, backend })).toMatchObject({ cost, guess });
  }
}

describe.each(RULES)("%s rules", (rules) => {
  test.each([
    ["zeros and ties", fc.integer({ min: 0, max: 2 })],
    ["mostly zeros", fc.constantFrom(0, 0, 0, 0, 0, 0, 7)],
    ["tenths", fc.integer({ min: 0, max: 30 }).map((tenths) => tenths / 10)],
    ["huge and tiny prices", fc.double({ min: 0, max: 1e300, noNaN: true }).map((x) => x || 0.5)],
    ["prices that a sum swallows", fc.constantFrom(5e-324, 1e-17, 0.5, 1, 1 + 2 ** -52, 1e14)],
    ["whole prices past 2^32", fc.constantFrom(0, 1, 2 ** 31, 2 ** 32, 2 ** 32 + 1, 2 ** 49)],
  ])("every step is optimal for %s", (_, price) => {
    const lists = fc.array(price, { minLength: 1, maxLength: 40, size: "max" });
    const solvable = lists.filter(
      (list) => !list.every(Number.isInteger) || Math.max(...list) < 1e15,
    );
    const property = fc.property(solvable, (prices) => {
      const table = oracle(prices, rules);
      for (const backend of BACKENDS) {
        expectOptimal(solve({ prices, rules }, { method, backend }), prices, table);
      }
      expectAsQuadratic({ prices, rules });
    });
    fc.assert(property, { numRuns: 15 });
  });

  test("long stretches of equal prices, where many long ranges fall due at once", () => {
    const stretch = fc.tuple(fc.integer({ min: 1, max: 900 }), fc.constantFrom(0, 1, 1, 2, 2.5, 9));
    const property = fc.property(fc.array(stretch, { minLength: 1, maxLength: 6 }), (stretches) => {
      const prices = stretches.flatMap(([length, price]) => new Array(length).fill(price));
      expectAsQuadratic({ prices, rules });
    });
    fc.assert(property, { numRuns: 25 });
  });

  test.each(Object.entries(LONG_SHAPES))("%s prices, whole and in tenths", (_, shape) => {
    const prices = samplePrices(1000, shape);
    expectAsQuadratic({ prices, rules });
    expectAsQuadratic({ prices: prices.map((price) => price / 10).reverse(), rules });
  });
});

test("10,000 build times", () => {
  expectAsQuadratic({ prices: samplePrices(10000, LONG_SHAPES.builds), rules: "threshold" });
});

describe("auto", () => {
  test.each([
    [200, "quadratic"],
    [201, "sweep"],
  ])("gives %i random prices to the %s method", (size, expected) => {
    expect(solve({ prices: samplePrices(size, SHAPES.random) }).method).toBe(expected);
  });

  test("plays the quadratic method's strategy, where ties leave a choice", () => {
    const game = { prices: samplePrices(5000, SHAPES["few-valued"]) };
    const [auto, quadratic] = [solve(game), solve(game, { method: "quadratic" })];
    for (const secret of numbers(1, 20).map((k) => k * 250)) {
      expect(auto.play(secret).guesses.slice(0, 3)).toEqual(
        quadratic.play(secret).guesses.slice(0, 3),
      );
    }
  });
});

describe.each(BACKENDS)("memory, on %s", (backend) => {
  const tooLittle = { code: "ERR_HILO_LIMIT", limit: "memory" };

  test("offers that outgrow maxMemory midway are an error, and the next call works", () => {
    const game = { prices: samplePrices(5000, SHAPES.V) };
    for (const method of ["sweep", "auto"]) {
      const solving = () => solve(game, { method, backend, maxMemory: 1e6 });
      expect(solving).toThrow(expect.objectContaining(tooLittle));
    }
    expect(solve(game, { backend, maxMemory: 4e6 })).toMatchObject({ method, cost: 19705 });
  });

  test("auto passes a game on to the quadratic method, where that needs less", () => {
    const game = { prices: samplePrices(1001, (_k, _size, random) => 2 ** (30 * random())) };
    const options = { backend, maxMemory: 3e5 };
    expect(() => solve(game, { ...options, method })).toThrow(expect.objectContaining(tooLittle));
    expect(solve(game, options)).toMatchObject({ method: "quadratic", cost: solve(game).cost });
  });
});
