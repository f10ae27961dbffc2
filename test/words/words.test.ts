import { describe, expect, test } from "vitest";
import { parseSecret } from "../../src/cli/secret.js";
import { search } from "../../src/index.js";
import { InputError } from "../../src/tools/errors.js";
import { listGame, rangeGame } from "../../src/tools/model/labelled.js";
import { parseRange, parseWhole } from "../../src/tools/words/parse.js";
import { Words } from "../../src/tools/words/words.js";
import { list, range, stepsOf } from "../support/search.js";

const GOOGOL = 10n ** 100n;

describe("numbers as people type them", () => {
  test.each([
    ["1e18", 10n ** 18n],
    ["2^64", 2n ** 64n],
    ["2**64", 2n ** 64n],
    ["10^100", GOOGOL],
    [String(GOOGOL), GOOGOL],
    ["9,007,199,254,740,993", 2n ** 53n + 1n],
    ["1.000000000000000000001e21", 10n ** 21n + 1n],
    ["1^999999999", 1n],
    ["0e999999999", 0n],
  ])("%s", (text, value) => {
    expect(parseWhole(text)).toBe(value);
  });

  test.each([
    ["10^100 + 1 in digits", String(GOOGOL + 1n), /too large/],
    ["a huge exponent", "1e999999999", /too large/],
    ["a huge power", "9999999999999999^999999999", /too large/],
    ["a million digits", "9".repeat(1e6), /too long/],
    ["a sum", "10^100+1", /not a whole number/],
    ["a fraction", "1.0000000000000000001e18", /not a whole number/],
    ["three ends", "1..2..3", /not a range/],
    ["no last end", "10..", /^"10.." is not a range/],
    ["no first end", " ..10", /is not a range/],
    ["ends in the wrong order", "2^64..2^63", /is empty/],
  ])("%s is refused", (_, text, message) => {
    expect(() => parseRange(text)).toThrow(InputError);
    expect(() => parseRange(text)).toThrow(message);
  });
});

test.each([
  [[1], 105.8358, 105.8],
  [[1], 20571.43, 20571.4],
  [[1], 11 / 3, 3.667],
  [[0.01], 105.8358, 105.836],
  [[1e-30], 2.5e-30, 2.5e-30],
  [[1], 1333333333333336.2, 1333333333333340],
])("with the prices %j, an average of %d reads %d", (prices, average, shown) => {
  expect(new Words({ game: list(prices) }).average(average)).toBe(shown);
});

const TERMS = { rules: "threshold", objective: "worst" };

async function verdictOf(labelled, secret, isBroken, brief) {
  const steps = await stepsOf(labelled.game, secret, isBroken);
  return new Words(labelled).verdict(steps.at(-1), brief);
}

test.each([
  [2, [2], {}, "b or c is the first to fail"],
  [2, [1, 2], {}, "a, b or c is the first to fail"],
  [4, [3], {}, "c is the first to fail, or none fails"],
  [1, [1, 2, 3], {}, "a, b or c is the first to fail, or none fails"],
  [3, [], { lastFails: true }, "c is the first to fail"],
  [3, [2], { lastFails: true }, "b or c is the first to fail"],
  [4, [], { findFix: true }, "none passes"],
  [3, [3], { findFix: true }, "c is the first to pass, or none passes"],
])("the secret %s with skips of %s and %j: %s", async (secret, broken, direction, verdict) => {
  const rows = { prices: [1, 1, 1], labels: ["a", "b", "c"] };
  const labelled = listGame(rows, { ...TERMS, ...direction });
  expect(await verdictOf(labelled, secret, (guess) => broken.includes(guess))).toBe(verdict);
});

test.each([
  [9n, true, "1, 2, 3, 4, 5, 6, 7, 8, 9 or 10 is the first to fail"],
  [10n, true, "one of the 11 from 1 to 11 is the first to fail"],
  [10n, false, "1, 2, 3, 4, 5, 6, 7, 8, 9, 10 or 11 is the first to fail"],
  [12n, true, "one of the 12 from 1 to 12 is the first to fail, or none fails"],
])("with skips up to %s, and brief %s: %s", async (last, brief, verdict) => {
  const labelled = rangeGame({ from: 1n, to: 12n }, TERMS);
  expect(await verdictOf(labelled, 1n, (guess) => guess <= last, brief)).toBe(verdict);
});

test.each([
  [{}, [1, 2, 6, 3]],
  [{ rules: "guess" }, [1, 2, 6]],
  [{ lastFails: true }, [1, 2, 6]],
])("with %j, the secrets weigh %j", (terms, weights) => {
  const rows = { prices: [1, 1, 1], weights: [1, 2, 6] };
  expect(listGame(rows, { ...TERMS, ...terms }).game.weights).toEqual(weights);
});

test.each([
  [[0, 0], /all 0: give some row a weight/],
  [[1e308, 1e308], /too large to add: divide them all/],
])("the weights %j are refused with a cure", (weights, message) => {
  expect(() => listGame({ prices: [1, 2], weights }, TERMS)).toThrow(message);
});

describe("a name is one row's", () => {
  const wordsOf = (...labels) =>
    new Words(listGame({ prices: labels.map(() => 1), labels }, TERMS));

  test("a label that repeats has its row beside it, but not for a program", () => {
    const words = wordsOf("tidy", "again", "", "again");
    const names = ["tidy", "again (row 2)", "3", "again (row 4)"];
    expect([1, 2, 3, 4].map((guess) => words.name(guess))).toEqual(names);
    expect([1, 2, 3, 4].map((guess) => words.rawName(guess))).toEqual([
      "tidy",
      "again",
      "3",
      "again",
    ]);
  });

  test("a row's number does not look like a label", () => {
    expect(wordsOf("2", "", "7").name(2)).toBe("row 2");
  });

  test("the name that is shown can be given as the secret", () => {
    const words = wordsOf("7", "7", "", "1");
    expect([1, 2, 3, 4].map((guess) => parseSecret(words.name(guess), words.labelled))).toEqual([
      1n,
      2n,
      3n,
      4n,
    ]);
    expect(() => parseSecret("7", words.labelled)).toThrow('give the number, as in "row 1"');
    expect(parseSecret("row 2", words.labelled)).toBe(2n);
    for (const text of ["1 (row 2)", "row 5"])
      expect(() => parseSecret(text, words.labelled)).toThrow("no price");
  });
});

test("the last secret of the largest game can be named", () => {
  const words = new Words({ game: range(1n, GOOGOL) });
  expect([
    parseSecret("none", words.labelled),
    parseSecret(`${GOOGOL + 1n}`, words.labelled),
  ]).toEqual([GOOGOL + 1n, GOOGOL + 1n]);
});

test("a bill adds its prices in the order of the answers", async () => {
  const game = list([0.257499702394707, 0.7681342949011057, 0.6105491712738523, 1e-30]);
  const trials = [1, 2, 3].map((guess) => ({ guess, answer: "pass" }));
  expect(new Words({ game }).bill(await search(game, { trials }))).toMatch(
    "Spent 1.63618316856966",
  );
});
