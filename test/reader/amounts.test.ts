// Durations, money, the marks inside them, and their units.

import { describe, expect, test } from "vitest";
import { parseAmount, readPrices } from "../../src/tools/reader/index.js";
import { read, stopOf } from "./read.js";

test.each([
  ["35s", 35],
  [".25s", 0.25],
  ["13m 31s", 811],
  ["1h2m5s", 3725],
  ["2d", 172800],
  ["1100ms", 1.1],
  ["250µs", 0.00025],
  ["250us", 0.00025],
  ["250ns", 0.00000025],
  ["0m8.25s", 8.25],
  ["1m3,125s", 63.125],
  ["0,1 min", 6],
  ["1,500.5 ms", 1.5005],
  ["1.500,5 ms", 1.5005],
  ["1 hour, 2 minutes", 3720],
  ["P1DT1H8M", 90480],
  ["P2W", 1209600],
  ["P1.5D", 129600],
  ["P0Y0M1DT2H3M4,500S", 93784.5],
  ["PT0.0005S", 0.0005],
  ["0:08:12", 492],
  ["8:12", 492],
  ["1 days 00:00:01.5", 86401.5],
  ["2-01:00:30", 176430],
  ["2-01:30", 178200],
  ["3.00:01:00.2500000", 259260.25],
  ["3:0:01:00", 259260],
  ["0", 0],
])("%s is %d seconds", (cell, seconds) => {
  for (const gap of ["\t", ";", "|", "  ", " "]) {
    const list = readPrices(`a1f3${gap}${cell}\nb27c${gap}2s\nc9d0${gap}3s`);
    const labels = ["a1f3", "b27c", "c9d0"];
    expect(list).toMatchObject({ prices: [seconds, 2, 3], labels, unit: "seconds" });
  }
});

test.each(["P1M", "P1Y2D", "PT8M oops", "PT", "1-99:00:00", "1,2,3 ms"])(
  "%s is refused",
  (cell) => {
    expect(() => readPrices(`a\t2s\nb\t${cell}`)).toThrow(/^line 2: .* is not a duration/);
  },
);

describe("a comma inside a value", () => {
  test.each([
    ["1m2,500s\n0m0,750s", [62.5, 0.75]],
    ["user 1m2,500s\nsys 0m0,750s", [62.5, 0.75]],
    ["PT1,5S\nPT2,25S", [1.5, 2.25]],
    ["time\n1,5 s\n2,25 s", [1.5, 2.25]],
    ["a;3,500 s\nb;0,25 s", [3.5, 0.25]],
    ["a;3.500 ms\nb;0,5 ms", [3.5, 0.0005]],
    ["a\t3,500 ms\nb\t1,000,000 ms", [3.5, 1000]],
    ["a\t3 500 ms\nb\t20 ms", [3.5, 0.02]],
    ["a;3.500s\nb;1.250s", [3.5, 1.25]],
    ["a;1.5s\nb;2,5s", [1.5, 2.5]],
    ["real 9,75\nreal 4,05", [9.75, 4.05]],
    ["$3,100\n$850\n$12,000", [3100, 850, 12000]],
    ["oak £3,100\nash £1,850", [3100, 1850]],
    ['oak,"$3,100"\nash,$850', [3100, 850]],
    ['oak,"₹3,20,100"\nash,₹850', [320100, 850]],
  ])("%j", (text, prices) => expect(read(text).prices).toEqual(prices));

  test.each([
    ["a\t3,500 ms\nb\t20 ms", /^line 1: .* ambiguous: write 3500 ms/],
    ["a;3.500 ms\nb;20 ms", /^line 1: .* ambiguous: write 3500 ms/],
    ["a;1,659 €\nb;2 €", /^line 1: .* ambiguous/],
    ["3,500 ms\n4,250 ms", /this may be/],
    ["3 500 ms\n4 250 ms", /this may be/],
    ["7,5s\n9,25s", /this may be/],
    ["00:01:02,500\n00:00:09,125", /this may be/],
    ["oak 3,500 ms\nash 4,250 ms", /this may be/],
    ["oak,1m2,500s\nash,0m0,750s", /inside a price/],
    ["$3,100,$850", /inside a price/],
    ["job;load\na;3,500 units\nb;20 units", /^line 2: "3,500 units" is not a number/],
    ["Fix, again\t~3,500\nAdd, too\t~4,250", /^line 1: "~3,500" is not a number/],
    ["a|~3,500\nb|~4,250", /^line 1: "~3,500" is not a number/],
  ])("%j is refused", (text, message) => expect(() => readPrices(text)).toThrow(message));

  test.each([
    ["x,run 1,800s\ny,run 2,900s", ["x", "y"]],
    ["a; v1,8\nb; v2,9", ["a; v1", "b; v2"]],
    ["title,minutes\nfix; see 12,8\nadd; see 13,9", ["fix; see 12", "add; see 13"]],
    ["410,8m44s\n412,1m30s", ["410", "412"]],
    ["run 1,800\nrun 2,900", ["run 1", "run 2"]],
    ["node 20.1,8\nbun 1.5,9", ["node 20.1", "bun 1.5"]],
    [
      "2025-03-01 09:00:00,312\n2025-03-02 09:00:00,95",
      ["2025-03-01 09:00:00", "2025-03-02 09:00:00"],
    ],
  ])("but %j has two columns", (text, labels) => expect(read(text).labels).toEqual(labels));

  test.each([
    "oak 7,5s\nash 9,25s",
    "oak 0:07,50\nash 1:09,25",
    "oak 00:05:12,50\nash 00:01:35,25",
    "oak 1,234.5 ms\nash 1,987.1 ms",
    "oak 1.234,5 ms\nash 987,1 ms",
  ])("%j may be parted by its spaces", (text) => {
    expect(stopOf(text).ways).toBe("separator=, separator=space");
  });
});

