import { describe, expect, test } from "vitest";
import { getMoneyAmount, series, solve } from "../../src/index.js";
import { BACKENDS, numbers, oracle } from "../support/oracle.js";

describe.each(BACKENDS)("%s", (backend) => {
  test("matches the oracle, whatever its length", () => {
    const costs = oracle(numbers(1, 400), "guess")[0];
    for (const n of [1, 2, 3, 400]) {
      expect([...series(n, { backend })]).toEqual(costs.slice(1, n + 1));
    }
  });

  test("matches single solves: each at first, and then samples", () => {
    const costs = [...series(1e6, { backend })];
    const samples = [...numbers(1, 8300), ...numbers(1, 500).map((k) => k * 1999), 1e6];
    expect(samples.map((n) => costs[n - 1])).toEqual(samples.map(getMoneyAmount));
  });

  test("two series, and solves between their reads, leave each other alone", () => {
    const expected = [...series(10000)];
    const [first, second] = [series(10000, { backend }), series(20000, { backend })];
    for (const [index, cost] of expected.entries()) {
      expect([first.next().value, second.next().value]).toEqual([cost, cost]);
      if (index % 1000 === 0) expect(solve(100, { method: "cubic", backend }).cost).toBe(400);
    }
    expect([first.next().done, second.next().done]).toEqual([true, false]);
  });

  test("a long series starts at once, and can be left early", () => {
    const [one, two, three] = series(5e7, { backend });
    expect([one, two, three]).toEqual([0, 1, 2]);
  });
});
