import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { solveGame } from "../../src/search/game.js";
import { Position } from "../../src/search/position.js";
import { games, leastCost, list, priceIn, range, search, secretsOf } from "./support.js";

const OBJECTIVES = ["worst", "average"];
const guessesOf = (positions) => positions.slice(0, -1).map(({ next }) => next.guess);

describe.each(OBJECTIVES)("under the %s objective", (objective) => {
  test.each(["guess", "threshold"])("a search by the %s rules is the library's play", (rules) =>
    fc.assert(
      fc.asyncProperty(games({ rules, objective }), async (game) => {
        const solution = await solveGame(game);
        for (const secret of secretsOf(game)) {
          const positions = await search(game, secret);
          const { known, account } = positions.at(-1);
          const { guesses, paid } = solution.play(Number(secret));
          expect(known).toEqual({ first: secret, last: secret, skipped: [] });
          expect(guessesOf(positions).map(Number)).toEqual(guesses);
          expect(Number(account.spent)).toBe(paid);
        }
      }),
      { numRuns: 40 },
    ),
  );

  test("after skips every guess is best, and the candidates are those that nothing tells apart", () =>
    fc.assert(
      fc.asyncProperty(games({ objective }), fc.nat(2 ** 13), async (game, mask) => {
        const secrets = secretsOf(game);
        const broken = secrets.slice(0, -1).filter((_, index) => (mask >> index) & 1);
        const testable = secrets.slice(0, -1).filter((guess) => !broken.includes(guess));
        for (const secret of secrets) {
          const positions = await search(game, secret, (guess) => broken.includes(guess));
          const guesses = guessesOf(positions);
          for (const [index, { known, next }] of positions.slice(0, -1).entries()) {
            const skipped = guesses.slice(0, index).filter((guess) => broken.includes(guess));
            const rest = [game, known.first, known.last, skipped];
            expect(next.proved).toBe(true);
            expect(Number(next.cost)).toBeCloseTo(leastCost(...rest), 9);
            expect(Number(next.cost)).toBeCloseTo(leastCost(...rest, next.guess), 9);
          }

          const { known, account } = positions.at(-1);
          const alike = secrets.filter((other) =>
            testable.every((k) => other <= k === secret <= k),
          );
          const total = (some) => some.reduce((sum, guess) => sum + priceIn(game, guess), 0);
          expect([known.first, known.last]).toEqual([alike[0], alike.at(-1)]);
          expect(new Set(guesses).size).toBe(guesses.length);
          expect(Number(account.spent)).toBe(total(guesses));
          expect(Number(account.wasted)).toBe(total(guesses.filter((k) => broken.includes(k))));
        }
      }),
      { numRuns: 80 },
    ));
});

describe("a skip in a range that cannot be a list", () => {
  test.each([
    ["too long", range(1, 10n ** 9n)],
    ["too long for numbers", range(1, 10n ** 18n)],
    ["too large for its memory", range(1, 10n ** 6n), { maxMemory: 2 ** 21 }],
  ])("%s: goes on, unproved, and within its bound", async (_, game, options = {}) => {
    const { guess } = (await Position.start(game)).next;
    const broken = [guess - 1n, guess];
    for (const secret of [game.from, guess - 2n, guess, guess + 2n, game.to + 1n]) {
      const positions = await search(game, secret, (k) => broken.includes(k), options);
      const { known, account } = positions.at(-1);
      expect(positions[1].next).toMatchObject({ guess: guess - 1n, proved: false });
      const candidates = secret === guess ? [guess - 1n, guess + 1n] : [secret, secret];
      expect([known.first, known.last]).toEqual(candidates);
      for (const { next, account: before } of positions.slice(2, -1)) {
        expect(account.spent - before.spent).toBeLessThanOrEqual(next.cost);
      }
    }
  });

  test("is exact again once the skip is behind it", async () => {
    const start = await Position.start(range(1, 10n ** 18n));
    const skipped = await start.after(start.next.guess, "skip");
    const { next } = await skipped.after(skipped.next.guess, "pass");
    const { cost } = await solveGame(range(start.next.guess + 1n, 10n ** 18n));
    expect(next).toMatchObject({ cost, proved: true });
  });
});

test("a skip among prices past 2^53 is solved exactly", async () => {
  const from = 10n ** 30n;
  const start = await Position.start(range(from, from + 3n));
  const { next } = await start.after(from + 1n, "skip");
  // Of the three guesses left, the middle one comes first, and at worst the last follows it.
  expect(next).toMatchObject({ guess: from + 2n, cost: 2n * from + 5n, proved: true });
});

test("a skip goes on under a method that takes no list", async () => {
  const positions = await search(range(1, 20), 7n, (k) => k > 10n, { method: "ladder" });
  expect(positions.at(-1).known).toMatchObject({ first: 7n, last: 7n });
});

test("a search of bigints spends exactly what the library's play does", async () => {
  const game = range(1, 10n ** 20n, { rules: "guess" });
  const secret = 10n ** 19n + 7n;
  const { known, account } = (await search(game, secret)).at(-1);
  expect([known.first, account.spent]).toEqual([secret, (await solveGame(game)).play(secret).paid]);
});

test("an answer about another guess counts, but voids the first promise", async () => {
  const start = await Position.start(list([8, 24, 12, 6]));
  const position = await start.after(4n, "fail");
  expect(position.span).toEqual({ from: 1n, to: 3n });
  expect(position.next).toMatchObject({ guess: 2n, cost: 36 });
  expect(position.account).toEqual({ spent: 6, wasted: 0, promised: undefined });
  expect(position.previous).toBe(start);
});

test("an answer that cannot be true is refused", async () => {
  const position = await (await Position.start(range(1, 9))).after(5n, "fail");
  expect(position.allows(7n, "fail")).toBe(true);
  await expect(position.after(7n, "pass")).rejects.toThrow(/cannot be answered/);
  await expect(position.after(10n, "fail")).rejects.toThrow(/cannot be answered/);
  await expect(position.after(3n, "right")).rejects.toThrow(/cannot be answered/);
});

test.each(["fail", "skip"])("%s reports progress, and an abort loses nothing", async (answer) => {
  const start = await Position.start(list([5, 1, 8, 3, 9, 2, 7, 4, 6]));
  const { guess } = start.next;
  const signal = AbortSignal.abort(new Error("enough"));
  await expect(start.after(guess, answer, { signal })).rejects.toThrow("enough");
  const shares = [];
  await start.after(guess, answer, { onProgress: (share) => shares.push(share) });
  expect(shares.at(-1)).toBe(1);
});
