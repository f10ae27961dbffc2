import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { search } from "../../src/index.js";
import { checkGame } from "../../src/lib/game/input.js";
import { budget } from "../../src/lib/methods/budget/driver.js";
import { sweep } from "../../src/lib/methods/sweep/driver.js";
import { finish } from "../../src/lib/runtime/job.js";
import { learn, nothingKnown, restOf } from "../../src/lib/search/known.js";
import { follow, keepsTo, partAfter, planRest } from "../../src/lib/search/plan.js";
import { Position } from "../../src/lib/search/position.js";
import { solving } from "../../src/lib/solution/step.js";
import { SHAPES, samplePrices } from "../../src/tools/race/shapes.js";
import { numbers, RULES } from "../support/oracle.js";
import { games, list, secretsOf, stepsOf, truthfully } from "../support/search.js";

afterEach(() => vi.restoreAllMocks());

/** A search that makes a plan at every step, and so can tell whether each trial keeps to it. */
function plainSearch(input, method) {
  const game = checkGame(input);
  const options = { method, backend: "auto", maxMemory: Infinity };
  return {
    known: nothingKnown(game),
    plan: follow(finish(solving(game, options))),
    kept: true,
    take(trial) {
      this.kept &&= keepsTo(this.plan, trial);
      this.known = learn(this.known, [trial]);
      const rest = restOf(game, this.known);
      this.plan =
        rest && (finish(partAfter(this.plan, trial)) ?? finish(planRest(game, rest, options)));
    },
  };
}

/** Each move is the plan's guess, or one of the user's own, and may be skipped. */
const moves = fc.array(fc.tuple(fc.option(fc.nat(), { freq: 2 }), fc.nat(7)), { maxLength: 5 });

async function expectAsPlain(game, method, place, someMoves) {
  const secrets = secretsOf(game);
  const secret = secrets[place % secrets.length];
  const guesses = game.rules === "guess" ? secrets : secrets.slice(0, -1);
  const plain = plainSearch(game, method);
  const trials = [];
  for (const [own, luck] of someMoves) {
    const guess =
      own === null && plain.plan ? Number(plain.plan.guess) : guesses[own % guesses.length];
    const skips = luck === 0 && game.rules === "threshold";
    trials.push({ guess, answer: skips ? "skip" : truthfully(game, guess, secret) });
    plain.take(trials.at(-1));
  }
  let at = await search(game, { method, trials });
  expect(Position.detailsOf(at).strategy !== undefined).toBe(plain.kept);
  for (; plain.plan; plain.take(at.trials.at(-1))) {
    const { guess, cost } = plain.plan;
    expect([at.guess, at.remaining]).toEqual([Number(guess), cost === null ? null : Number(cost)]);
    at = await at.after(truthfully(game, at.guess, secret));
  }
  expect(at.guess).toBeNull();
}

/** Stretches that are free, sorted, whole or not: a part of these may go to another method. */
const stretches = fc
  .array(fc.tuple(fc.integer({ min: 1, max: 14 }), fc.constantFrom(0, 1, 1, 2, 0.5)), {
    minLength: 1,
    maxLength: 3,
  })
  .map((runs) => runs.flatMap(([length, price]) => new Array(length).fill(price)));

test.each(RULES)("under the %s rules, a resumed search breaks ties as a plain one", (rules) => {
  const anyGame = fc.oneof(
    games({ rules, objective: "worst" }),
    games({ rules, objective: "average" }),
    { arbitrary: stretches.map((prices) => list(prices, { rules })), weight: 3 },
    stretches.map((prices) => list(prices, { rules, objective: "average" })),
  );
  const methods = fc.constantFrom("auto", "auto", "auto", "cubic");
  return fc.assert(fc.asyncProperty(anyGame, methods, fc.nat(), moves, expectAsPlain), {
    numRuns: 500,
  });
});

test("where a part has only whole prices, it matters whether a trial kept to the plan", async () => {
  for (const size of numbers(4, 24)) {
    const game = list([0.5, ...new Array(size).fill(1)]);
    for (const own of [null, 0]) await expectAsPlain(game, "auto", size, [[own, 1]]);
  }
});

test("a long sorted list of fractions is rounded as in a plain search", () => {
  const game = list(samplePrices(24000, (k) => 1 + k / 7));
  const property = fc.asyncProperty(fc.nat(), moves, (place, someMoves) =>
    expectAsPlain(game, "auto", place, someMoves.slice(0, 2)),
  );
  return fc.assert(property, { numRuns: 4 });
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
