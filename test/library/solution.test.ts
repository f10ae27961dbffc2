import { expect, test } from "vitest";
import * as library from "../../src/index.js";

const { solve } = library;

test("the library exports its seven functions and no more", () => {
  expect(Object.keys(library).sort()).toEqual([
    "getMoneyAmount",
    "search",
    "series",
    "seriesSum",
    "seriesSumAsync",
    "solve",
    "solveAsync",
  ]);
});

test("a solution serialises to its fields", () => {
  expect(JSON.stringify(solve(10))).toBe(
    '{"from":1,"to":10,"rules":"guess","cost":16,"guess":7,"method":"ladder","backend":"wasm"}',
  );
});

test("bigints in, bigints out, by any method", () => {
  for (const method of ["auto", "ladder", "budget", "sweep", "quadratic", "cubic"]) {
    const solution = solve(10n, { method });
    expect(solution).toMatchObject({ from: 1n, to: 10n, cost: 16n, guess: 7n });
    expect(solution.higher().lower()).toMatchObject({ from: 8n, to: 8n, cost: 0n, guess: 8n });
    expect(solution.play(8n)).toEqual({ guesses: [7n, 9n, 8n], paid: 16n });
    expect(solution.play(7n)).toEqual({ guesses: [7n], paid: 0n });
    expect(solve(solution.lower()).cost).toBe(8n);
  }
});

test("a range of numbers may pass 10^14, while its cost fits", () => {
  expect(BigInt(solve(2e14).cost)).toBe(solve(200000000000000n).cost);
  expect(solve({ from: 4e15, to: 4e15 + 2 }).cost).toBe(4e15 + 1);
});

test("prices are copied", () => {
  const prices = Float64Array.of(9, 1, 9, 5, 9, 2, 9);
  const solution = solve({ prices });
  prices.fill(100);
  expect(solution.play(7)).toEqual({ guesses: [4, 6, 7], paid: 7 });
});

test("prices may be any array-like, and -0 is 0", () => {
  expect(solve({ prices: { length: 2, 0: 3, 1: 4 } }).cost).toBe(3);
  expect(solve({ prices: Uint8Array.of(3, 4), rules: "threshold" }).cost).toBe(7);
  expect(solve({ from: -0, prices: [-0, 1] })).toMatchObject({ from: 0, cost: 0, guess: 0 });
});

test("parts keep the options", () => {
  const options = { method: "cubic", backend: "js" };
  expect(solve(30, options).lower().higher()).toMatchObject(options);
});

test("a part plays only its own secrets", () => {
  const part = solve(10).higher();
  expect(part.play(10)).toEqual({ guesses: [9, 10], paid: 9 });
  expect(() => part.play(7)).toThrow(RangeError);
});

test("under the threshold rules, to + 1 is a secret too", () => {
  const solution = solve({ prices: [5], rules: "threshold" });
  expect(solution.play(2)).toEqual({ guesses: [1], paid: 5 });
  expect([solution.lower(), solution.higher()]).toEqual([null, null]);
});

test("the parts of a fractional game may cost more than 2^53", () => {
  const solution = solve({ prices: [0.5, 1e20, 1e20, 1e20], rules: "threshold" });
  expect(solution.play(5).paid).toBeLessThanOrEqual(solution.cost);
  expect(solution.higher().cost).toBeGreaterThan(2 ** 53);
});

test("the highest guesses that a list can have stay exact", () => {
  const from = Number.MAX_SAFE_INTEGER - 3;
  const solution = solve({ from, prices: [1, 1, 1], rules: "threshold" });
  expect(solution.play(from + 3)).toEqual({ guesses: [from + 1, from + 2], paid: 2 });
});
