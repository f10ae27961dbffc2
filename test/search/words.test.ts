import { describe, expect, test } from "vitest";
import { InputError } from "../../src/text/errors.js";
import { parseRange, parseWhole } from "../../src/text/typed.js";
import { Words } from "../../src/text/words.js";
import { list, range, search } from "./support.js";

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
  expect(new Words(list(prices)).average(average)).toBe(shown);
});

test.each([
  [2n, [2n], "b or c is the first to fail"],
  [2n, [1n, 2n], "a, b or c is the first to fail"],
  [4n, [3n], "c is the first to fail, or none fails"],
  [1n, [1n, 2n, 3n], "a, b or c is the first to fail, or none fails"],
])("the secret %s with skips of %s: %s", async (secret, broken, verdict) => {
  const game = list([1, 1, 1], { labels: ["a", "b", "c"] });
  const positions = await search(game, secret, (guess) => broken.includes(guess));
  expect(new Words(game).verdict(positions.at(-1))).toBe(verdict);
});

test("the last secret of the largest game can be named", () => {
  const words = new Words(range(1, GOOGOL));
  expect([words.secret("none"), words.secret(`${GOOGOL + 1n}`)]).toEqual([
    GOOGOL + 1n,
    GOOGOL + 1n,
  ]);
});
