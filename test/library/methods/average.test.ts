import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { solve, solveAsync } from "../../../src/index.js";
import { SHAPES, samplePrices } from "../../../src/tools/race/shapes.js";
import { averageOracle, BACKENDS, numbers, pinsDown, RULES } from "../../support/oracle.js";

const objective = "average";
const sum = (values) => values.reduce((total, value) => total + value, 0);
const isNear = (a, b) => Math.abs(a - b) <= 1e-12 * Math.abs(b);

/** Every step is optimal for its own secrets, the plays add up, and the back ends pick alike. */
function expectBestAverage(game) {
  const { from = 1, rules } = game;
  const prices = game.prices ?? numbers(from, game.to);
  const extra = rules === "threshold" ? 1 : 0;
  const equal = new Array(prices.length + extra).fill(1);
  const weights = game.weights ?? equal;
  const weighted = averageOracle(prices, weights, rules);
  const unweighted = game.weights ? averageOracle(prices, equal, rules) : weighted;

  const [wasm, js] = BACKENDS.map((backend) => solve({ ...game, objective }, { backend }));
  const faults = [];
  const visit = (step, twin) => {
    if (!step) return;
    const [i, j] = [step.from - from, step.to - from + 1];
    const weightless = sum(weights.slice(i, j + extra)) === 0;
    const [table, all] = weightless ? [unweighted, equal] : [weighted, weights];
    const own = all.slice(i, j + extra);
    const plays = own.map((_, index) => step.play(step.from + index));
    const total = sum(plays.map(({ paid }, index) => paid * own[index]));
    const found = plays.every(({ guesses }, index) => pinsDown(guesses, step.from + index, step));
    const optimal = isNear(step.cost, table[i][j] / sum(own)) && isNear(total, table[i][j]);
    if (!found || !optimal || twin.cost !== step.cost || twin.guess !== step.guess) {
      return void faults.push(`${JSON.stringify(step)} should total ${table[i][j]}`);
    }
    visit(step.lower(), twin.lower());
    visit(step.higher(), twin.higher());
  };
  visit(wasm, js);
  expect(faults).toEqual([]);
}

describe.each(RULES)("%s rules", (rules) => {
  const secrets = (size) => (rules === "threshold" ? size + 1 : size);

  test("every size across the first tile and strip edges, on each kind of lane", () => {
    for (const size of numbers(1, 67)) {
      const weights = samplePrices(secrets(size), SHAPES["few-valued"], size);
      expectBestAverage({ prices: samplePrices(size, SHAPES["few-valued"], size + 1), rules });
      expectBestAverage({ prices: samplePrices(size, SHAPES.random, size), weights, rules });
      expectBestAverage({ prices: samplePrices(size, SHAPES.fractional, size), weights, rules });
    }
  });

  const floats = fc.double({ min: 1e-30, max: 1e9, noNaN: true });
  test.each([
    ["zero prices", fc.constantFrom(0, 0, 0, 1, 7), fc.integer({ min: 1, max: 3 })],
    ["zero weights", fc.nat(20), fc.constantFrom(0, 0, 0, 0, 0, 1, 9)],
    ["both", fc.constantFrom(0, 0, 5), fc.constantFrom(0, 0, 0, 0.5)],
    ["floats of all magnitudes", floats, floats],
    ["weights that dwarf others", fc.constantFrom(0, 1, 1e12), fc.constantFrom(1, 3, 1e20)],
    ["totals around 2^15 and 2^16", fc.integer({ min: 20, max: 300 }), fc.nat(6)],
    ["products around 2^16", fc.constantFrom(0, 1, 1, 2, 1000), fc.nat(3)],
    ["totals around 2^31", fc.integer({ min: 1e6, max: 6e6 }), fc.nat(6)],
  ])("%s", (_, price, weight) => {
    const rows = fc.array(fc.tuple(price, weight), { minLength: 2, maxLength: 70, size: "max" });
    const property = fc.property(rows, fc.nat(9), (pairs, from) => {
      const prices = pairs.slice(1).map(([each]) => each);
      const weights = pairs.slice(0, secrets(prices.length)).map(([, each]) => each);
      fc.pre(sum(weights) > 0);
      expectBestAverage({ from, prices, weights, rules });
    });
    fc.assert(property, { numRuns: 40 });
  });

  test("equal prices whose total lies just each side of a lane's limit", () => {
    const ones = new Array(40).fill(1);
    const total = averageOracle(ones, [...ones, 1], rules)[0][40];
    for (const limit of [
      2 ** 15,
      2 ** 16,
      (2 ** 31 * total) / (7 * secrets(40)),
      2 ** 31,
      2 ** 32,
    ]) {
      for (const price of [0, 1].map((more) => Math.floor(limit / total) + more)) {
        expectBestAverage({ prices: ones.map(() => price), rules });
      }
    }
  });

  test("ranges", () => {
    for (const from of [0, 1, 1e5, 1e12]) expectBestAverage({ from, to: from + 70, rules });
  });

  test("weights may be in any unit", () => {
    const prices = samplePrices(50, SHAPES.random);
    const weights = samplePrices(secrets(50), SHAPES["few-valued"]);
    const costWith = (unit) =>
      solve({ prices, rules, objective, weights: weights.map((weight) => weight * unit) }).cost;
    for (const unit of [5e-324, 0.1, 1e306]) expect(costWith(unit)).toBeCloseTo(costWith(1), 9);
  });

  test("the back ends agree bit for bit, over many slices", () => {
    for (const shape of [SHAPES.fractional, SHAPES["noisy rising"], () => 1]) {
      const game = { prices: samplePrices(700, shape), rules, objective };
      const [wasm, js] = BACKENDS.map((backend) => solve(game, { backend }));
      expect([js.cost, js.guess]).toEqual([wasm.cost, wasm.guess]);
    }
  });
});

