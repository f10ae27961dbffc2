import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { search, solve } from "../../src/index.js";
import { numbers, RULES } from "../support/oracle.js";
import { games, list, range, secretsOf, stepsOf } from "../support/search.js";

async function expectPlay(game, secret) {
  const steps = await stepsOf(game, secret);
  const { guesses, paid } = solve(game).play(secret);
  const end = steps.at(-1);
  expect(steps[0].remaining).toBe(solve(game).cost);
  expect(end).toMatchObject({ guess: null, first: secret, last: secret, spent: paid });
  expect(end.remaining).toBe(typeof secret === "bigint" ? 0n : 0);
  expect(end.trials.map(({ guess }) => guess)).toEqual(guesses);
  for (const at of steps) expect(await search(game, { trials: at.trials })).toEqual(at);
}

describe.each(RULES)(
  "under the %s rules, a search is the solution's play, and resumes",
  (rules) => {
    test.each(["worst", "average"])("for the %s objective", (objective) =>
      fc.assert(
        fc.asyncProperty(games({ rules, objective }), async (game) => {
          for (const secret of secretsOf(game)) await expectPlay(game, secret);
        }),
        { numRuns: 30 },
      ),
    );

    test("in bigints", async () => {
      const from = 10n ** 30n;
      for (const offset of numbers(0, 9)) {
        await expectPlay(range(from, from + 9n, { rules }), from + BigInt(offset));
      }
      await expectPlay(range(1n, 10n ** 17n, { rules }), 10n ** 17n - 7n);
    });

    test("with fractions, free guesses and a list that starts at 0", async () => {
      for (const prices of [[0.1, 0.7, 0.2, 0.3, 1.1, 0.6, 0.9], new Array(9).fill(0)]) {
        const game = list(prices, { from: 0, rules });
        for (const secret of secretsOf(game)) await expectPlay(game, secret);
      }
    });
  },
);

test("a bare n, and a solution's part, are games too", async () => {
  expect(await search(10)).toEqual({
    guess: 7,
    first: 1,
    last: 10,
    spent: 0,
    remaining: 16,
    trials: [],
  });
  expect(await search(10n)).toMatchObject({ guess: 7n, spent: 0n, remaining: 16n });
  expect(await search(solve(10).higher())).toMatchObject({ guess: 9, first: 8, remaining: 9 });
});

test("after a guess of one's own under the guess rules, the average is that of the part left", async () => {
  const [prices, weights] = [
    [3, 9, 4, 7, 1, 8],
    [1, 2, 3, 4, 5, 50],
  ];
  const terms = { rules: "guess", objective: "average" };
  const at = await search(
    { prices, weights, ...terms },
    { trials: [{ guess: 4, answer: "lower" }] },
  );
  // Guess 3 first; if lower, guess 1, which only the secret 2 pays for.
  expect(at).toMatchObject({ guess: 3, remaining: (4 * (1 + 2) + 3 * 2) / (1 + 2 + 3) });
});

test("trials may name any guess, come from any iterable, and go on past the end", async () => {
  const game = list([8, 24, 12, 6]);
  const trials = [{ guess: 4, answer: "fail" }];
  const at = await search(game, { trials: new Set(trials) });
  expect(at).toEqual({ guess: 2, first: 1, last: 4, spent: 6, remaining: 36, trials });

  const more = [1, 1, 3].map((guess) => ({ guess, answer: "fail" }));
  expect(await search(game, { trials: more })).toMatchObject({ guess: null, last: 1, spent: 28 });
  const hit = [
    { guess: 3, answer: "right" },
    { guess: 5, answer: "lower" },
  ];
  expect(await search(10, { trials: hit })).toMatchObject({ guess: null, first: 3, last: 3 });
});

