import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { search, solve } from "../../src/index.js";
import { pricesBySide } from "../../src/lib/game/sides.js";
import { budget } from "../../src/lib/methods/budget/driver.js";
import { sweep } from "../../src/lib/methods/sweep/driver.js";
import { Position } from "../../src/lib/search/position.js";
import { SHAPES, samplePrices } from "../../src/tools/race/shapes.js";
import { numbers, RULES } from "../support/oracle.js";
import { games, list, priceIn, secretsOf, stepsOf, truthfully } from "../support/search.js";

afterEach(() => vi.restoreAllMocks());

/** At each step: a resumed search stands where the live one does, and keeps within its bound. */
async function expectResumes(game, method, place, skippedSteps) {
  const secrets = secretsOf(game);
  const secret = secrets[place % secrets.length];
  let at = await search(game, { method });
  while (at.guess !== null) {
    const skips = game.rules === "threshold" && skippedSteps.includes(at.trials.length);
    const before = at;
    at = await at.after(skips ? "skip" : truthfully(game, at.guess, secret));
    expect(await search(game, { method, trials: at.trials })).toEqual(at);
    if (skips || game.objective === "average" || before.remaining === null) continue;
    const price = priceIn(game, before.guess, at.trials.at(-1).answer);
    expect(price + at.remaining).toBeLessThanOrEqual(before.remaining);
  }
  const guesses = at.trials.map(({ guess }) => guess);
  const kept = at.trials.every(({ answer }) => answer !== "skip");
  if (kept) expect(guesses).toEqual(solve(game, { method }).play(secret).guesses);
  const resumed = await search(game, { method, trials: at.trials });
  expect(Position.detailsOf(resumed).strategy !== undefined).toBe(kept);
}

/** Stretches that are free, sorted, whole or not: a part of these may go to another method. */
const stretches = fc
  .array(fc.tuple(fc.integer({ min: 1, max: 14 }), fc.constantFrom(0, 1, 1, 2, 0.5)), {
    minLength: 1,
    maxLength: 3,
  })
  .map((runs) => runs.flatMap(([length, price]) => new Array(length).fill(price)));

const anyGame = (rules) =>
  fc.oneof(
    games({ rules, objective: "worst" }),
    games({ rules, objective: "average" }),
    { arbitrary: stretches.map((prices) => list(prices, { rules })), weight: 3 },
    stretches.map((prices) => list(prices, { rules, objective: "average" })),
    stretches.map((prices) =>
      list(
        pricesBySide(rules, (side) => (side === "lower" ? prices : prices.with(0, 7))),
        { rules },
      ),
    ),
  );

const methods = fc.constantFrom("auto", "auto", "auto", "cubic");
const skippedSteps = fc.array(fc.nat(5), { maxLength: 3 });

test.each(RULES)("under the %s rules, a play, a search and a resumed one agree", (rules) => {
  const property = fc.asyncProperty(anyGame(rules), methods, fc.nat(), skippedSteps, expectResumes);
  return fc.assert(property, { numRuns: 300 });
});

test.each(RULES)("under the %s rules, a part has the strategy that it has alone", (rules) => {
  const expectAsAlone = (step) => {
    if (!step) return;
    expect(solve(step)).toMatchObject({ cost: step.cost, guess: step.guess });
    expectAsAlone(step.lower());
    expectAsAlone(step.higher());
  };
  fc.assert(
    fc.property(anyGame(rules), (game) => expectAsAlone(solve(game))),
    { numRuns: 300 },
  );
});

test.each([[[]], [[0]], [[1, 2]]])(
  "a long sorted list of fractions resumes, with skips at the steps %j",
  (steps) =>
    expectResumes(list(samplePrices(24000, (k) => 1 + (k >> 6) / 7)), "auto", 23000, steps),
);

test("a search that left the strategy has none", async () => {
  const at = await search(10, { trials: [{ guess: 5, answer: "lower" }] });
  expect(Position.detailsOf(at).strategy).toBeUndefined();
  expect(at).toMatchObject({ guess: solve(4).guess, remaining: 4 });
});

const answering = (answer, guesses) => guesses.map((guess) => ({ guess, answer }));

test.each([
  ["noisy prices", samplePrices(3000, SHAPES.random), sweep],
  ["noisy fractions", samplePrices(3000, SHAPES.fractional), sweep],
  ["sorted fractions", samplePrices(20000, (k) => 1 + k / 7), budget],
])("150 passes on %s take two solves", async (_, prices, method) => {
  const solves = vi.spyOn(method, "solve");
  await search(list(prices), { trials: answering("pass", numbers(1, 150)) });
  expect(solves).toHaveBeenCalledTimes(2);
});

test("trials that keep to the strategy take two solves too", async () => {
  const game = list(samplePrices(20000, SHAPES.random));
  const at = (await stepsOf(game, 777))[4];
  const solves = vi.spyOn(sweep, "solve");
  expect(await search(game, { trials: at.trials })).toEqual(at);
  expect(solves).toHaveBeenCalledTimes(2);
});

test("a hundred thousand skips, in any order, are taken at once", async () => {
  const skips = answering("skip", numbers(1, 1e5).reverse());
  const at = await search({ to: 1e5 + 1, rules: "threshold" }, { trials: skips });
  expect(at).toMatchObject({ guess: 1e5 + 1, first: 1, last: 1e5 + 2, remaining: null });
});
