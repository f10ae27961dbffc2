// Speed, counted and not timed. A kernel yields after a fixed amount of work, so the shares that a
// job yields are a trace of that work.

import { expect, test, vi } from "vitest";
import { solve, solveAsync } from "../../src/index.js";
import { checkGame } from "../../src/lib/game/input.js";
import { dispatch } from "../../src/lib/methods/dispatch.js";
import { ladder } from "../../src/lib/methods/ladder/driver.js";
import { Ladder } from "../../src/lib/methods/ladder/kernel.js";
import { Heap } from "../../src/lib/runtime/heap.js";
import { Instance } from "../../src/lib/runtime/instance.js";
import { batchesTo } from "../../src/lib/series/batches.js";
import { RUN } from "../../src/lib/series/runs.js";
import { SHAPES, samplePrices } from "../../src/tools/race/shapes.js";
import { BACKENDS, numbers } from "../support/oracle.js";

const shaped = (shape) => ({ prices: samplePrices(4000, SHAPES[shape]) });

test.each([
  ["ladder", "1..10^9", 1e9, 28],
  ["ladder", "a narrow range", { from: 6n * 10n ** 16n, to: 10n ** 17n, rules: "threshold" }, 52],
  ["budget", "1..10^14", 1e14, 145],
  ["budget", "a threshold range", { from: 5e11, to: 1e12, rules: "threshold" }, 40],
  ["budget", "squares", { prices: samplePrices(1e6, (k) => k * k) }, 16],
  ["quadratic", "random", shaped("random"), 32],
  ["quadratic", "noisy rising", shaped("noisy rising"), 110],
  ["quadratic", "noisy falling", shaped("noisy falling"), 110],
  ["quadratic", "V", shaped("V"), 950],
  ["sweep", "fractional", shaped("fractional"), 9],
  ["sweep", "random walk", shaped("random walk"), 200],
  ["sweep", "hill", shaped("hill"), 100],
  ["sweep", "equal prices", { prices: samplePrices(4000, () => 1) }, 7],
])("the %s twins do the same work on %s, under its ceiling", (method, _, game, ceiling) => {
  const [wasm, js] = BACKENDS.map((backend) => [
    ...dispatch(checkGame(game), { method, backend, maxMemory: Infinity }),
  ]);
  expect(js).toEqual(wasm);
  expect(wasm.length).toBeGreaterThan(ceiling / 2);
  expect(wasm.length).toBeLessThanOrEqual(ceiling);
});

test("16-bit lanes that prove too narrow are given up early", () => {
  const options = { method: "cubic", backend: "wasm", maxMemory: Infinity };
  const slices = (shape) =>
    [...dispatch(checkGame({ prices: samplePrices(2000, shape) }), options)].length;
  const needed = slices((k) => k * 100);
  expect(slices((k) => k * 5)).toBeLessThan(needed * 1.05);
  expect(slices((k) => (2000 - k) * 5)).toBeLessThan(needed * 1.05);
});

test("the series twins make the same few runs, and leave few costs to single solves", () => {
  const solving = vi.spyOn(ladder, "solve");
  const [wasm, js] = BACKENDS.map((backend) =>
    Array.from(batchesTo(1e7, { backend, maxMemory: 1e5 }), (runs) => [...runs]),
  );
  expect(js).toEqual(wasm);
  expect(wasm.flat().length / RUN).toBeLessThan(16000);
  expect(solving.mock.calls.length / 2).toBeLessThan(50);
  solving.mockRestore();
});

test("a part of a range starts from its parent's cost, and so needs few probes", () => {
  const solution = solve(1e9, { backend: "js" });
  const skim = vi.spyOn(Ladder.prototype, "skim");
  const { guesses } = solution.play(1);
  expect(skim.mock.calls.length / guesses.length).toBeLessThan(5);
  skim.mockRestore();
});

test.each([
  ["wasm", Instance],
  ["js", Heap],
])("an aborted job gives back its %s workspace", async (backend, type) => {
  const options = { method: "cubic", backend };
  const solution = solve(backend === "js" ? 1000 : 3000, options);
  for (const start of [
    (controls) => solveAsync(solution, { ...options, ...controls }),
    (controls) => solution.lowerAsync(controls),
    (controls) => solution.playAsync(1, controls),
  ]) {
    const release = vi.spyOn(type.prototype, "release");
    const controller = new AbortController();
    const onProgress = () => controller.abort("enough");
    await expect(start({ signal: controller.signal, onProgress })).rejects.toBe("enough");
    expect(release).toHaveBeenCalledOnce();
    release.mockRestore();
  }
});

test("a strategy remembers its large parts, and only those", () => {
  const steps = [solve(1e6)];
  for (const _ of numbers(1, 14)) steps.push(steps.at(-1).higher());
  const remembered = steps.slice(1).map((step, index) => step === steps[index].higher());
  expect(remembered).toEqual(steps.slice(1).map(({ from, to }) => to - from + 1 >= 1e6 / 4096));
  expect(new Set(remembered).size).toBe(2);
});
