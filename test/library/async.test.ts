import { describe, expect, test } from "vitest";
import { solve, solveAsync } from "../../src/index.js";
import { geometric, SHAPES, samplePrices } from "../../src/tools/race/shapes.js";
import { BACKENDS } from "../support/oracle.js";

/** Each takes several turns. The fallback needs smaller tables for that. */
const jobsAt = (scale) => [
  [1200 * scale, "cubic"],
  [{ to: 600 * scale, objective: "average" }, "pruned"],
  [{ prices: samplePrices(2500 * scale, SHAPES.V) }, "quadratic"],
  [{ prices: samplePrices(2500 * scale, SHAPES.V) }, "sweep"],
  [1e14, "budget"],
  [10n ** 17n, "ladder"],
  [{ prices: geometric(1.04, 848) }, "auto"],
];

describe.each(BACKENDS)("%s", (backend) => {
  const scale = backend === "js" ? 0.5 : 1;
  const jobs = jobsAt(scale);

  test("overlapping jobs, and solves between their turns, leave each other alone", async () => {
    const meddle = () => expect(solve(200, { method: "cubic", backend }).cost).toBe(952);
    const solutions = await Promise.all(
      jobs.map(([game, method]) => solveAsync(game, { method, backend, onProgress: meddle })),
    );
    expect(solutions).toEqual(jobs.map(([game, method]) => solve(game, { method, backend })));
  });

  test.each(jobs)("progress never falls, and ends at 1 (job %#)", async (game, method) => {
    const seen = [];
    await solveAsync(game, { method, backend, onProgress: (fraction) => seen.push(fraction) });
    expect(seen).toEqual(seen.toSorted((a, b) => a - b));
    expect(seen[0]).toBeGreaterThanOrEqual(0);
    expect(seen.indexOf(1)).toBe(seen.length - 1);
  });

  test.each([
    [12000, "cubic"],
    [{ to: 12000, objective: "average" }, "pruned"],
    [{ prices: samplePrices(50000, SHAPES.V) }, "quadratic"],
    [{ prices: samplePrices(50000, SHAPES.V) }, "sweep"],
    [{ prices: geometric(1.014, 2393) }, "budget"],
  ])(
    "a timer can abort a long job, and the one beside it goes on (job %#)",
    async (game, method) => {
      const controller = new AbortController();
      const reason = new Error("enough");
      const onProgress = () => setTimeout(() => controller.abort(reason));
      const doomed = solveAsync(game, { method, backend, signal: controller.signal, onProgress });
      const spared = solveAsync(1000 * scale, { method: "cubic", backend });
      await expect(doomed).rejects.toBe(reason);
      expect((await spared).cost).toBe(solve(1000 * scale).cost);
    },
  );
});

test("the async forms of a step give what the plain ones do", async () => {
  const game = { prices: samplePrices(2500, SHAPES.V), rules: "threshold" };
  const [plain, turns] = [solve(game), solve(game)];
  const seen = [];
  const onProgress = (fraction) => seen.push(fraction);
  expect(await turns.playAsync(7, { onProgress })).toEqual(plain.play(7));
  expect(seen.indexOf(1)).toBe(seen.length - 1);
  expect(await turns.lowerAsync()).toEqual(plain.lower());
  expect(await turns.higherAsync()).toEqual(plain.higher());
  expect(await solve(1).lowerAsync()).toBeNull();
  await expect(turns.playAsync(0)).rejects.toThrow(RangeError);
  await expect(turns.higherAsync(null)).rejects.toThrow(/options must be an object/);
  await expect(turns.lowerAsync({ signal: AbortSignal.abort("late") })).rejects.toBe("late");
});

test("a googol, and a play of it, can be aborted", async () => {
  const controller = new AbortController();
  const controls = { signal: controller.signal, onProgress: () => controller.abort("enough") };
  const slowest = { from: 75n * 10n ** 98n, to: 10n ** 100n }; // 1..10^100 may end in one turn
  await expect(solveAsync(slowest, controls)).rejects.toBe("enough");
  const playing = solve(10n ** 60n).playAsync(1n, { signal: AbortSignal.timeout(20) });
  await expect(playing).rejects.toMatchObject({ name: "TimeoutError" });
});

test("a signal that is already aborted rejects even a tiny job", async () => {
  await expect(solveAsync(1, { signal: AbortSignal.abort("late") })).rejects.toBe("late");
});

test("an error in onProgress rejects the job", async () => {
  const onProgress = () => {
    throw new SyntaxError("mine");
  };
  await expect(solveAsync(3000, { method: "cubic", onProgress })).rejects.toThrow("mine");
  expect((await solveAsync(10)).cost).toBe(16);
});

test("prices are copied before the first turn", async () => {
  const prices = [3, 1, 4];
  const pending = solveAsync({ prices });
  prices.fill(9);
  expect((await pending).cost).toBe(1);
});
