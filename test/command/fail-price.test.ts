import { describe, expect, test } from "vitest";
import { hilo, scratch } from "../support/hilo.js";

const { save } = scratch();

/** The plain recurrence, over the guesses from..to. */
function worstCost(from, to, failPrice) {
  if (from > to) return 0;
  const costs = [];
  for (let guess = from; guess <= to; guess++) {
    const lower = failPrice + worstCost(from, guess - 1, failPrice);
    costs.push(Math.max(lower, guess + worstCost(guess + 1, to, failPrice)));
  }
  return Math.min(...costs);
}

describe("--fail-price", () => {
  const rows = [10, 11, 12, 13, 14, 15, 16, 17].map((price) => `${price},${price},100.5`);
  const file = save("two.csv", ["name,pass,fail", ...rows].join("\n"));
  const list = ["--prices", file, "--label", "name", "--column", "pass"];
  const threshold = (words) => hilo([...words, "--rules", "threshold"]);

  test.each([
    [0, 9, 0],
    [1, 10, 30],
    [95, 104, 2.5],
  ])("on %d..%d, at %d, costs what the recurrence gives", (from, to, price) => {
    const { stdout } = threshold([`${from}..${to}`, "--fail-price", `${price}`]);
    expect(stdout).toBe(`${worstCost(from, to, price)}\n`);
  });

  test.each([
    "tree --last-fails",
    "compare",
    "play --find-fix --secret 15",
    "play --objective average --secret none",
  ])("in %s, on a range or a file, is a column of that price", (line) => {
    const words = line.split(" ");
    const expected = threshold([...words, ...list, "--fail-column", "fail"]);
    expect(expected.status).toBe(0);
    expect(threshold([...words, ...list, "--fail-price", "100.5"])).toEqual(expected);
    expect(threshold([...words, "10..17", "--fail-price", "100.5"])).toEqual(expected);
  });

  test("gives a test the range's own numbers, and resumes without it", () => {
    const run = (...flags) => [
      "run",
      "10..17",
      "--log",
      log,
      ...flags,
      "--",
      "test",
      "{}",
      "-lt",
      "15",
    ];
    const log = save("range.log", "");
    expect(hilo(run("--fail-price", "1e3")).stdout).toContain("Done: 15 is the first to fail.");
    expect(hilo(run()).stdout).toMatch(/^To confirm.*Done: 15 is the first to fail\./s);
  });

  test("takes a duration, in seconds", () => {
    const costWith = (price) => hilo(`9 --rules threshold --fail-price ${price}`);
    expect(costWith("1m30s")).toEqual({ ...costWith(90), status: 0 });
  });

  test("a duration is never added to prices in another unit", () => {
    const withFailPrice = (header, price) => {
      const path = save("builds.csv", `commit,${header}\na1f3,8\nb27c,24\nc9d0,12\nd4e8,6\n`);
      return hilo(["--prices", path, "--rules", "threshold", "--fail-price", price]);
    };
    expect(withFailPrice("minutes", "30").stdout).toBe("66\n");
    expect(withFailPrice("seconds", "0.5m").stdout).toBe("66\n");
    const stderr = expect.stringMatching(/in minutes, but --fail-price 30m counts in seconds/);
    expect(withFailPrice("minutes", "30m")).toEqual({ stdout: "", stderr, status: 2 });
  });

  test.each([
    ["9 --fail-price 3", /--fail-price needs --rules threshold/],
    ["--prices - --fail-column 2 --fail-price 3", /cannot be used with option '--fail-column/],
    ["9 --rules threshold --fail-price soon", /"soon" is not a price/],
    ["9 --rules threshold --fail-price -1", /"-1" is not a price/],
    ["9 --rules threshold --fail-price 1,5", /"1,5" is not a price/],
    ["9 --rules threshold --fail-price=", /"" is not a price/],
    ["9 --rules threshold --fail-price 1e999", /"1e999" is not a price/],
    ["1e9 --rules threshold --fail-price 3", /at most 10\^7 guesses/],
    ["1e20..1e20 --rules threshold --fail-price 3", /below 2\^53/],
  ])("refuses %s", (line, message) => {
    expect(hilo(line)).toEqual({ stdout: "", stderr: expect.stringMatching(message), status: 2 });
  });
});
