import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { Log } from "../../src/cli/log.js";
import { list } from "../search/support.js";
import { hilo, scratch } from "../support/hilo.js";

const { folder, save } = scratch();
const read = (path) => readFileSync(path, "utf8");
const builds = save("builds.csv", "commit,minutes\nant,8\nbee,24\ncat,12\ndög,6\n");
const play = (log, input, game = ["--prices", builds, "--rules", "threshold"]) =>
  hilo(["play", ...game, "--log", log], input);

// Logs as version 1 wrote them. Every later release must read them: never edit these files.
const LIST_LOG = read("test/command/logs/version-1-list.txt");
const RANGE_LOG = read("test/command/logs/version-1-range.txt");
const HEADER = LIST_LOG.split(/(?<=\n)/, 2).join("");

describe("version 1", () => {
  test("is what play writes, in one sitting or in several", () => {
    const log = join(folder, "new.log");
    for (const input of ["fail\nundo\n", "pass\n", "skip\nq\n", "bad\n"]) play(log, input);
    expect(read(log)).toBe(LIST_LOG);
  });

  test("of a list opens", () => {
    expect(play(save("list.log", LIST_LOG), "")).toEqual({
      stdout: "Done: cat is the first to fail. Spent 42, of which 6 on skips.\n",
      stderr: "hilo: resuming after 3 answers from the log\n",
      status: 0,
    });
  });

  test("of a range opens", () => {
    const { stdout } = play(save("range.log", RANGE_LOG), "", ["10"]);
    expect(stdout).toMatch(/^Done: the secret is 8\. Spent 16/);
  });
});

test("a log cut off at any byte keeps its whole answers, and takes more", () => {
  vi.spyOn(process.stderr, "write").mockReturnValue(true);
  const game = list([1, 1, 1], { labels: ['a" pass', "é\n\x1b", ""] });
  const answers = [
    [1n, "pass"],
    [2n, "skip"],
    [3n, "fail"],
  ];
  const path = join(folder, "cut.log");
  const stored = () => new Log(path, game).entries.map(({ guess, answer }) => [guess, answer]);
  const log = new Log(path, game);
  const ends = answers.map(([guess, answer]) => {
    log.record(guess, answer);
    return readFileSync(path).length - 1;
  });

  const whole = readFileSync(path);
  for (let length = 0; length <= whole.length; length++) {
    writeFileSync(path, whole.subarray(0, length));
    const kept = answers.filter((_, index) => ends[index] <= length);
    expect(stored()).toEqual(kept);
    new Log(path, game).record(3n, "skip");
    expect(stored()).toEqual([...kept, [3n, "skip"]]);
  }
  vi.restoreAllMocks();
});

test("a log that a person has mended opens, whatever guesses it holds", () => {
  const text = `\ufeff${HEADER}\n# known already\n  1   pass\n4 fail\n3 fail`.replaceAll(
    "\n",
    "\r\n",
  );
  const log = save("mended.log", text);
  expect(play(log, "pass\n").stdout).toMatch(/^bee: spent 26.*Done: cat is .* Spent 50\.\n$/s);
  expect(read(log)).toBe(`${text}\n2 "bee" pass\n`);
});

test("undo takes back an answer from an earlier sitting", () => {
  const log = save("undo.log", `${HEADER}2 pass\n`);
  expect(play(log, "undo\nfail\nfail\n").stdout).toContain("Done: ant is the first to fail.");
  expect(play(log, "").stdout).toBe("Done: ant is the first to fail. Spent 32 of at most 42.\n");
});

test.each([
  ["a price file", read(builds), /not a search log/],
  ["one unended line", "notes", /not a search log/],
  ["a later version", LIST_LOG.replace("version 1", "version 2"), /needs a later hilo/],
  ["another game", RANGE_LOG, /log of another game/],
  ["a slip", `${HEADER}2 psas\n4 fail\n`, /line 3: "2 psas" is not an answer/],
  ["an answer of other rules", `${HEADER}2 lower\n`, /line 3: .* not an answer/],
  ["a guess out of range", `${HEADER}5 pass\n`, /line 3: this game has no guess 5/],
  ["a wrong label", `${HEADER}2 "ant" pass\n`, /line 3: guess 2 is not labelled "ant"/],
  ["a contradiction", `${HEADER}2 fail\n3 pass\n4 fa`, /line 4: "3 pass" leaves no candidate/],
  ["too many undos", `${HEADER}undo\n`, /line 3: there is nothing to undo/],
])("%s is refused, and left as it is", (_, text, message) => {
  const log = save("refused.log", text);
  const stderr = expect.stringMatching(message);
  expect(play(log, "pass\n")).toEqual({ stdout: "", stderr, status: 2 });
  expect(read(log)).toBe(text);
});

test.each([
  ["price", read(builds).replace("24", "25"), []],
  ["label", read(builds).replace("ant", "ape"), []],
  ["objective", read(builds), ["--objective", "average"]],
])("another %s makes another game", (_, prices, flags) => {
  const game = ["--prices", save("other.csv", prices), "--rules", "threshold", ...flags];
  expect(play(save("same.log", LIST_LOG), "", game).stderr).toMatch(/log of another game/);
});

test.each([
  [folder, /a folder, not a file/],
  [join(folder, "missing", "a.log"), /no such folder/],
])("a path that can hold no log is refused at once", (path, message) => {
  expect(play(path, "")).toEqual({ stdout: "", stderr: expect.stringMatching(message), status: 2 });
});
