import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { search, solve } from "../../src/index.js";
import { Position } from "../../src/tools/internal.js";
import { numbers } from "../support/oracle.js";
import { games, leastCost, list, priceIn, range, secretsOf, stepsOf } from "../support/search.js";

const skips = (...guesses) => ({ trials: guesses.map((guess) => ({ guess, answer: "skip" })) });
const isProved = (at) => Position.detailsOf(at).proved;

test.each(["worst", "average"])(
  "whatever is skipped, a search for the best %s ends on the candidates that nothing tells apart",
  (objective) =>
    fc.assert(
      fc.asyncProperty(games({ objective }), fc.nat(2 ** 13), async (game, mask) => {
        const secrets = secretsOf(game);
        const broken = secrets.slice(0, -1).filter((_, index) => (mask >> index) & 1);
        const testable = secrets.slice(0, -1).filter((guess) => !broken.includes(guess));
        for (const secret of secrets) {
          const steps = await stepsOf(game, secret, (guess) => broken.includes(guess));
          for (const { guess, first, last, remaining, trials } of steps.slice(0, -1)) {
            const skipped = trials
              .map((trial) => trial.guess)
              .filter((k) => k >= first && k < last);
            const rest = [game, first, last, skipped];
            expect(remaining === null).toBe(skipped.length > 1);
            if (remaining === null) continue;
            expect(remaining).toBeCloseTo(leastCost(...rest), 9);
            expect(remaining).toBeCloseTo(leastCost(...rest, guess), 9);
          }
          const some = steps[mask % steps.length];
          expect(await search(game, { trials: some.trials })).toEqual(some);

          const { first, last, spent, trials } = steps.at(-1);
          const alike = secrets.filter((other) =>
            testable.every((k) => other <= k === secret <= k),
          );
          expect([first, last]).toEqual([alike[0], alike.at(-1)]);
          expect(new Set(trials.map(({ guess }) => guess)).size).toBe(trials.length);
          expect(spent).toBe(trials.reduce((sum, t) => sum + priceIn(game, t.guess, t.answer), 0));
        }
      }),
      { numRuns: 60 },
    ),
);

describe("among several skips", () => {
  const prices = numbers(1, 100).map((k) => 1 + ((k * 37) % 23));
  const firstGuessOf = (from, to) =>
    solve(list(prices.slice(from - 1, to), { from }), { method: "quadratic" }).guess;

  test.each([
    ["the longer outer gap", [40, 41], [56, 86]],
    ["the lower of two equal gaps", [41, 60], [11, 30]],
    ["an outer gap, though an inner one is longer", [30, 85], [8, 22]],
    ["an inner gap that is over twice as long", [10, 91], [31, 70]],
    ["an outer gap, where a third skip counts against that one", [24, 90, 91], [6, 18]],
  ])("the guess is the first of the middle half of %s", async (_, skipped, half) => {
    const at = await search(list(prices), skips(...skipped));
    expect(at).toMatchObject({ guess: firstGuessOf(...half), remaining: null });
  });

  test("a long broken stretch takes few tests", async () => {
    const steps = await stepsOf(range(1, 1024), 300, (k) => k >= 750 && k <= 900);
    expect(steps.at(-1)).toMatchObject({ first: 300, last: 300 });
    expect(steps.at(-1).trials.length).toBeLessThanOrEqual(30);
  });

  test("a gap of a range is a range, even at 10^100", async () => {
    const to = 10n ** 100n;
    const { guess } = await search(range(1n, to), skips(to - 3n, to - 2n));
    const quarter = (to - 4n) / 4n;
    expect(guess).toBe(solve(range(1n + quarter, to - 4n - quarter)).guess);
  });
});

describe("a skip in a range that cannot be a list", () => {
  test.each([
    ["too long", range(1n, 10n ** 9n)],
    ["too long for numbers", range(1n, 10n ** 17n)],
    ["too large for its memory", range(1n, 10n ** 6n), { maxMemory: 2 ** 21 }],
  ])("%s: goes on, unproved, and within its bound", async (_, game, options = {}) => {
    const { guess } = await search(game);
    for (const secret of [game.from, guess - 1n, guess, guess + 2n, game.to + 1n]) {
      const steps = await stepsOf(game, secret, (k) => k === guess, options);
      const { first, last, spent } = steps.at(-1);
      expect([steps[1].guess, isProved(steps[1])]).toEqual([guess - 1n, false]);
      expect([first, last]).toEqual([secret, secret === guess ? secret + 1n : secret]);
      for (const at of steps.slice(1)) expect(spent - at.spent).toBeLessThanOrEqual(at.remaining);
    }
  });

  test("keeps the range's own guess where that is not the one skipped", async () => {
    const game = range(1, 1e9);
    const { guess, cost } = solve(game);
    expect(await search(game, skips(5))).toMatchObject({ guess, remaining: cost });
  });

  test("is exact at either end", async () => {
    const to = 10n ** 18n;
    for (const [skip, rest] of [
      [1n, range(2n, to)],
      [to, range(1n, to - 1n)],
    ]) {
      const at = await search(range(1n, to), skips(skip));
      expect([at.remaining, isProved(at)]).toEqual([solve(rest).cost, true]);
    }
  });
});

test("a skip among prices past 2^53 is solved exactly", async () => {
  // Past size², a range's payments rank alike wherever it starts, so a near one is an oracle.
  const [near, far] = [1e6, 10n ** 30n];
  for (const size of [4, 13, 64]) {
    const at = await search(range(far, far + BigInt(size - 1)), skips(far + 1n));
    const rest = [range(near, near + size - 1), near, near + size, [near + 1]];
    const cost = Number(at.remaining / far) * near + Number(at.remaining % far);
    expect([leastCost(...rest), leastCost(...rest, near + Number(at.guess - far))]).toEqual([
      cost,
      cost,
    ]);
  }
});

test.each(["pass", "fail"])(
  "a skipped guess that later gives %s is a skip no more",
  async (answer) => {
    const [before, after] = [
      { guess: 3, answer: "pass" },
      { guess: 7, answer: "fail" },
    ];
    const trials = [before, after, ...skips(5).trials, { guess: 5, answer }];
    const guess = answer === "fail" ? 4 : 6;
    expect(await search(range(1, 9), { trials })).toMatchObject({ guess, remaining: guess });
  },
);

test("a skip goes on under a method that takes no list", async () => {
  const steps = await stepsOf(range(1, 20), 7, (k) => k > 10, { method: "ladder" });
  expect(steps.at(-1)).toMatchObject({ first: 7, last: 7 });
});

test("after a skip, the rest of a rounded list is solved from the prices as they were given", async () => {
  const prices = numbers(1, 10_001).map((k) => 1000 + k / 3);
  const trials = [{ guess: 4, answer: "fail" }, ...skips(1).trials];
  expect((await search(list(prices), { trials })).remaining).toBe(prices[1] + prices[2]);
});

test("two secrets whose weights overflow can be merged", async () => {
  const game = list([1, 2, 4], { objective: "average", weights: [1e308, 1e308, 1e308, 1e308] });
  expect(await search(game, skips(1))).toMatchObject({ guess: 2, remaining: 4 });
});
