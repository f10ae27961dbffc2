// The choice of a commit, with no git.

import fc from "fast-check";
import { expect, test } from "vitest";
import { faultsOf, straightHistory } from "../../bench/git.js";
import { choose } from "../../src/cli/bisect/choose.js";
import { seededRandom } from "../../src/tools/race/shapes.js";
import { leastCost, list } from "../support/search.js";

const AVERAGE = { objective: "average" };

/** The candidates of a straight history: these, and then the bad commit. */
const lineOf = (prices) =>
  straightHistory(prices.length).map((parents, k) => ({ parents, price: prices[k] }));

test("on a straight history the choice is exactly the best", async () => {
  const prices = fc.array(fc.nat(40), { minLength: 1, maxLength: 12 });
  const terms = fc.record({
    objective: fc.constantFrom("average", "worst"),
    failPrice: fc.option(fc.nat(40), { nil: undefined }),
  });
  const isBest = async (pass, { objective, failPrice }) => {
    const { index } = await choose(lineOf(pass), { objective, failPrice });
    const game = list({ pass, fail: pass.map((price) => failPrice ?? price) }, { objective });
    const costVia = (guess) => leastCost(game, 1, pass.length + 1, [], guess);
    expect(costVia(index + 1)).toBeCloseTo(costVia(undefined), 9);
  };
  await fc.assert(fc.asyncProperty(prices, terms, isBest));
});

test("on any graph, there is a choice for as long as a commit can be tested", async () => {
  const commit = fc.tuple(fc.array(fc.nat(), { maxLength: 2 }), fc.option(fc.nat(3), { freq: 2 }));
  const isOpen = async (commits) => {
    const candidates = commits.map(([picks, price], k) => ({
      parents: k === 0 ? [] : picks.map((pick) => pick % k),
      price: price ?? undefined,
    }));
    const tips = [...candidates.keys()].filter(
      (k) => !candidates.some(({ parents }) => parents.includes(k)),
    );
    const choice = await choose([...candidates, { parents: tips }], AVERAGE);
    if (!choice) return commits.every(([, price]) => price === null);
    return candidates[choice.index].price !== undefined && choice.tests >= 1;
  };
  await fc.assert(fc.asyncProperty(fc.array(commit, { maxLength: 14 }), isOpen));
});

test("a merge weighs as much as its branch, and the line goes through the cheap commits", async () => {
  // Commits 0 to 19 are a branch, 20 to 49 the trunk, 50 their merge, and 51 is bad.
  const history = straightHistory(51).with(20, []).with(50, [49, 19]);
  const choiceFor = async (priceOf) => {
    const candidates = history.map((parents, k) => ({
      parents,
      price: k < 51 ? priceOf(k) : undefined,
    }));
    return (await choose(candidates, AVERAGE)).index;
  };
  const index = await choiceFor(() => 1);
  const failing = history.filter((_, secret) => faultsOf(history, secret)[index]);
  expect(failing.length).toBeGreaterThanOrEqual(20); // half of the trunk would be 15
  expect(await choiceFor((k) => (k === 18 ? 1 : 30))).toBe(18);
});

test("the worst case, too, minds how much a merge brings in", async () => {
  // Commits 0 to 29 are the trunk, 30 to 58 a branch, and 59, their merge, is bad.
  const history = straightHistory(59).with(30, []).with(59, [29, 58]);
  const candidates = history.map((parents, k) => ({ parents, price: k < 59 ? 1 : undefined }));
  const { index } = await choose(candidates, { objective: "worst" });
  expect(index).toBeGreaterThanOrEqual(27); // and not the middle of the trunk
});

test("a long line keeps its cheap commits, and its skips", async () => {
  const prices = new Array(20_000).fill(30);
  const cheap = await choose(lineOf(prices.with(10_003, 1)), AVERAGE);
  expect(cheap.index).toBe(10_003);
  expect(Math.abs(cheap.tests - Math.log2(20_000))).toBeLessThan(1);
  const { index } = await choose(
    lineOf(prices.with(9001, undefined).with(11_001, undefined)),
    AVERAGE,
  );
  expect(Math.abs(index - 10_000)).toBeGreaterThan(2000);
  expect((await choose(lineOf(prices.map(() => undefined).with(7, 30)), AVERAGE)).index).toBe(7);
});

test("the manual's flaky test: how often each number of runs blames the wrong commit", async () => {
  const [SIZE, SEARCHES] = [1000, 20_000];
  // How many bad commits a search tests for each secret. One false pass among them misleads it.
  const badTests = [];
  const walk = async (size, bad) => {
    const choice = await choose(lineOf(new Array(size - 1).fill(1)), AVERAGE);
    if (!choice) return void badTests.push(bad);
    await walk(choice.index + 1, bad + 1);
    await walk(size - choice.index - 1, bad);
  };
  await walk(SIZE, 0);

  const random = seededRandom(34);
  const percentWrong = (rate, runs) => {
    let wrong = 0;
    for (let search = 0; search < SEARCHES; search++) {
      const passes = Array.from(
        { length: badTests[search % SIZE] },
        () => random() < (1 - rate) ** runs,
      );
      if (passes.includes(true)) wrong++;
    }
    return (100 * wrong) / SEARCHES;
  };
  for (const rate of [0.5, 0.3, 0.1, 0.01]) {
    expect(percentWrong(rate, Math.ceil(7 / rate))).toBeLessThan(1);
  }
  expect(Math.round(percentWrong(0.3, 12))).toBe(7);
});
