import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { solve } from "../../../src/index.js";
import { checkGame } from "../../../src/lib/game/input.js";
import { dispatch } from "../../../src/lib/methods/dispatch.js";
import { bindFrame } from "../../../src/lib/methods/frame/binding.js";
import { taskOf } from "../../../src/lib/methods/frame/task.js";
import { kernelFor } from "../../../src/lib/methods/pruned/driver.js";
import { borrowWorkspace } from "../../../src/lib/runtime/workspace.js";
import { SHAPES, samplePrices } from "../../../src/tools/race/shapes.js";
import { BACKENDS, RULES } from "../../support/oracle.js";

const objective = "average";

const cubicFor = (task, space) =>
  bindFrame(task, space, space.exports.cubicStart, space.exports.cubicStep);

/** Runs a kernel to its end. A table's edges give the cost of every first guess. */
function fill(game, backend, kernelOf = kernelFor, maxMemory = Infinity) {
  const space = borrowWorkspace(backend, maxMemory);
  const kernel = kernelOf(taskOf(checkGame(game)), space);
  let slices = 1;
  while (kernel.step() < 1) slices++;
  const size = game.to ?? (game.prices.lower ?? game.prices.fail ?? game.prices).length;
  const { prefixes, suffixes } = kernel.edges();
  const edges = [...prefixes.slice(0, size + 1), ...suffixes.slice(0, size + 1)];
  space.release();
  return { edges, slices };
}

/** The pruned kernels run first, so that they find no right answers left in Wasm memory. */
function expectAsCubic(game) {
  const tables = BACKENDS.map((backend) => fill(game, backend).edges);
  const { edges } = fill(game, "wasm", cubicFor);
  const faults = tables.map((table) => table.findIndex((cell, at) => cell !== edges[at]));
  expect(faults).toEqual([-1, -1]);
}

describe.each(RULES)(
  "the table is the cubic method's, bit for bit, under the %s rules",
  (rules) => {
    const extra = rules === "threshold" ? 1 : 0;
    const both = (lower, higher) => (extra ? { fail: lower, pass: higher } : { lower, higher });

    test.each(Object.entries(SHAPES))("%s prices, on each kind of lane", (_, shape) => {
      for (const [size, scale] of [
        [333, 1],
        [320, 100],
        [257, 1 / 3],
      ]) {
        const [prices, others] = [1, 2].map((seed) =>
          samplePrices(size, shape, seed).map((price) => price * scale),
        );
        expectAsCubic({ prices, rules, objective });
        expectAsCubic({ prices: both(prices, others.toReversed()), rules });
      }
    });

    const wide = (least, most) => (random) => least * (most / least) ** random();
    const oneOf =
      (...values) =>
      (random) =>
        values[Math.floor(random() * values.length)];
    const upTo = (most) => (random) => Math.floor(random() * (most + 1));
    test.each([
      ["ties", oneOf(1), oneOf(1)],
      ["ties that rounding breaks", oneOf(0.1), oneOf(1)],
      ["ties between integers past 2^53", oneOf(1e14 + 1), oneOf(3)],
      ["near ties", (random) => 1 + random() * 1e-13, oneOf(0.3)],
      ["zeros", oneOf(0, 0, 0, 0, 1, 7), oneOf(0, 0, 0, 0, 0, 1, 9)],
      ["wide ranges", wide(1e-9, 1e9), wide(1e-30, 1)],
      ["tiny numbers", wide(1e-322, 1e-305), wide(1e-3, 1)],
      ["totals around 2^16", (random) => 10 + upTo(50)(random), oneOf(0, 1, 2)],
      ["costs around 2^16", (random) => 6000 + upTo(6000)(random), oneOf(0, 1)],
      ["totals up to 2^31", (random) => 7e5 + upTo(1e4)(random), oneOf(1)],
    ])("%s", (_, price, weight) => {
      const property = fc.property(fc.integer({ min: 130, max: 290 }), fc.nat(), (size, seed) => {
        const list = (count, draw, salt) =>
          samplePrices(count, (_k, _size, random) => draw(random), seed + salt);
        const [lower, higher] = [0, 1].map((salt) => list(size, price, salt));
        const weights = list(size + extra, weight, 2).with(0, 1);
        expectAsCubic({ prices: lower, rules, objective, weights });
        expectAsCubic({ prices: both(lower, higher), rules, objective, weights });
        expectAsCubic({ prices: both(lower, higher), rules });
      });
      fc.assert(property, { numRuns: 3 });
    });

    test("weights that fall or rise steeply", () => {
      for (const ratio of [0.5, 0.97, 1.03, 2]) {
        const weights = samplePrices(250 + extra, (k) => ratio ** k);
        expectAsCubic({ prices: samplePrices(250, SHAPES.random), rules, objective, weights });
      }
    });

    test("prices whose products overflow, in a game whose cost does not", () => {
      const prices = samplePrices(250, (k, _size, random) => (k % 50 ? 4e304 : 1e307) * random());
      expect(solve({ prices, rules, objective }).cost).toBeLessThan(Infinity);
      expectAsCubic({ prices, rules, objective });
    });
  },
);

