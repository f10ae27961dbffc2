import fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import { series, solve } from "../../../src/index.js";
import { checkGame } from "../../../src/lib/game/input.js";
import { bindLadder } from "../../../src/lib/methods/ladder/binding.js";
import {
  FALLS_SHORT,
  IN_DOUBT,
  Ladder,
  NO_GUESS,
  SUFFICES,
} from "../../../src/lib/methods/ladder/kernel.js";
import { max, Trees } from "../../../src/lib/methods/ladder/trees.js";
import { borrowWorkspace } from "../../../src/lib/runtime/workspace.js";
import {
  anyMagnitude,
  BACKENDS,
  expectOptimal,
  numbers,
  oracle,
  RULES,
  weightOf,
} from "../../support/oracle.js";

const answer = ({ cost, guess }) => [cost, guess];

/** Bigints below 2^bits, spread evenly over the orders of magnitude. */
const anyBigInt = (bits) =>
  fc.noBias(fc.integer({ min: 1, max: bits }).chain((n) => fc.bigInt(0n, 2n ** BigInt(n) - 1n)));

afterEach(() => vi.restoreAllMocks());

describe.each(RULES)("%s rules", (rules) => {
  test("every range inside 0..300", () => {
    const table = oracle(numbers(0, 300), rules);
    for (const from of numbers(0, 300)) {
      const games = numbers(from, 300).map((to) => ({ from, to, rules }));
      const answers = (options) => games.map((game) => answer(solve(game, options)));
      const expected = answers({ method: "budget" });
      expect(expected.map(([cost]) => cost)).toEqual(table[from].slice(from + 1));
      for (const backend of BACKENDS) {
        expect(answers({ method: "ladder", backend }).join()).toBe(expected.join());
      }
    }
  });

  test.each(BACKENDS)("every step is optimal, on %s", (backend) => {
    for (const from of [0, 1, 30, 1000, 1e15]) {
      const solution = solve({ from, to: from + 199, rules }, { method: "ladder", backend });
      expectOptimal(solution, numbers(from, from + 199));
    }
  });

  test("seeded ranges up to 10^14 have the budget method's costs and guesses", () => {
    const magnitudes = fc.noBias(anyMagnitude(5e13));
    const property = fc.property(fc.oneof(fc.nat(1), magnitudes), magnitudes, (from, size) => {
      const game = { from, to: from + size, rules };
      const top = (options) => {
        const solution = solve(game, options);
        return [solution, solution.lower(), solution.higher()].filter(Boolean).map(answer);
      };
      const expected = top({ method: "budget" });
      for (const backend of BACKENDS) expect(top({ method: "ladder", backend })).toEqual(expected);
    });
    fc.assert(property, { numRuns: 1000 });
  });

  test("the back ends agree as far as Wasm goes", () => {
    const property = fc.property(anyBigInt(56), anyBigInt(56), fc.boolean(), (gap, size, wide) => {
      const to = 10n ** 17n - gap;
      const game = { from: wide || size > to ? 0n : to - size, to, rules };
      const [wasm, js] = BACKENDS.map((backend) => answer(solve(game, { backend })));
      expect(js).toEqual(wasm);
    });
    fc.assert(property, { numRuns: 300 });
  });

  test("far past that, costs never fall as a range grows, and a guess achieves its cost", () => {
    const property = fc.property(anyBigInt(330), anyBigInt(200), (gap, size) => {
      const [from, to] = [gap + 1n, gap + size + 9n];
      const solution = solve({ from, to, rules });
      const { cost, guess } = solution;
      expect(solve({ from, to: to + 1n, rules }).cost).toBeGreaterThanOrEqual(cost);
      expect(solve({ from: from - 1n, to, rules }).cost).toBeGreaterThanOrEqual(cost);
      const [lower, higher] = [solution.lower(), solution.higher()].map((part) => solve(part).cost);
      expect(guess + max(lower, higher)).toBe(cost);
    });
    fc.assert(property, { numRuns: 40 });
  });

  test("no secret costs more than the cost, and the dearest costs all of it", () => {
    const solution = solve({ to: 10n ** 20n, rules });
    const property = fc.property(anyBigInt(66), (depth) => {
      const secret = solution.to - depth;
      const { guesses, paid } = solution.play(secret);
      expect(guesses).toContain(secret);
      expect(paid).toBeLessThanOrEqual(solution.cost);
    });
    fc.assert(property, { numRuns: 30 });

    let step = solution;
    while (step.from < step.to) {
      const parts = [step.lower(), step.higher()].filter(Boolean);
      step = parts.reduce((dearer, part) => (part.cost > dearer.cost ? part : dearer));
    }
    expect(solution.play(step.guess).paid).toBe(solution.cost);
  });

  test.each(BACKENDS)("at any budget, a probe on %s is right or in doubt", (backend) => {
    const space = borrowWorkspace(backend, Infinity);
    const table = oracle(numbers(0, 140), rules);
    const faults = [];
    let doubts = 0;
    for (const from of [0, 1, 9, 60]) {
      for (const to of numbers(from + 1, 140)) {
        const game = checkGame({ from, to, rules });
        const kernel = backend === "wasm" ? bindLadder(game, space) : new Ladder(game);
        for (const budget of numbers(0, Number(kernel.enough()))) {
          const verdict = kernel.probe(BigInt(budget));
          const suffices = budget >= table[from][to + 1];
          const wrong = verdict !== IN_DOUBT && verdict !== (suffices ? SUFFICES : FALLS_SHORT);
          if (wrong) faults.push([from, to, budget]);
          if (suffices && kernel.firstGuess(BigInt(budget)) === NO_GUESS) doubts++;
        }
      }
    }
    expect(faults).toEqual([]);
    expect(doubts).toBeGreaterThan(0);
  });
});