test.each([
  ["guess", "5 higher, 2 higher", [6, 9]],
  ["guess", "5 lower, 8 lower", [1, 4]],
  ["guess", "5 higher, 6 right", [6, 6]],
  ["threshold", "5 pass, 2 pass, 1 skip", [6, 10]],
  ["threshold", "5 pass, 8 fail, 7 skip, 7 skip", [6, 8]],
])("under the %s rules, %s leave the candidates %j", async (rules, said, candidates) => {
  const trials = said.split(", ").map((trial) => {
    const [guess, answer] = trial.split(" ");
    return { guess: Number(guess), answer };
  });
  const { first, last, remaining } = await search(range(1, 9, { rules }), { trials });
  expect([first, last]).toEqual(candidates);
  expect(remaining).not.toBeNull();
});

test("a search never changes, whatever becomes of what it was given", async () => {
  const prices = [8, 24, 12, 6];
  const trials = [{ guess: 2, answer: "pass" }];
  const at = await search(list(prices), { trials });
  prices.fill(1);
  trials[0].guess = 1;
  expect(() => at.trials.pop()).toThrow(TypeError);
  expect(() => Object.assign(at.trials[0], { guess: 1 })).toThrow(TypeError);
  expect(() => Object.assign(at, { guess: 1 })).toThrow(TypeError);
  expect(await at.after("skip")).toMatchObject({ spent: 30, first: 3 });
  expect(at.trials).toEqual([{ guess: 2, answer: "pass" }]);
});

describe("an error names its cause", () => {
  const input = (name, message, more) => ({
    name,
    code: "ERR_HILO_INPUT",
    message: expect.stringMatching(message),
    ...more,
  });

  test.each([
    ["pass", "RangeError", /under the guess rules, the answer must be one of "lower".*got "pass"/],
    ["skip", "RangeError", /guess rules/],
    ["lower", "RangeError", /"lower" for guess 1 is a contradiction.* 1\.\.2/],
    [undefined, "TypeError", /answer must be given/],
    [true, "TypeError", /got true/],
  ])("for the answer %s, and the search still works", async (answer, name, message) => {
    const at = await search(2);
    await expect(at.after(answer)).rejects.toMatchObject(input(name, message));
    expect(await at.after("higher")).toMatchObject({ guess: 2, spent: 1 });
  });

  test("for an answer after the end", async () => {
    const end = await (await search(10)).after("right");
    await expect(end.after("right")).rejects.toMatchObject(input("RangeError", /search is over/));
  });

  const trial = (guess, answer) => ({ guess, answer });
  test.each([
    [[trial(5, "fail"), trial(7, "fail"), trial(5, "pass")], "RangeError", /^trials\[2\]: /, 2],
    [[trial(10, "fail")], "RangeError", /trials\[0\]\.guess must be an integer from 1 to 9/],
    [[trial(0, "pass")], "RangeError", /trials\[0\]\.guess/],
    [[trial(3, "right")], "RangeError", /threshold rules, trials\[0\]\.answer/],
    [[trial(3n, "pass")], "TypeError", /trials\[0\]\.guess must be a number/],
    [[null], "TypeError", /trials\[0\] must be \{ guess, answer \}/],
    ["pass", "TypeError", /trials must be a list/],
    [trial(3, "pass"), "TypeError", /trials must be a list/],
    [null, "TypeError", /trials must be a list/],
  ])("for bad trials: %#", async (trials, name, message, index) => {
    const refused = await search(range(1, 9), { trials }).catch((error) => error);
    expect(refused).toMatchObject(input(name, message));
    expect(refused.index).toBe(index);
  });

  test("for a number among the trials of a game in bigints", async () => {
    await expect(search(9n, { trials: [trial(3, "lower")] })).rejects.toThrow(/must be a bigint/);
  });
});

test.each(["fail", "skip"])("%s reports progress, and an abort loses nothing", async (answer) => {
  const game = list([5, 1, 8, 3, 9, 2, 7, 4, 6]);
  const start = await search(game);
  const signal = AbortSignal.abort(new Error("enough"));
  await expect(start.after(answer, { signal })).rejects.toThrow("enough");
  await expect(search(game, { signal })).rejects.toThrow("enough");

  const shares = [];
  const onProgress = (share) => shares.push(share);
  const { trials } = await start.after(answer, { onProgress });
  expect(shares.splice(0).at(-1)).toBe(1);
  await search(game, { trials, onProgress });
  expect(shares.at(-1)).toBe(1);
});
