// A game's contest and the textbook solution in it. The clock is made up, and no time is judged.

import fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import { solve } from "../../src/index.js";
import { cubic } from "../../src/lib/methods/cubic/driver.js";
import { METHOD_NAMES } from "../../src/tools/internal.js";
import { contest, nameOf } from "../../src/tools/race/contest.js";
import { textbook } from "../../src/tools/race/textbook.js";
import { formatTime, ratioOf } from "../../src/tools/race/timing.js";
import { RULES } from "../support/oracle.js";

afterEach(() => vi.restoreAllMocks());

/** A game with no term left to its default, as the tools hold it. */
function inFull(game) {
  const given = typeof game === "object" ? game : { to: game };
  return { from: 1, rules: "guess", objective: "worst", ...given };
}

/** Every strategy, by plain recursion: the least of the most, or of the weighted sum, that is paid. */
function bestOf(lower, higher, rules, weights) {
  const weigh = (from, to) => weights.slice(from, to).reduce((sum, weight) => sum + weight, 0);
  const extra = rules === "threshold" ? 1 : 0;
  const best = (i, j) => {
    const costs = lower.slice(i, j).map((_, index) => {
      const k = i + index;
      if (weights) {
        const paid = lower[k] * weigh(i, k + extra) + higher[k] * weigh(k + 1, j + extra);
        return paid + best(i, k) + best(k + 1, j);
      }
      const ifLower = k + extra > i ? lower[k] + best(i, k) : 0;
      return Math.max(ifLower, k + 1 < j + extra ? higher[k] + best(k + 1, j) : 0);
    });
    return i < j ? Math.min(...costs) : 0;
  };
  return best(0, lower.length) / (weights ? weigh() : 1);
}

describe.each(RULES)("under the %s rules, the textbook", (rules) => {
  const rows = fc.array(fc.tuple(fc.nat(30), fc.nat(30), fc.nat(4)), {
    minLength: 1,
    maxLength: 7,
  });

  test("takes two prices, both objectives and weights", () => {
    const property = fc.property(rows, (drawn) => {
      const [lower, higher, weights] = [0, 1, 2].map((field) => drawn.map((row) => row[field]));
      if (rules === "threshold") weights.push(3);
      else weights[0]++;
      const prices = rules === "guess" ? { lower, higher } : { fail: lower, pass: higher };
      expect(textbook(inFull({ prices, rules }))).toBe(bestOf(lower, higher, rules));
      const average = textbook(inFull({ prices, rules, objective: "average", weights }));
      expect(average).toBeCloseTo(bestOf(lower, higher, rules, weights), 10);
    });
    fc.assert(property);
  });

  test.each([{ from: 0, to: 30 }, { from: 70n, to: 99n }, { prices: [8, 24, 12, 6] }])(
    "agrees with the library on %o",
    (game) =>
      expect(textbook(inFull({ ...game, rules }))).toBe(Number(solve({ ...game, rules }).cost)),
  );
});

/** Gives each rival one turn, and stops those that are named. */
function run(game, options = {}, stopped = []) {
  let next = "solve";
  const within = (work) => !stopped.includes(next) && (work() ?? true);
  const onTurn = (name) => {
    next = name;
  };
  return contest(inFull(game), options, { limitMs: 1, within, onTurn });
}

test("every method and back end is timed or has a reason, and solve's own is marked", () => {
  const game = { prices: [8, 24, 12, 6], rules: "threshold" };
  const { cost, standings, leftOut } = run(game);
  const field = METHOD_NAMES.slice(1).flatMap((name) => [`${name} on wasm`, `${name} on js`]);
  field.push("cubic on wasm with float lanes", "textbook");
  expect([...standings, ...leftOut].map(nameOf).sort()).toEqual(field.sort());
  expect(leftOut[0]).toMatchObject({
    method: "ladder",
    reason: expect.stringMatching(/only ranges/),
  });
  expect(standings.filter(({ chosen }) => chosen).map(nameOf)).toEqual([nameOf(solve(game))]);
  expect(cost).toBe(42);
});

