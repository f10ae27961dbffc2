import { afterEach, describe, expect, test } from "vitest";
import {
  getMoneyAmount,
  series,
  seriesSum,
  seriesSumAsync,
  solve,
  solveAsync,
} from "../../src/index.js";
import { SHAPES, samplePrices } from "../../src/tools/race/shapes.js";
import { BACKENDS } from "../support/oracle.js";

const MOST = Number.MAX_SAFE_INTEGER;

function expectError(call, type, message) {
  expect(call).toThrow(type);
  expect(call).toThrow(message);
}

afterEach(() => {
  for (const method of ["cubic", "quadratic", "budget", "ladder"]) {
    for (const backend of BACKENDS) expect(solve(100, { method, backend }).cost).toBe(400);
  }
});

test.each([
  [0, RangeError, /n must be an integer from 1.*got 0/],
  [-1, RangeError, /got -1/],
  [1.5, RangeError, /got 1.5/],
  [NaN, RangeError, /got NaN/],
  [Infinity, RangeError, /got Infinity/],
  ["10", TypeError, /got "10"/],
  [null, TypeError, /got null/],
  [undefined, TypeError, /got undefined/],
])("n = %s", async (n, type, message) => {
  for (const call of [solve, getMoneyAmount, series, seriesSum])
    expectError(() => call(n), type, message);
  for (const call of [solveAsync, seriesSumAsync]) await expect(call(n)).rejects.toThrow(type);
});

test.each([
  [{}, TypeError, /either to or prices/],
  [{ to: 2, prices: [1, 2] }, TypeError, /not both/],
  [[1, 2], TypeError, /\{ prices \}; got an array/],
  [{ from: 5, to: 4 }, RangeError, /5\.\.4 is empty/],
  [{ to: 0 }, RangeError, /1\.\.0 is empty/],
  [{ from: -1, to: 4 }, RangeError, /from must be.*got -1/],
  [{ from: null, to: 4 }, TypeError, /from must be a number/],
  [{ to: 4.5 }, RangeError, /to must be.*got 4.5/],
  [{ to: 4, rules: "Guess" }, RangeError, /"guess", "threshold"; got "Guess"/],
  [{ prices: [] }, RangeError, /number of prices.*got 0/],
  [{ prices: "123" }, TypeError, /prices must be an array/],
  [{ prices: new Set([1]) }, TypeError, /prices must be an array/],
  [{ prices: [1, -2] }, RangeError, /prices\[1\].*got -2/],
  [{ prices: [1, NaN] }, RangeError, /prices\[1\].*got NaN/],
  [{ prices: [Infinity] }, RangeError, /prices\[0\] must be finite/],
  [{ prices: [1, "2"] }, TypeError, /prices\[1\].*got "2"/],
  [{ prices: new Array(3) }, TypeError, /prices\[0\].*got undefined/],
  [{ prices: { length: 1e7 + 1 } }, RangeError, /to 10000000; got 10000001/],
  [{ from: MOST - 1, prices: [1, 2] }, RangeError, /from must be/],
  [1e15, RangeError, /2\^53 - 1\); pass the game as a bigint/],
  [0n, RangeError, /n must be from 1 to 10\^100; got 0n/],
  [10n ** 100n + 1n, RangeError, /to 10\^100; got 10{99}1n/],
  [1n << 30000000n, RangeError, /got a bigint of over 120 digits/],
  [{ from: -1n, to: 4n }, RangeError, /from must be from 0/],
  [{ from: 5n, to: 4n }, RangeError, /5\.\.4 is empty/],
  [{ from: 1, to: 4n }, TypeError, /from must be a bigint/],
  [{ from: 1n, to: 4 }, TypeError, /from must be a number; got 1n/],
  [{ from: 1n, prices: [1] }, TypeError, /from must be a number; got 1n/],
  [1e20, RangeError, /or else a bigint; got 100000000000000000000/],
])("bad game %#", (game, type, message) => {
  expectError(() => solve(game), type, message);
});

test.each([
  [null, TypeError, /options must be an object/],
  [{ method: "linear" }, RangeError, /method must be one of.*got "linear"/],
  [{ method: 3 }, TypeError, /method must be one of/],
  [{ backend: "gpu" }, RangeError, /backend must be one of/],
  [{ rules: "threshold" }, TypeError, /rules is not an option: it belongs in a game/],
  [{ maxMemory: "1GB" }, TypeError, /maxMemory must be a number/],
  [{ maxMemory: 0 }, RangeError, /maxMemory must be a positive/],
  [{ maxMemory: NaN }, RangeError, /maxMemory must be a positive/],
])("options %j", (options, type, message) => {
  expectError(() => solve(10, options), type, message);
});

test("async options", async () => {
  await expect(solveAsync(10, { signal: true })).rejects.toThrow(/signal must be an AbortSignal/);
  await expect(solveAsync(10, { onProgress: 1 })).rejects.toThrow(/onProgress must be a function/);
});

test("the series takes a number up to 10^14", () => {
  expectError(() => series(1e14 + 1), RangeError, /to 100000000000000;/);
  expectError(() => series(10n), TypeError, /n must be a number/);
  expectError(() => seriesSum(10n ** 14n + 1n), RangeError, /to 100000000000000;/);
  expectError(() => seriesSum(0n), RangeError, /from 1/);
});

test("the sum takes a bigint too", async () => {
  expect([seriesSum(100n), await seriesSumAsync(100n)]).toEqual([17575n, 17575n]);
});

