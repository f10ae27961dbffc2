// The reader as the command shows it: its flags, and what reaches standard error.

import { expect, test } from "vitest";
import { hilo } from "../support/hilo.js";

const TABLE = "commit,lib,tests\na1f3,6,2\nb27c,22,3\n";
const run = (flags, input, nodeFlags) =>
  hilo(`--prices - --rules threshold ${flags}`, input, nodeFlags);

test("the line on what was read shows only on a terminal", () => {
  const terminal = ["--import", "data:text/javascript,process.stderr.isTTY=true"];
  expect(run("--column lib", TABLE)).toEqual({ stdout: "28\n", stderr: "", status: 0 });
  expect(run("--column lib", TABLE.replace("commit", "\x1bsha"), terminal).stderr).toContain(
    'hilo: standard input: read 2 prices from "lib", as plain numbers, labelled by "\ufffdsha"',
  );
});

test("a warning names its flag, and the flag settles it", () => {
  const text = "Commit ID,2024\na1f3,8\nb27c,24";
  const stderr = expect.stringMatching(/warning: line 1: .* --header or --no-header\n$/);
  expect(run("", text)).toEqual({ stdout: "2032\n", stderr, status: 0 });
  expect(run("--no-header", text)).toEqual({ stdout: "2032\n", stderr: "", status: 0 });
  expect(run("--header", text)).toEqual({ stdout: "32\n", stderr: "", status: 0 });
});

test("--reverse and --label", () => {
  const { stdout } = hilo("tree --prices - --column lib --label tests --reverse", TABLE);
  expect(stdout).toMatch(/^3\.\.2: guess 2/);
});

test("--no-labels", () => {
  const { stdout } = hilo("tree --prices - --column lib --no-labels", TABLE);
  expect(stdout).toMatch(/^1\.\.2: guess 1/);
});

test("dates that run against the guesses say what to do with --reverse", () => {
  const [old, recent] = ["2026-02-27,8\n", "2026-03-01,24\n"];
  expect(run("", recent + old).stderr).toMatch(/newest first; give --reverse\n$/);
  expect(run("--reverse", old + recent).stderr).toMatch(/oldest first; leave out --reverse\n$/);
});

test.each([
  ["--prices - --rules threshold --fail-column 9", /no column "9".*; choose with --fail-column/],
  ["--prices - --label 1 --no-labels", /'--no-labels' cannot be used with option '--label/],
  ["10 --no-labels", /--no-labels needs --prices/],
  ["--prices -", /"lib", "tests"\); choose with --column/],
  ["--prices - --column lib --column tests", /--column is given twice/],
  ["10 --no-header", /--no-header needs --prices/],
  ["10 --reverse", /--reverse needs --prices/],
])("%s is refused", (args, message) => {
  expect(hilo(args, TABLE)).toEqual({
    stdout: "",
    stderr: expect.stringMatching(message),
    status: 2,
  });
});