test("ratios are to the same method's fallback, and to the textbook", () => {
  const [wasm, onFloats, js, book] = run(30, { method: "cubic" }).standings;
  expect(wasm.versusFallback.times).toBe(js.timing.ms / wasm.timing.ms);
  expect(onFloats.versusFallback.times).toBe(js.timing.ms / onFloats.timing.ms);
  expect(wasm.versusTextbook.times).toBe(book.timing.ms / wasm.timing.ms);
  expect(js.versusTextbook.times).toBe(book.timing.ms / js.timing.ms);
  expect([js.versusFallback, book.versusFallback, book.versusTextbook].join("")).toBe("");
  expect(run(30, { method: "cubic", backend: "wasm" }).standings[0].versusFallback).toBeUndefined();
});

test("a stopped rival has no time, and a ratio to it is a bound", () => {
  const { cost, standings } = run(30, { method: "cubic" }, ["solve", "cubic on js"]);
  expect(standings).toMatchObject([
    { chosen: false, versusFallback: { atLeast: true }, versusTextbook: { atLeast: false } },
    { timing: { ms: 1, runs: 0 }, versusTextbook: undefined },
    { method: "textbook" },
  ]);
  expect(cost).toBeUndefined();
});

test("wider lanes do not start once the narrow ones are stopped", () => {
  const { standings, leftOut } = run(40, { method: "cubic" }, ["cubic on wasm"]);
  expect(standings[0]).toMatchObject({ lanes: "16-bit", timing: { runs: 0 } });
  expect(leftOut.map(({ wider }) => wider)).toEqual(["32-bit", "float"]);
});

test.each([
  [10_001, "takes at most 10000 numbers"],
  [{ from: 2n ** 60n, to: 2n ** 60n + 9n }, "round a cost past 2^53"],
])("the textbook is left out of %o", (game, reason) => {
  const { standings, leftOut } = run(game, { method: "ladder", backend: "js" });
  expect(leftOut).toMatchObject([{ method: "textbook", reason: expect.stringContaining(reason) }]);
  expect(standings).toMatchObject([{ method: "ladder", versusTextbook: undefined }]);
});

test.each([
  [{ prices: [0.1, 0.7, 0.2, 0.3, 0.9, 0.6] }, 1 + 1e-12, true],
  [{ prices: [0.1, 0.7, 0.2, 0.3, 0.9, 0.6] }, 1 + 1e-8, false],
  [{ to: 3, objective: "average", weights: [1e308, 1e-300, 1e308] }, 1 + 1e-12, true],
  [{ prices: [1e15, 2e15] }, 1 + 1e-15, false],
])("for %j, a method that is out by a factor of %d passes: %s", (game, factor, passes) => {
  const { solve: real } = cubic;
  vi.spyOn(cubic, "solve").mockImplementation(function* (...args) {
    const { cost, guess } = yield* real(...args);
    return { cost: cost * factor, guess };
  });
  const race = () => run(game, { method: "cubic", backend: "wasm" });
  if (passes) expect(race().standings.at(-1).method).toBe("textbook");
  else expect(race).toThrow(/^the answers differ: cubic on wasm .+, textbook /);
});

test.each([
  [[0.04, 9], [0.05, 3], false],
  [[0.06, 9], [0.05, 9], true],
  [[0, 2], [0, 9], true],
  [[0, 9], [null, 1], true],
])("a ratio of [spread, runs] %j and %j is noisy: %s", (slow, fast, noisy) => {
  const timing = (ms, [spread, runs]) => ({ ms, spread, runs });
  expect(ratioOf(timing(6, slow), timing(2, fast))).toEqual({ times: 3, atLeast: false, noisy });
});

test("a time has three digits, in the unit that it rounds to", () => {
  const times = [0.01234, 0.99996, 999.96, 12345].map(formatTime);
  expect(times).toEqual(["12.3 µs", "1 ms", "1 s", "12.3 s"]);
});