describe("weights", () => {
  test.each([-1, 0, 1])("largest matches a plain search, for u = %i", (u) => {
    const trees = new Trees(0);
    for (const level of numbers(0, 8)) {
      const weights = numbers(0, 2 ** level - 1).map((extra) => Number(weightOf(extra, u)));
      for (const weight of weights) {
        for (const money of [weight - 1, weight]) {
          const largest = weights.findLastIndex((other) => other <= money);
          expect(trees.largest(level, u, BigInt(money))).toBe(BigInt(largest));
        }
      }
    }
  });

  test("largest is exact on both sides of a weight of many blocks", () => {
    const trees = new Trees(0);
    const property = fc.property(anyBigInt(200), fc.nat(130), (high, zeros) => {
      const extra = trees.largest(330, 1, weightOf(high << BigInt(zeros), 1));
      expect(extra).toBeGreaterThanOrEqual(high << BigInt(zeros));
      const weight = weightOf(extra, 1);
      expect([trees.largest(330, 1, weight), trees.unspent]).toEqual([extra, 0n]);
      expect(trees.largest(330, 1, weight - 1n)).toBeLessThan(extra);
      expect(trees.lacking).toBe(1n);
    });
    fc.assert(property, { numRuns: 300 });
  });
});

describe("a check in doubt", () => {
  const backend = "js";
  const expected = solve(1e9, { method: "budget" });

  test.each([-1n, 1n])("quick probes that are off by %s give way to full ones", (error) => {
    const wrong = BigInt(expected.cost) + error;
    vi.spyOn(Ladder.prototype, "skim").mockReturnValue(wrong);
    expect(solve(1e9, { backend })).toMatchObject({ ...expected, backend, method: "ladder" });
  });

  test.each([
    ["probe", (verdict) => (verdict === FALLS_SHORT ? IN_DOUBT : verdict)],
    ["firstGuess", () => NO_GUESS],
  ])("in %s passes the game to the budget method, or is an error", (name, doubt) => {
    const real = Ladder.prototype[name];
    vi.spyOn(Ladder.prototype, name).mockImplementation(function (budget) {
      return doubt(real.call(this, budget));
    });
    expect(solve(1e9, { backend })).toMatchObject({ ...expected, backend });
    expect(solve(10n ** 9n, { backend }).cost).toBe(BigInt(expected.cost));
    expect(() => solve(1e9, { backend, method: "ladder" })).toThrow(/could not prove/);
    expect(() => solve(10n ** 15n, { backend })).toThrow(/no method.*could not prove/);
    expect(() => [...series(9, { backend })]).toThrow(/could not prove/);
  });
});
