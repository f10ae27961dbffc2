import { describe, expect, test, vi } from "vitest";
import { getMoneyAmount, series, seriesSum, seriesSumAsync, solve } from "../../src/index.js";
import { Barrier, cheapest } from "../../src/lib/series/barrier.js";
import { batchesTo } from "../../src/lib/series/batches.js";
import { Lengths } from "../../src/lib/series/lengths.js";
import { COST, LAST, RUN, SLOPE } from "../../src/lib/series/runs.js";
import { seededRandom } from "../../src/tools/race/shapes.js";
import { BACKENDS, numbers, oracle, weightOf } from "../support/oracle.js";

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

  test("the sum is that of the runs, added one at a time in BigInt", () => {
    const batches = batchesTo(3e9, { backend, maxMemory: Infinity });
    let [twice, known] = [0n, 0n];
    let batch = batches.next();
    for (; !batch.done; batch = batches.next()) {
      for (let run = 0; run < batch.value.length; run += RUN) {
        const [last, cost, slope] = [LAST, COST, SLOPE].map((at) => BigInt(batch.value[run + at]));
        twice += (last - known) * (cost * 2n - slope * (last - known - 1n));
        known = last;
      }
    }
    expect(twice).toBeGreaterThan(2n ** 67n);
    expect([known, batch.value]).toEqual([3000000000n, twice / 2n]);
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

// The checks of a period trust these two.
describe("against a plain search over the bits", () => {
  const weightsOn = (level, u) =>
    numbers(0, 2 ** level - 1).map((extra) => Number(weightOf(extra, u)));

  test("the useful lengths, and what each makes the higher answer cost", () => {
    const lengths = new Lengths();
    for (const level of numbers(1, 15)) {
      const size = 2 ** level;
      const useful = [];
      for (const [extra, weight] of [...weightsOn(level, 1).entries()].reverse()) {
        if (useful.length === 0 || weight < useful[0].weight) useful.unshift({ extra, weight });
      }
      for (const { extra, weight } of useful) {
        const base = level * (1e6 + 1 - size) + size - 1;
        expect([lengths.longer, lengths.higher(1e6)]).toEqual([
          size + extra,
          1e6 - size + base + weight,
        ]);
        lengths.lengthen();
      }
    }
  });

  test("the least weight from an extra up", () => {
    for (const level of numbers(0, 8)) {
      const weights = weightsOn(level, 0);
      const expected = weights.map((_, extra) => Math.min(...weights.slice(extra)));
      expect(weights.map((_, extra) => cheapest(level, extra))).toEqual(expected);
    }
  });
});

test("where a check fails, each cost is left to a single solve", () => {
  const costs = [...series(3000)];
  const { isBarred } = Barrier.prototype;
  const spy = vi.spyOn(Barrier.prototype, "isBarred");
  const random = seededRandom(5);
  for (const share of [1, 0.9, 0.5]) {
    spy.mockImplementation(function (...line) {
      return random() >= share && isBarred.apply(this, line);
    });
    expect([...series(3000, { backend: "js" })]).toEqual(costs);
  }
  spy.mockRestore();
});

test("a series is an iterator of the host's own kind", () => {
  const iterators = Object.getPrototypeOf(Object.getPrototypeOf([].values()));
  expect(Object.prototype.isPrototypeOf.call(iterators, series(5))).toBe(true);
});