describe("an error's code tells a limit from bad input", () => {
  const thrownBy = (call) => {
    try {
      return call();
    } catch ({ name, code, limit }) {
      return { name, code, limit };
    }
  };

  test.each([
    ["size", () => solve(10n ** 100n + 1n)],
    ["size", () => solve(1e16)],
    ["size", () => solve({ prices: { length: 1e7 + 1 } })],
    ["size", () => solve({ to: 1e15, objective: "average" })],
    ["size", () => solve(1e14 + 1, { method: "budget" })],
    ["size", () => solve(10n ** 18n, { backend: "wasm" })],
    ["size", () => seriesSum(1e15)],
    ["memory", () => solve(2000, { method: "cubic", maxMemory: 1e6 })],
    ["cost", () => solve(1e15)],
  ])("%s: %s", (limit, call) => {
    expect(thrownBy(call)).toEqual({ name: "RangeError", code: "ERR_HILO_LIMIT", limit });
  });

  test.each([
    () => solve(0),
    () => solve(Infinity),
    () => solve(-1n),
    () => solve({ prices: [] }),
    () => solve({ prices: { length: 1e7 + 0.5 } }),
    () => solve(10).play(11),
    () => solve(10n).play(10n ** 101n),
    () => solve({ prices: [1, 3, 2] }, { method: "budget" }),
    () => solve({ prices: [1] }, { method: "ladder" }),
    () => solve({ to: 9, objective: "average" }, { method: "quadratic" }),
  ])("bad input: %s", (call) => {
    expect(thrownBy(call)).toEqual({
      name: "RangeError",
      code: "ERR_HILO_INPUT",
      limit: undefined,
    });
  });
});

test("getMoneyAmount takes n only", () => {
  expectError(() => getMoneyAmount({ to: 10 }), TypeError, /n must be a number/);
});

test("a secret outside the game", () => {
  for (const secret of [0, 11, 1.5]) {
    expectError(() => solve(10).play(secret), RangeError, /secret must be an integer from 1 to 10/);
  }
  expectError(() => solve(10).play("3"), TypeError, /secret must be a number/);
  expectError(() => solve(10n).play(3), TypeError, /secret must be a bigint/);
  expectError(() => solve(10n).play(11n), RangeError, /secret must be from 1 to 10; got 11n/);
});

test("a method that does not apply", () => {
  const budget = { method: "budget" };
  expectError(() => solve({ prices: [1, 3, 2] }, budget), RangeError, /both rise and fall/);
  expectError(() => solve({ prices: [1, 1.5] }, budget), RangeError, /fractions/);
  expectError(() => solve(1e6 + 1, { method: "quadratic" }), RangeError, /at most 1000000/);
  expectError(() => solve(1e14 + 1, budget), RangeError, /10\^14 at most/);
  expectError(() => solve({ prices: [1] }, { method: "ladder" }), RangeError, /only ranges/);
  expectError(() => solve(10n ** 17n + 1n, { backend: "wasm" }), RangeError, /10\^17 on Wasm/);
  const short = { from: 2n ** 53n, to: 2n ** 53n + 1n };
  expectError(() => solve(short, { method: "cubic" }), RangeError, /2\^53.*"auto"/);
  const unsorted = new Uint8Array(1e6 + 1).fill(1, 5, 6);
  expectError(() => solve({ prices: unsorted }), RangeError, /at most 1000000/);
});

describe.each(BACKENDS)("%s", (backend) => {
  test("a game past maxMemory", () => {
    const tooLarge = (game, options, message) =>
      expectError(() => solve(game, { ...options, backend }), RangeError, message);
    tooLarge(2000, { method: "cubic", maxMemory: 1e6 }, /maxMemory \(1,000,000 bytes\)/);
    tooLarge(1e9, { method: "cubic" }, /memory/);
    tooLarge(1e14, { method: "cubic", maxMemory: Infinity }, /4 GiB/);
    tooLarge(1e14, { method: "budget", maxMemory: 100 }, /maxMemory/);
    expectError(() => series(1000, { backend, maxMemory: 800 }), RangeError, /maxMemory/);
    expectError(() => seriesSum(1e9, { backend, maxMemory: 1e5 }), RangeError, /maxMemory/);
  });

  test("deques that outgrow maxMemory midway", () => {
    const options = { method: "quadratic", backend, maxMemory: 1.5e6 };
    expect(solve({ prices: samplePrices(3000, SHAPES.random) }, options).method).toBe("quadratic");
    expectError(
      () => solve({ prices: samplePrices(3000, SHAPES.V) }, options),
      RangeError,
      /maxMemory/,
    );
  });

  test.each(["cubic", "quadratic", "sweep", "budget"])(
    "%s is exact up to 2^53 - 1, and no further",
    (method) => {
      const cost = (prices, rules) => solve({ prices, rules }, { method, backend }).cost;
      expect(cost([1, MOST - 1], "threshold")).toBe(MOST);
      expect(cost([1, 2, 3, 1e300], "guess")).toBe(4);
      expect(cost([1, 1, 1, 1, MOST - 1, MOST], "guess")).toBe(MOST);
      expectError(() => cost([1, MOST], "threshold"), RangeError, /2\^53/);
      expectError(() => cost(new Array(40).fill(2 ** 51), "guess"), RangeError, /2\^53/);
      expectError(() => cost([1e308, 1e308], "threshold"), RangeError, /2\^53/);
    },
  );

  test("a fractional cost that overflows", () => {
    const game = { prices: [0.5, 1e308, 1e308], rules: "threshold" };
    expectError(() => solve(game, { backend }), RangeError, /larger unit/);
  });
});
