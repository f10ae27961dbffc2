import { describe, expect, test } from "vitest";
import { getMoneyAmount, series, seriesSum, seriesSumAsync, solve } from "../../src/index.js";
import { finish } from "../../src/lib/runtime/job.js";
import { batchesTo } from "../../src/lib/series/batches.js";
import { COST, LAST, RUN, SLOPE } from "../../src/lib/series/runs.js";
import { sumOf } from "../../src/lib/series/sum.js";
import { seededRandom } from "../../src/tools/race/shapes.js";
import { BACKENDS, numbers, oracle } from "../support/oracle.js";

const budgetCost = (n) => solve(n, { method: "budget" }).cost;

describe.each(BACKENDS)("%s", (backend) => {
  test("matches the oracle, whatever its length", () => {
    const costs = oracle(numbers(1, 400), "guess")[0];
    for (const n of numbers(1, 400)) {
      const expected = costs.slice(1, n + 1);
      expect([...series(n, { backend })]).toEqual(expected);
      expect(seriesSum(n, { backend })).toBe(BigInt(expected.reduce((sum, cost) => sum + cost)));
    }
  });

  test("matches single solves: each at first, and then samples", () => {
    const costs = [...series(1e6, { backend })];
    const samples = [...numbers(1, 8300), ...numbers(1, 500).map((k) => k * 1999), 1e6];
    expect(samples.map((n) => costs[n - 1])).toEqual(samples.map(budgetCost));
  });

  test("matches single solves at seeded points of far runs", () => {
    const random = seededRandom(3);
    const end = backend === "wasm" ? 1e11 : 1e9;
    let next = 1e6;
    for (const runs of batchesTo(end, { backend, maxMemory: 2e7 })) {
      for (let run = 0; run < runs.length; run += RUN) {
        for (; next <= runs[run + LAST]; next += Math.ceil(next * random() * 0.02)) {
          const cost = runs[run + COST] - runs[run + SLOPE] * (runs[run + LAST] - next);
          expect(cost).toBe(getMoneyAmount(next));
        }
      }
    }
    expect(next).toBeGreaterThan(end);
  });

  test("a sum reports progress, and can be aborted", async () => {
    const seen = [];
    const sum = await seriesSumAsync(1e9, { backend, onProgress: (share) => seen.push(share) });
    expect(sum).toBe(seriesSum(1e9));
    expect(seen.indexOf(1)).toBe(seen.length - 1);
    const doomed = seriesSumAsync(1e14, { backend, signal: AbortSignal.timeout(20) });
    await expect(doomed).rejects.toMatchObject({ name: "TimeoutError" });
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
    const [one, two, three] = series(1e14, { backend });
    expect([one, two, three]).toEqual([0, 1, 2]);
  });
});

test("runs too long for a float add up exactly", () => {
  const runs = Float64Array.of(3, 10, 1, 9e13 + 3, 10 + 9e13 * 41, 41, 9e13 + 4, 4e15, 0);
  const count = 90000000000000n;
  const middle = count * 10n + (41n * count * (count + 1n)) / 2n;
  expect(finish(sumOf([runs], 9e13 + 4))).toBe(27n + middle + 4000000000000000n);
});

test("a series is an iterator of the host's own kind", () => {
  const iterators = Object.getPrototypeOf(Object.getPrototypeOf([].values()));
  expect(Object.prototype.isPrototypeOf.call(iterators, series(5))).toBe(true);
});
