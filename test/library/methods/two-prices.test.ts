import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { solve, solveAsync } from "../../../src/index.js";
import { SHAPES, samplePrices } from "../../../src/tools/race/shapes.js";
import { BACKENDS, numbers, pinsDown, RULES, twoPriceOracle } from "../../support/oracle.js";

const WAYS = ["cubic", "pruned"].flatMap((method) =>
  BACKENDS.map((backend) => ({ method, backend })),
);

const sum = (values) => values.reduce((total, value) => total + value, 0);
const isNear = (a, b) => Math.abs(a - b) <= 1e-12 * Math.abs(b);
const all = (size, price) => new Array(size).fill(price);

function gameOf(lower, higher, rules) {
  return { prices: rules === "guess" ? { lower, higher } : { fail: lower, pass: higher }, rules };
}

/**
 * Every step costs what the oracle says, and its plays come to that: the most that any secret pays,
 * or with `weights` their average. Each play pays for the answers that it got.
 */
function expectOptimal(lower, higher, rules, weights) {
  const extra = rules === "threshold" ? 1 : 0;
  const equal = all(lower.length + extra, 1);
  const weighted = twoPriceOracle(lower, higher, rules, weights);
  const unweighted = weights?.includes(0) && twoPriceOracle(lower, higher, rules, equal);
  const objective = weights ? "average" : "worst";
  const game = { ...gameOf(lower, higher, rules), from: 0, objective, weights };

  const owed = (guesses, secret) =>
    sum(guesses.map((k) => (secret > k ? higher[k] : secret < k || extra ? lower[k] : 0)));
  const isOptimal = (step) => {
    const [i, j] = [step.from, step.to + 1];
    const plays = numbers(i, j - 1 + extra).map((secret) => ({ secret, ...step.play(secret) }));
    const honest = ({ secret, guesses, paid }) =>
      pinsDown(guesses, secret, step) && isNear(paid, owed(guesses, secret));
    if (!plays.every(honest)) return false;
    if (!weights) {
      return step.cost === weighted[i][j] && step.cost === Math.max(...plays.map((p) => p.paid));
    }
    const weightless = sum(weights.slice(i, j + extra)) === 0;
    const [table, own] = weightless ? [unweighted, equal] : [weighted, weights];
    const total = sum(plays.map(({ secret, paid }) => paid * own[secret]));
    const cost = table[i][j] / sum(own.slice(i, j + extra));
    return isNear(total, table[i][j]) && isNear(step.cost, cost);
  };

  const faults = [];
  const visit = ([step, ...others]) => {
    if (!step) return;
    const alike = others.every(({ cost, guess }) => cost === step.cost && guess === step.guess);
    if (!alike || !isOptimal(step)) return void faults.push(JSON.stringify([step, ...others]));
    for (const side of ["lower", "higher"]) visit([step, ...others].map((each) => each[side]()));
  };
  visit(WAYS.map((options) => solve(game, options)));
  expect(faults).toEqual([]);
}