test.each([
  ["R$ 1.200,50", "R$ 8,00", "R$"],
  ["CHF 1'200.50", "CHF 8", "CHF"],
  ["1 200,50 kr", "8 kr", "kr"],
  ["1200.5 EUR", "0.8E1 EUR", "EUR"],
  ["1200.5 MB", "8MB", "MB"],
])("%s and %s have one unit", (a, b, unit) => {
  expect(readPrices(`job;x\na;${a}\nb;${b}`)).toMatchObject({ prices: [1200.5, 8], unit });
});

test("a size is no amount by itself, since the next one may have another unit", () => {
  expect(() => parseAmount("2 GB")).toThrow(/is not a number/);
});

test.each(["duration (h:mm)", "hours"])("1:30 under %j is hours and minutes", (name) => {
  expect(read(`job,${name}\na,1:30\nb,0:45`).prices).toEqual([5400, 2700]);
});

describe("units", () => {
  test.each([
    ["minutes", "minutes"],
    ["time (min)", "minutes"],
    ["build_minutes", "minutes"],
    ["Hours taken", "hours"],
    ["durationMs", "milliseconds"],
    ["time [s]", "seconds"],
    ["cost_usd", "USD"],
    ["Price (CHF)", "CHF"],
    ["price €", "€"],
    ["cost", undefined],
    ["min cost", undefined],
    ["second run", undefined],
    ["cost per hours", undefined],
    ["$/min", undefined],
    ["ALL", undefined],
  ])("of the header %j", (name, unit) => expect(readPrices(`${name}\n8\n24`).unit).toBe(unit));

  test("of the cells, if they agree", () => {
    expect(readPrices("minutes\n8s\n2m").unit).toBe("seconds");
    expect(readPrices("cost\n£8\n24").unit).toBe("£");
    expect(readPrices("min,max\n8,9\n2,4", { column: "min" }).unit).toBeUndefined();
  });
});

describe("the prices of a fail", () => {
  const settings = { failColumn: "2" };

  test("are no labels and no rival, and are reversed with the rest", () => {
    expect(readPrices("red,green\n3,8\n1,24", { failColumn: "red", reverse: true })).toEqual({
      prices: [24, 8],
      failPrices: [1, 3],
      summary: expect.stringContaining('from "green", those of a fail from "red"'),
    });
  });

  test.each(["pass,fail\n1m,3s", "pass (s),fail\n60,3s", "pass_min,fail\n60,3"])("%j", (text) => {
    expect(readPrices(text, settings)).toMatchObject({ prices: [60], failPrices: [3] });
  });

  test.each([
    ["pass,fail\n8,3s", '"pass" is in plain numbers, but "fail" in seconds'],
    ["pass (min),fail (ms)\n8,3", "is in minutes, but"],
    ["pass,fail\n$8,€3", "use one unit"],
  ])("%j is refused", (text, message) => expect(() => readPrices(text, settings)).toThrow(message));
});

describe("one amount", () => {
  test.each([
    ["30\n", 30],
    [" 2,5 ", 2.5],
    ["$1,200", 1200],
    ["1m 30s", 90],
    ["0", 0],
  ])("%j is %d", (text, amount) => expect(parseAmount(text)).toBe(amount));

  test.each([
    ["", /^"" is not a number or a duration/],
    ["8\n9", /is not a number or a duration/],
    ["-3", /^the price "-3" is negative/],
    ["1e999", /is too large/],
    ["1,234", /is ambiguous: write 1234/],
  ])("%j is refused", (text, message) => expect(() => parseAmount(text)).toThrow(message));
});
