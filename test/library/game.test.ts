// The edges of a checked game: its limits, its messages, and what two prices and weights make of it.

import { expect, test } from "vitest";
import { search, solve, solveAsync } from "../../src/index.js";

const rules = "threshold";

test("a limit is the last value that is taken", () => {
  expect(solve({ from: 10n ** 100n, to: 10n ** 100n }).guess).toBe(10n ** 100n);
  expect(() => solve({ prices: { length: 1e7 } })).toThrow(/prices\[0\] must be a number/);
});

test.each([
  [() => solve(0), /an integer from 1 up; got 0$/],
  [() => solve({ from: 2 ** 53, prices: [1] }), /an integer from 0 to 9007199254740990;/],
  [() => solve({ to: 3, rules: "x".repeat(99) }), /got "x{40}…"$/],
  [() => solve({ to: () => 3 }), /got a function$/],
  [() => solve({ to: 3, objective: "average", weight: [1, 2, 3] }), /did you mean weights\?/],
  [() => solve({ to: 3, rule: 1, ruler: 2 }), /no key "rule"/],
])("%s names its cause", (call, message) => {
  expect(call).toThrow(message);
});

test("a key that is two letters off, or that the worst case has no use for, is ignored", () => {
  expect(solve({ to: 10, weight: 3, fomr: 1, frxm2: 1, fxrm: 1, rlxes: 1 }).cost).toBe(16);
});

test("a step's options are checked", async () => {
  await expect(solve(10).lowerAsync(null)).rejects.toThrow(/options must be an object/);
  await expect(solveAsync(10, { signal: null })).rejects.toThrow(/must be an AbortSignal/);
});

test("a price of -0 is 0", () => {
  expect(solve({ prices: [-0], rules }, { method: "quadratic" })).toMatchObject({ cost: 0 });
});

test.each([
  [{ pass: [1, 2.5], fail: [1, 1] }, 2.5],
  [{ pass: [1, 1], fail: [2.5, 2.5] }, 3.5],
  [{ pass: [1, 9], fail: [1, 2] }, 9],
])("two lists that differ in a fraction, or in one place, stay two: %j", (prices, cost) => {
  expect(solve({ prices, rules }).cost).toBe(cost);
});

test.each([[{ pass: [2], fail: [30] }], [{ pass: [30], fail: [2] }]])(
  "a skip pays the lesser of %j",
  async (prices) => {
    const start = await search({ prices, rules });
    expect((await start.after("skip")).spent).toBe(2);
  },
);

test("each part of a list that starts at 5 keeps its own weights", () => {
  const game = { from: 5, prices: [3, 4, 1, 4, 3], objective: "average" };
  const byGuess = solve({ ...game, weights: [1, 3, 99, 3, 1] });
  expect([byGuess.guess, byGuess.lower().cost, byGuess.higher().cost]).toEqual([7, 1, 1]);
  const byTest = solve({ ...game, rules, weights: [0, 0, 9, 9, 0, 0] });
  expect([byTest.guess, byTest.lower().cost, byTest.higher().cost]).toEqual([7, 4, 4]);
});

test("a long list of fractions is rounded finely enough to keep 14 digits", () => {
  const prices = Array.from({ length: 10_001 }, (_, k) => 1000 + k / 3);
  const { guesses, paid } = solve({ prices, rules }).play(1);
  const exact = guesses.reduce((sum, guess) => sum + prices[guess - 1], 0);
  expect(Math.abs(paid / exact - 1)).toBeLessThan(1e-14);
});
