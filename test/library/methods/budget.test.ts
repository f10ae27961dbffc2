import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { solve } from "../../../src/index.js";
import { geometric } from "../../../src/tools/race/shapes.js";
import {
  anyMagnitude,
  BACKENDS,
  expectOptimal,
  numbers,
  oracle,
  RULES,
} from "../../support/oracle.js";

const method = "budget";

describe.each(RULES)("%s rules", (rules) => {
  test.each(BACKENDS)("every range inside 0..300, on %s", (backend) => {
    const table = oracle(numbers(0, 300), rules);
    for (const from of numbers(0, 300)) {
      const costs = numbers(from, 300).map(
        (to) => solve({ from, to, rules }, { method, backend }).cost,
      );
      expect(costs).toEqual(table[from].slice(from + 1));
    }
  });

  test("ranges far from 1 match the table", () => {
    const sizes = fc.integer({ min: 1, max: 2500 });
    const property = fc.property(
      fc.noBias(sizes),
      fc.noBias(anyMagnitude(9e13)),
      (size, offset) => {
        const from = Math.floor(size / 10) + offset;
        const game = { from, to: from + size - 1, rules };
        const { cost } = solve(game, { method: "quadratic" });
        for (const backend of BACKENDS) expect(solve(game, { method, backend }).cost).toBe(cost);
      },
    );
    fc.assert(property, { numRuns: 150 });
  });

  test.each(BACKENDS)("every step is optimal in a range, on %s", (backend) => {
    for (const from of [0, 1, 30, 1000, 1e14 - 199]) {
      const solution = solve({ from, to: from + 199, rules }, { method, backend });
      expectOptimal(solution, numbers(from, from + 199));
    }
  });

  test.each([
    ["zeros and ties", fc.constantFrom(0, 0, 0, 1)],
    ["small steps", fc.nat(20)],
    ["cliffs", fc.constantFrom(0, 1, 1, 2, 3, 1000, 1e9)],
    ["steps of every size", anyMagnitude(1e12)],
  ])("every step is optimal for sorted prices with %s", (_, rise) => {
    const rises = fc.array(rise, { minLength: 1, maxLength: 90, size: "max" });
    const property = fc.property(rises, fc.boolean(), (steps, falling) => {
      const prices = [];
      for (const step of steps) prices.push((prices.at(-1) ?? 0) + step);
      if (falling) prices.reverse();
      const [wasm, js] = BACKENDS.map((backend) => solve({ prices, rules }, { backend }));
      expect(wasm.method).toBe("budget");
      expect(js.guess).toBe(wasm.guess);
      expectOptimal(wasm, prices);
      expectOptimal(js, prices);
    });
    fc.assert(property, { numRuns: 60 });
  });

  test.each(BACKENDS)("every step is optimal for exponential prices, on %s", (backend) => {
    for (const prices of [geometric(2, 52), geometric(1.5, 80), geometric(1.1, 100)]) {
      expectOptimal(solve({ prices, rules }, { method: "budget", backend }), prices);
    }
  });

  test.each(BACKENDS)("a list of 1..n costs what the range does, on %s", (backend) => {
    const prices = numbers(1, 200000);
    const { cost } = solve({ to: 200000, rules });
    expect(solve({ prices, rules }, { backend })).toMatchObject({ cost, method: "budget" });
    expect(solve({ prices: prices.reverse(), rules }, { backend }).cost).toBe(cost);
  });
});

describe("the work cap", () => {
  test.each([
    [1.12, 293],
    [1.04, 848],
    [1.014, 2393],
  ])("hands floor(%d^k), k < %d, to a table", (ratio, size) => {
    const prices = geometric(ratio, size);
    const { cost } = solve({ prices }, { method: "cubic" });
    for (const backend of BACKENDS) {
      expect(solve({ prices }, { backend })).toMatchObject({ cost, method: "quadratic" });
    }
  });

  test("ends a forced run with an error", () => {
    const game = { prices: geometric(1.014, 2393) };
    const message = expect.stringMatching(/work cap.*"auto"/);
    const error = { name: "RangeError", code: "ERR_HILO_LIMIT", limit: "work", message };
    expect(() => solve(game, { method: "budget" })).toThrow(expect.objectContaining(error));
  });
});