test("a ceiling that fills its 16 bits, in a game whose total does not, rules nothing out", () => {
  const dear =
    "0011111011111011000011111011010001101111101101111101011001101101" +
    "1011110110000111101111101100100011101111111011001111001111011110";
  const likely = { 16: 2, 35: 6, 58: 9, 67: 7, 90: 1, 118: 6, 123: 2 };
  const prices = [...dear].map((digit) => (digit === "1" ? 1985 : 1040));
  expectAsCubic({ prices, objective, weights: prices.map((_, k) => likely[k] ?? 0) });
});

describe.each(BACKENDS)("%s", (backend) => {
  const size = 1200;
  const timeouts = {
    pass: samplePrices(size, SHAPES["noisy rising"]),
    fail: samplePrices(size, () => 1800),
  };

  // The cubic method takes about 70 slices for each of these on Wasm, and 1,077 on the fallback.
  test.each([
    ["1..n", { to: size, objective }, 25],
    ["random prices", { prices: samplePrices(size, SHAPES.random), objective }, 13],
    ["fractions", { prices: samplePrices(size, SHAPES.fractional), objective }, 25],
    ["ties in 16 bits", { prices: samplePrices(size, () => 1), objective }, 16],
    ["ties in floats", { prices: samplePrices(size, () => 1e9), objective }, 25],
    ["two prices", { prices: timeouts, rules: "threshold" }, 42],
  ])("%s take few slices of work", (_, game, onWasm) => {
    expect(fill(game, backend).slices).toBeLessThan(backend === "wasm" ? onWasm : 200);
  });

  test("auto gives the cubic method's strategy, by whichever method is faster", () => {
    const game = { prices: samplePrices(600, SHAPES.fractional), objective };
    const [auto, cubic] = ["auto", "cubic"].map((method) => solve(game, { method, backend }));
    expect([auto.method, auto.cost]).toEqual(["pruned", cubic.cost]);
    for (const secret of [1, 300, 600]) expect(auto.play(secret)).toEqual(cubic.play(secret));
    expect(solve({ prices: samplePrices(100, SHAPES.random), objective }, { backend }).method).toBe(
      "cubic",
    );
  });

  test.each([
    ["floats", 260, SHAPES.fractional],
    ["floats", 803, SHAPES.fractional],
    ["32 bits", 1000, SHAPES.random],
  ])("in %s, %i guesses need no more memory than in the cubic method", (_, size, shape) => {
    const game = { prices: samplePrices(size, shape), objective };
    const [least, cubic] = ["pruned", "cubic"].map((method) =>
      leastMemory((maxMemory) => {
        const job = dispatch(checkGame(game), { method, backend, maxMemory });
        job.next();
        job.return();
      }),
    );
    expect(least).toBeLessThanOrEqual(cubic);
    // With the least, the table grows over all the pasts, and with a little more, over some.
    const { edges } = fill(game, "wasm", cubicFor);
    for (const more of [1, 1.002, 1.005]) {
      expect(fill(game, backend, kernelFor, least * more).edges).toEqual(edges);
    }
  });

  test("progress follows the slices of work", () => {
    const options = { method: "pruned", backend, maxMemory: Infinity };
    const to = backend === "js" ? 800 : 4000;
    const shares = [...dispatch(checkGame({ to, objective }), options)];
    expect(shares.length).toBeGreaterThan(40);
    const errors = shares.map((share, index) => Math.abs(share - (index + 1) / shares.length));
    expect(Math.max(...errors)).toBeLessThan(0.05);
  });
});

/** The least maxMemory with which `start` does not throw. */
function leastMemory(start) {
  let [low, high] = [0, 2 ** 23];
  while (high - low > 64) {
    const bytes = (low + high) / 2;
    try {
      start(bytes);
      high = bytes;
    } catch (error) {
      if (error.limit !== "memory") throw error;
      low = bytes;
    }
  }
  return high;
}
