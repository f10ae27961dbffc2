import fc from "fast-check";
import { expect, test } from "vitest";
import { compare } from "../../src/tools/compare/comparison.js";
import { solveGame } from "../../src/tools/model/game.js";
import { games, list, priceIn, range, secretsOf, truthfully, weightIn } from "../support/search.js";

function paidByBisection(game, secret) {
  let paid = 0;
  let [from, to] = [game.from, game.to ?? secretsOf({ ...game, rules: "guess" }).at(-1)];
  for (let answer = ""; from <= to && answer !== "right"; ) {
    const guess = Math.floor((from + to) / 2);
    answer = truthfully(game, guess, secret);
    paid += priceIn(game, guess, answer);
    if (secret <= guess) to = guess - 1;
    else from = guess + 1;
  }
  return paid;
}

test.each(["guess", "threshold"])("under the %s rules, it is every secret played", (rules) =>
  fc.assert(
    fc.asyncProperty(games({ rules, objective: "average" }), async (game) => {
      const secrets = secretsOf(game);
      const played = async (objective) => {
        const solution = await solveGame({ ...game, objective });
        return secrets.map((secret) => solution.play(secret).paid);
      };
      const expected = {
        bestWorst: await played("worst"),
        bestAverage: await played("average"),
        bisection: secrets.map((secret) => paidByBisection(game, secret)),
      };
      const weights = secrets.map((secret) => weightIn(game, secret));
      for (const [key, { worst, average, payments }] of Object.entries(await compare(game))) {
        const total = expected[key].reduce((sum, paid, index) => sum + paid * weights[index], 0);
        expect([...payments]).toEqual(expected[key]);
        expect(worst).toBe(Math.max(...expected[key]));
        expect(average).toBeCloseTo(total / weights.reduce((a, b) => a + b), 9);
      }
    }),
  ),
);

test.each(["guess", "threshold"])(
  "a long range has all but two figures, by the %s rules",
  async (rules) => {
    const game = range(17, 1_000_030, { rules });
    const omitted = expect.stringContaining("10^6");
    const paid = secretsOf(game).map((secret) => paidByBisection(game, secret));
    const average = (await solveGame({ ...game, objective: "average" })).cost;
    expect(await compare(game)).toEqual({
      bestWorst: { worst: (await solveGame(game)).cost, omitted },
      bestAverage: { average, omitted },
      bisection: {
        worst: BigInt(paid.reduce((a, b) => Math.max(a, b))),
        average: paid.reduce((a, b) => a + b) / paid.length,
      },
    });
  },
);

test("a long list has no best average", async () => {
  const { bestAverage } = await compare(list(new Array(10_001).fill(1)));
  expect(bestAverage).toEqual({ omitted: expect.stringContaining("10,000") });
});

test("a limit that only one strategy meets leaves the others", async () => {
  const tight = await compare(range(1, 2000), { maxMemory: 1e5 });
  expect(tight.bestAverage).toEqual({ omitted: expect.stringContaining("maxMemory") });
  expect(tight.bestWorst.average).toBeGreaterThan(0);

  const dear = await compare(list([0, 0, 0, 2 ** 52, 0, 2 ** 52, 0].map((price) => price + 1)));
  expect(dear.bisection.omitted).toMatch(/too large/);
});

test("its progress never falls, and it can be aborted", async () => {
  const shares = [];
  await compare(range(1, 600), { onProgress: (share) => shares.push(share) });
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect(shares.at(-1)).toBe(1);

  const controller = new AbortController();
  const onProgress = (share) => share > 0.7 && controller.abort(new Error("enough"));
  const comparing = compare(range(1, 1e10), { signal: controller.signal, onProgress });
  await expect(comparing).rejects.toThrow("enough");
});

test("an error that is no limit is not taken for one", async () => {
  const reason = new RangeError("a bug");
  const onProgress = (share) => {
    if (share > 0.2 && share < 1) throw reason;
  };
  await expect(compare(range(1, 50), { onProgress })).rejects.toBe(reason);
});

test("weights too large to add leave the averages out, with a cure", async () => {
  const { bisection } = await compare(list([1, 2], { rules: "guess", weights: [1e308, 1e308] }));
  expect(bisection.omitted).toMatch(/weights are too large to add; divide/);
});