describe.each(RULES)("%s rules", (rules) => {
  const secrets = (size) => (rules === "threshold" ? size + 1 : size);

  test("sizes on each side of the first tile and strip edges, on each kind of lane", () => {
    for (const size of [1, 2, 3, 7, 8, 9, 16, 17, 32, 33, 65]) {
      for (const shape of [SHAPES["few-valued"], SHAPES.random, SHAPES.fractional]) {
        const [lower, higher] = [size, size + 99].map((seed) => samplePrices(size, shape, seed));
        expectOptimal(lower, higher, rules);
        expectOptimal(lower, higher, rules, samplePrices(secrets(size), SHAPES["few-valued"]));
      }
    }
  });

  const floats = fc.double({ min: 1e-30, max: 1e9, noNaN: true });
  test.each([
    ["zeros and ties", fc.nat(2), fc.nat(2)],
    ["zeros on the lower side only", fc.constant(0), fc.integer({ min: 1, max: 9 })],
    ["zeros on the higher side only", fc.integer({ min: 1, max: 9 }), fc.constant(0)],
    ["mostly zeros", fc.constantFrom(0, 0, 0, 0, 7), fc.constantFrom(0, 0, 0, 0, 3)],
    ["fractions on one side only", fc.nat(9), fc.nat(30).map((tenths) => tenths / 10)],
    ["floats of all magnitudes", floats, floats],
    ["sums around 2^16", fc.integer({ min: 9000, max: 30000 }), fc.nat(9000)],
    ["one side past 2^31", fc.nat(9), fc.constantFrom(1, 65536, 2 ** 31, 2 ** 32)],
  ])("%s", (_, lowerPrice, higherPrice) => {
    const row = fc.tuple(lowerPrice, higherPrice, fc.constantFrom(0, 0, 1, 9));
    const property = fc.property(
      fc.array(row, { minLength: 1, maxLength: 50, size: "max" }),
      (rows) => {
        const [lower, higher, weights] = [0, 1, 2].map((at) => rows.map((each) => each[at]));
        expectOptimal(lower, higher, rules);
        expectOptimal(lower, higher, rules, [1, ...weights].slice(0, secrets(rows.length)));
      },
    );
    fc.assert(property, { numRuns: 8 });
  });

  test("a step, as a game, keeps both prices", async () => {
    const whole = solve(
      gameOf(samplePrices(20, SHAPES.random), samplePrices(20, SHAPES.random, 2), rules),
    );
    for (const step of [whole, whole.lower() ?? whole.higher()]) {
      expect(await solveAsync(step)).toEqual(step);
    }
  });

  test("two equal lists are one price, and get its faster methods", () => {
    const prices = numbers(1, 500);
    expect(solve(gameOf(prices, [...prices], rules))).toEqual(solve({ prices, rules }));
  });
});

describe.each(WAYS)("$method on $backend", (options) => {
  test("Project Euler 406 gives C(5, 2, 3) = 5 and C(500, √2, √3) = 13.22073197…", () => {
    const cost = (size, a, b) => solve(gameOf(all(size, b), all(size, a), "guess"), options).cost;
    expect(cost(5, 2, 3)).toBe(5);
    expect(cost(500, Math.SQRT2, Math.sqrt(3))).toBeCloseTo(13.22073197, 7);
  });

  test.each([
    [2, 30, 200, 94],
    [60, 5, 100, 175],
  ])("passing for %i and failing for %i, %i guesses cost %i", (pass, fail, size, cost) => {
    const solution = solve(gameOf(all(size, fail), all(size, pass), "threshold"), options);
    const payments = numbers(1, size + 1).map((secret) => solution.play(secret).paid);
    expect([solution.cost, Math.max(...payments)]).toEqual([cost, cost]);
  });
});

describe("bad input", () => {
  const [pass, fail] = [
    [1, 2, 3],
    [9, 9, 9],
  ];
  const rules = "threshold";

  test.each([
    [
      { prices: { pass, fail: [9, 9] }, rules },
      /prices.fail and prices.pass .* length; got 2 and 3/,
    ],
    [{ prices: { pass, fail } }, /"fail" is no answer under the guess rules.*rules: "threshold"/],
    [{ prices: { lower: pass, higher: fail }, rules }, /"lower" is no answer under the threshold/],
    [{ prices: { pass, fail, higher: pass }, rules }, /"higher" is no answer/],
    [{ prices: { pass }, rules }, /prices.fail must be an array of numbers; got undefined/],
    [{ prices: { lower: pass } }, /prices.higher must be an array/],
    [{ prices: {} }, /prices must be an array of numbers, or { lower, higher }/],
    [{ prices: { pass, fail: 30 }, rules }, /prices.fail must be an array of numbers; got 30/],
    [{ prices: { pass: [1, -2, 3], fail }, rules }, /prices.pass\[1\] must be finite and not neg/],
  ])("game %#", (game, message) => {
    expect(() => solve(game)).toThrow(message);
    expect(() => solve(game)).toThrow(expect.objectContaining({ code: "ERR_HILO_INPUT" }));
  });

  test.each(["ladder", "budget", "quadratic"])("the %s method takes one price", (method) => {
    const call = () => solve({ prices: { pass, fail }, rules }, { method });
    expect(call).toThrow(`the ${method} method takes one price for each guess`);
  });
});
