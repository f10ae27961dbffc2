// hilo bench --sizes, as a real process. No time is judged.

import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { getMoneyAmount } from "../../src/index.js";
import { hilo, scratch } from "../support/hilo.js";
import { numbers, oracle } from "../support/oracle.js";

const { save } = scratch();

/** The cells of a Markdown table, without the rule under its headings. */
const cellsOf = (text) =>
  text
    .split("\n")
    .filter((line) => /^\| +[^ -]/.test(line))
    .map((line) => line.slice(1, -1).split("|"))
    .map((cells) => cells.map((cell) => cell.trim()));

test("each size has its cost, its lanes, three times and both ratios", () => {
  const { stdout, stderr, status } = hilo(["bench", "--sizes", "10, 1e2", "--markdown"]);
  expect([stderr, status]).toEqual(["", 0]);
  const [headings, ...rows] = cellsOf(stdout);
  expect(headings.join()).toBe("n,cost,lanes,Wasm,fallback,textbook,vs fallback,vs textbook");
  const time = expect.stringMatching(/^[\d.]+ .?s ±\d+%$/);
  const ratio = expect.stringMatching(/^~?[\d.]+×$/);
  expect(rows).toEqual([
    ["10", "16", "32-bit", time, time, time, ratio, ratio],
    ["100", "400", "16-bit", time, time, time, ratio, ratio],
  ]);
});

test("a rival that passes the time limit is not started at larger sizes", () => {
  const line = "bench --sizes 4000,5000 --method ladder --backend wasm --time-limit 1 --json";
  const [first, second] = JSON.parse(hilo(line).stdout).sizes;
  expect(first.standings).toMatchObject([
    { method: "ladder", versusTextbook: { atLeast: true } },
    { method: "textbook", stopped: true },
  ]);
  expect(second).toMatchObject({
    n: 5000,
    cost: getMoneyAmount(5000),
    standings: [{ method: "ladder", backend: "wasm", stopped: false }],
    leftOut: [{ method: "textbook", reason: "it passed the time limit at n = 4000" }],
  });
});

test("a rival that meets a limit is named once, and the others go on", () => {
  const { stdout } = hilo("bench --sizes 1e5,1e6 --method ladder --backend js");
  expect(stdout).toMatch(/^ *10\^6 +\d+ +[\d.]+ .?s ±\d+% +-$/m);
  expect(stdout.match(/^Left out.+/gm)).toEqual([
    "Left out from n = 10^5: the textbook solution takes at most 10000 numbers.",
  ]);
  expect(stdout).not.toContain("agree");
});

test("without Wasm, the fallback races the textbook, under the rules that are given", () => {
  const noWasm = pathToFileURL(save("no-wasm.mjs", "delete globalThis.WebAssembly;"));
  const { stdout } = hilo("bench --sizes 20 --rules threshold", "", ["--import", `${noWasm}`]);
  const cost = oracle(numbers(1, 20), "threshold")[0][20];
  expect(stdout).toMatch(
    new RegExp(`^ n +cost +fallback +textbook +vs textbook\n20 +${cost} `, "m"),
  );
  expect(stdout).toContain("how many times as fast the fallback is");
});

test("a method with no Wasm kernel has its fallback's ratio", () => {
  const { stdout } = hilo("bench --sizes 20 --method zoom --objective average");
  expect(stdout).toMatch(/^ n +cost +Wasm +fallback +textbook +vs textbook\n20 .+×$/m);
});

test.each([
  [[""], "lacks a size"],
  [["10,,20"], "lacks a size"],
  [["1,000,2,000"], "has a comma within a number"],
  [["1,500,2,500"], "does not rise"],
  [["10,10"], "does not rise"],
  [["0,10"], "has a size of 0"],
  [["-5"], '"-5" is not a whole number'],
  [["10,2.5"], '"2.5" is not a whole number'],
  [["10,1e101"], "no game goes past 10^100"],
  [["1e6"], "the cubic method takes at most"],
  [["10", "20"], "give it no other game"],
  [["10", "--prices", "-"], "give it no other game"],
  [["10", "--method", "ladder", "--objective", "average"], "minimises only the worst case"],
])("--sizes %j is refused", (args, cause) => {
  const refusal = { stdout: "", stderr: expect.stringContaining(cause), status: 2 };
  expect(hilo(["bench", "--sizes", ...args])).toEqual(refusal);
});
