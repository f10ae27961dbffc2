import { describe, expect, test } from "vitest";
import { getMoneyAmount, series, seriesSum, solve } from "../../src/index.js";
import { BACKENDS, numbers, oracle, RULES } from "../support/oracle.js";

const standard = oracle(numbers(1, 200), "guess")[0];

test("getMoneyAmount answers LeetCode 375's examples", () => {
  expect([10, 1, 2].map(getMoneyAmount)).toEqual([16, 0, 1]);
});

test("1..10^100", () => {
  expect(getMoneyAmount(10n ** 100n)).toBe(
    3238829005820646583131528015889217893899555037527402990104515282749526881730132279774015122096452010312n,
  );
});

test("the oracle gives the sum to 100 that Project Euler 328 states", () => {
  expect(standard.slice(1, 101).reduce((sum, cost) => sum + cost)).toBe(17575);
});

describe.each(BACKENDS)("%s", (backend) => {
  describe.each(["cubic", "quadratic", "sweep", "budget", "ladder"])("%s", (method) => {
    const cost = (game) => solve(game, { method, backend }).cost;

    test("1..n for every n to 200", () => {
      expect(numbers(1, 200).map(cost)).toEqual(standard.slice(1));
    });

    test("the games on which published shortcuts first fail", () => {
      expect([4, 17, 20, 124, 152].map(cost)).toEqual([4, 38, 49, 555, 703]);
      if (method !== "ladder") expect(cost({ prices: [2, 2, 2, 1, 1, 1] })).toBe(3);
    });

    test("larger ranges", () => {
      expect(cost({ from: 1001, to: 1008 })).toBe(3009);
      expect(solve(2000, { method, backend })).toMatchObject({ cost: 15420, method, backend });
    });

    test("the only best play of 1..10 against 8", () => {
      expect(solve(10, { method, backend }).play(8)).toEqual({ guesses: [7, 9, 8], paid: 16 });
    });
  });

  test("the threshold samples of SPOJ AE3A and Code Jam's Costly Binary Search", () => {
    for (const method of ["auto", "cubic", "pruned", "quadratic"]) {
      const cost = (prices) => solve({ prices, rules: "threshold" }, { method, backend }).cost;
      expect(cost([8, 24, 12, 6])).toBe(42);
      expect(cost([1, 1, 1, 1])).toBe(3);
      expect(cost([1, 1, 1, 1, 1, 1, 9])).toBe(10);
    }
  });

  // Up to 10^9, an unrelated linear-time program agrees.
  test.each([
    [1e4, 97452],
    [1e5, 1275439],
    [1e6, 15787026],
    [1e7, 188554901],
    [1e9, 25185825311],
    [1e12, 34725750935589],
    [1e14, 4110580780253228],
  ])("1..%d costs %d", (n, cost) => {
    expect(solve(n, { backend })).toMatchObject({ cost, method: "ladder" });
    expect(solve(n, { backend, method: "budget", maxMemory: 1e6 }).cost).toBe(cost);
  });

  // A budget method on 128 bits agrees. Past 10^17, auto is the fallback too.
  test.each([
    [1n, 10n ** 15n, 44371796927053874n, 45341267870974002n],
    [1n, 2n ** 53n, 427456706551218226n, 436193990812696626n],
    [1n, 10n ** 17n, 5079624805041963063n, 5177669411325607989n],
    [5n * 10n ** 17n, 10n ** 18n, 53960757718747709498n, 54946545117880123448n],
    [1n, 2n ** 64n, 1072298988074824630333n, 1090107866684223127617n],
    [1n, 10n ** 30n, 93123021559413833791189572124768n, 94103270658044994921045986115680n],
  ])("%s..%s", (from, to, ...costs) => {
    const options = { backend: backend === "wasm" ? "auto" : backend };
    expect(RULES.map((rules) => solve({ from, to, rules }, options).cost)).toEqual(costs);
  });

  // Up to 10^9, an unrelated linear-time program agrees.
  test.each([
    [100, 17575n],
    [200000, 260511850222n],
    [1e7, 911772482447448n],
    [1e9, 12237712740497214295n],
  ])("the series to %d adds up to %s", (n, sum) => {
    expect(seriesSum(n, { backend, maxMemory: 2e6 })).toBe(sum);
  });

  test("the answer to Project Euler 328", () => {
    let sum = 0;
    for (const cost of series(200000, { backend })) sum += cost;
    expect(sum).toBe(260511850222);
  });
});