describe.each(BACKENDS)("%s", (backend) => {
  test.each([
    [[5], 0],
    [[10, 10, 10], 20],
    [[5, 10, 20], 20],
  ])("the sample of UVa 10304 with the weights %j", (weights, total) => {
    const game = { prices: weights.map(() => 1), weights, objective };
    expect(solve(game, { backend }).cost).toBe(total / sum(weights));
  });

  test("a hundred cheap commits, and then a hundred dear ones", () => {
    const game = { prices: samplePrices(200, (k) => (k < 100 ? 1 : 30)), rules: "threshold" };
    expect(solve(game, { backend }).cost).toBe(210);
    expect(solve({ ...game, objective }, { backend }).cost).toBe(21273 / 201);
  });
});

test("a step, as a game, keeps its objective and its weights", async () => {
  const weights = [0, 0, 0, 0, 9, 1, 2, 50];
  const whole = solve({ prices: [3, 1, 4, 1, 5, 9, 2, 6], weights, objective });
  weights.fill(1);
  for (const step of [whole, whole.lower(), whole.lower().lower()]) {
    expect(await solveAsync(step)).toEqual(step);
  }
});

test.each([
  [{ weights: [1, -1, 1] }, RangeError, /weights\[1\] must be finite and not negative/],
  [{ weights: [1, NaN, 1] }, RangeError, /weights\[1\].*got NaN/],
  [{ weights: [1, "2", 1] }, TypeError, /weights\[1\] must be a number/],
  [{ weights: 3 }, TypeError, /weights must be an array/],
  [{ weights: [0, 0, 0] }, RangeError, /weights are all 0: give some secret a weight/],
  [{ weights: [1, 1] }, RangeError, /weights must be 3, one for each secret; got 2/],
  [{ weights: [1, 1, 1], rules: "threshold" }, RangeError, /must be 4, .*"none fails"; got 3/],
  [{ weights: [1, 1, 1], objective: undefined }, TypeError, /weights need the objective "average"/],
  [{ weight: [1, 1, 1] }, TypeError, /did you mean weights/],
  [{ objective: undefined, objectve: "average" }, TypeError, /did you mean objective/],
  [{ objective: "mean" }, RangeError, /objective must be one of "worst", "average"/],
  [{ to: 3n }, TypeError, /numbers, not bigints/],
  [
    { to: undefined, prices: [1e300, 1e300, 1e300], weights: [1e15, 1e15, 1e15] },
    RangeError,
    /weighted sum of the payments is more than .* larger unit/,
  ],
  [{ to: undefined, prices: numbers(1, 60000) }, RangeError, /memory/],
])("bad game %#", (keys, type, message) => {
  const call = () => solve({ to: 3, objective, ...keys });
  expect(call).toThrow(type);
  expect(call).toThrow(message);
});

test.each(["ladder", "budget", "quadratic"])("the %s method says why it cannot", (method) => {
  expect(() => solve({ to: 3, objective }, { method })).toThrow(/only the worst case/);
});

test("an average is a float, so it may pass 2^53", () => {
  expect(solve({ from: 8e15, to: 8e15 + 6, objective }).cost).toBeGreaterThan(2 ** 53);
  const prices = [1, 1, ...new Array(6).fill(9e15)];
  const solution = solve({ prices, weights: [99, 99, 0, 0, 0, 0, 0, 0], objective });
  expect(solution.play(8).guesses.at(-1)).toBe(8);
});
