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

test("a stop names its flags, and each settles it", () => {
  const text = "Commit ID,2024\na1f3,8\nb27c,24";
  const stderr = expect.stringMatching(
    /line 1: .* Give --no-header if it is a guess, or --header if/,
  );
  expect(run("", text)).toEqual({ stdout: "", stderr, status: 2 });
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

test.each([
  ["2026-03-01,24\n2026-02-27,8", "--no-reverse", "32"],
  ["a,8\nb,24\nTotal,51", "--all-rows", "75"],
  ["oak 7,5\nash 9,25", "--separator space", "16.75"],
  ["job,a,b-2\nx,1,8\ny,2,24", "--column b-2", "32"],
])("%j stops, and names %s", (text, flag, cost) => {
  expect(run("", text)).toEqual({ stdout: "", stderr: expect.stringContaining(flag), status: 2 });
  expect(run(flag, text)).toEqual({ stdout: `${cost}\n`, stderr: "", status: 0 });
});

test.each([
  ["--prices - --rules threshold --fail-column 9", /no column "9".* Give --fail-column lib/],
  ["--prices - --label 1 --no-labels", /'--no-labels' cannot be used with option '--label/],
  ["10 --no-labels", /--no-labels needs --prices/],
  ["--prices -", /"lib", "tests"\. Give --column lib, or --column tests/],
  ["--prices - --column lib --column tests", /--column is given twice/],
  ["10 --no-header", /--no-header needs --prices/],
  ["10 --all-rows", /--all-rows needs --prices/],
  ["10 --encoding gbk", /--encoding needs --prices/],
  ["10 --reverse", /--reverse needs --prices/],
])("%s is refused", (args, message) => {
  expect(hilo(args, TABLE)).toEqual({
    stdout: "",
    stderr: expect.stringMatching(message),
    status: 2,
  });
});
