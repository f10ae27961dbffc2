import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { Log } from "../../src/cli/log/index.js";
import { listGame } from "../../src/tools/model/labelled.js";
import { hilo, scratch } from "../support/hilo.js";

const { folder, save } = scratch();
const read = (path) => readFileSync(path, "utf8");
const builds = save("builds.csv", "commit,minutes\nant,8\nbee,24\ncat,12\ndög,6\n");
const renamed = save("renamed.csv", read(builds).replace("ant", "ape"));
const play = (log, input, game = ["--prices", builds, "--rules", "threshold"]) =>
  hilo(["play", ...game, "--log", log], input);

// Logs as version 1 wrote them. Every later release must read them: never edit these files.
const LIST_LOG = read("test/command/logs/version-1-list.txt");
const RANGE_LOG = read("test/command/logs/version-1-range.txt");
const MARKED_LOG = read("test/command/logs/version-1-marked.txt");
const HEADER = LIST_LOG.split(/(?<=\n)/, 2).join("");
const LABELS = MARKED_LOG.split(/(?<=\n)/)[2];

describe("version 1", () => {
  test("is what play writes, in one sitting or in several", () => {
    const log = join(folder, "new.log");
    for (const input of ["fail\nundo\n", "pass\n", "skip\nq\n"]) play(log, input);
    play(log, "bad\n", ["--prices", renamed, "--rules", "threshold"]);
    expect(read(log)).toBe(MARKED_LOG);
    expect(MARKED_LOG.replace(/^#.*\n/gm, "")).toBe(LIST_LOG);
  });

  test("with the marks of its labels opens, and they hold it to their order", () => {
    const game = (file) => ["--prices", file, "--rules", "threshold"];
    const log = save("marked.log", MARKED_LOG);
    expect(play(log, "pass\n", game(renamed)).stdout).toMatch(/^Done: cat is the first to fail/m);
    const begun = save("begun.log", `${HEADER}${LABELS}2 "bee" pass\n`);
    const crossed = save("crossed.csv", "commit,minutes\ncat,12\nbee,24\nant,8\ndög,6\n");
    const stderr = expect.stringMatching(/another game: the same labels stand in another order/);
    expect(play(begun, "", game(crossed))).toEqual({ stdout: "", stderr, status: 2 });
  });

  test("of a list opens", () => {
    expect(play(save("list.log", LIST_LOG), "")).toEqual({
      stdout: "Done: cat is the first to fail. Spent 42, of which 6 on skips.\n",
      stderr: "hilo: resuming after 3 answers from the log\n",
      status: 0,
    });
  });

  test("whose labels repeat, where others are now chosen, resumes with its own", () => {
    const prices = save(
      "wip.csv",
      "note,change,minutes\nwip,17,8\nwip,42,24\nfix,58,12\nwip,93,6\n",
    );
    const game = ["--prices", prices, "--column", "minutes", "--rules", "threshold"];
    const log = save("repeats.log", read("test/command/logs/version-1-repeats.txt"));
    const { stdout } = play(log, "fail\nfail\n", game);
    expect(stdout).toContain("Done: fix is the first to fail.");
    expect(read(log)).toMatch(/\n4 "wip" fail\n3 "fix" fail\n$/);
  });

  test.each(["first", "second", "third"])("as the %s release wrote it resumes", (release) => {
    const rows = "eel,9\nfox,30\ngnu,4\n";
    const game = ["--prices", save("seven.csv", read(builds) + rows), "--rules", "threshold"];
    const log = () => save("stored.log", read(`test/command/logs/run-by-${release}-release.txt`));
    const stdout = expect.stringContaining("Done: eel is the first to fail. Spent 45");
    const resumed = { stdout, stderr: "hilo: resuming after 2 answers from the log\n", status: 0 };
    expect(play(log(), "fail\n", game)).toEqual(resumed);
    const test = [process.execPath, "-e", "process.exit(+('{}' >= 'eel'))"];
    expect(hilo(["run", ...game, "--log", log(), "--", ...test])).toEqual(resumed);
  });

  test("of a range opens", () => {
    const { stdout } = play(save("range.log", RANGE_LOG), "", ["10"]);
    expect(stdout).toMatch(/^Done: the secret is 8\. Spent 16/);
  });
});

test("a log cut off at any byte keeps its whole answers, and takes more", () => {
  vi.spyOn(process.stderr, "write").mockReturnValue(true);
  const file = { prices: [1, 1, 1], labels: ['a" pass', "é\n\x1b", ""] };
  const game = { ...listGame(file, { rules: "threshold", objective: "worst" }), file };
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
  expect(read(log)).toBe(`${text}\n${LABELS}2 "bee" pass\n`);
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
  ["a slip with no line end", `${HEADER}2 psas`, /line 3: "2 psas" is not an answer/],
  ["half an answer that hilo did not write", `${HEADER}2 pas`, /line 3: "2 pas" is not an/],
  ["another direction", LIST_LOG.replace("rules,", "rules, finding a fix,"), /with --find-fix/],
  ["other rules", LIST_LOG.replace("threshold", "guess"), /log of another game/],
  ["another range", LIST_LOG.replace("1..4", "1..5"), /log of another game/],
  ["a range of that size", LIST_LOG.replace(/, price list \w+/, ""), /log of another game/],
  ["an answer of other rules", `${HEADER}2 lower\n`, /line 3: .* not an answer/],
  ["a guess out of range", `${HEADER}5 pass\n`, /line 3: this game has no guess 5/],
  ["a wrong label", `${HEADER}2 "ant" pass\n`, /line 3: guess 2 is not labelled "ant"/],
  [
    "a label that is no JSON",
    `${HEADER}2 "b\\ee" pass\n`,
    /line 3: guess 2 is not labelled "b\\ee"/,
  ],
  ["a contradiction", `${HEADER}2 fail\n3 pass\n4 "d`, /line 4: "3 pass" leaves no candidate/],
  ["too many undos", `${HEADER}undo\n`, /line 3: there is nothing to undo/],
])("%s is refused, and left as it is", (_, text, message) => {
  const log = save("refused.log", text);
  const stderr = expect.stringMatching(message);
  expect(play(log, "pass\n")).toEqual({ stdout: "", stderr, status: 2 });
  expect(read(log)).toBe(text);
});

test("zeros after a line that was cut short are dropped with it", () => {
  const log = save("zeros.log", `${HEADER}2 "be\0\0\0`);
  expect(play(log, "pass\nq\n").stderr).toMatch(/line 3 was cut short/);
  expect(read(log)).toBe(`${HEADER}${LABELS}2 "bee" pass\n`);
});

describe("in a game that has changed", () => {
  const resume = (text, prices, ...flags) => {
    const game = ["--prices", save("other.csv", prices), "--rules", "threshold", ...flags];
    return play(save("same.log", text), text === LIST_LOG ? "fail\npass\n" : "q\n", game);
  };
  const begin = (prices, ...flags) => {
    const game = ["--prices", save("first.csv", prices), "--rules", "threshold", ...flags];
    play(save("first.log", ""), "pass\nq\n", game);
    return read(join(folder, "first.log"));
  };
  const dearer = read(builds).replace("24", "25");
  const wide = "commit,minutes,lines\nant,8,1\nbee,24,2\ncat,12,3\ndög,6,4\n";
  const weighted = ["--column", "minutes", "--objective", "average", "--weights", "lines"];

  test.each([
    ["a price", dearer, [], /the list has changed/, 43],
    [
      "the label of a row not tried",
      read(builds).replace("ant", "ape"),
      [],
      /list has changed/,
      42,
    ],
    ["the objective", read(builds), ["--objective", "average"], /another objective/, 42],
    ["weights", wide, weighted, /the list has changed/, 42],
    ["fail prices", wide, ["--column", "2", "--fail-column", "3"], /the list has changed/, 31],
  ])("by %s, it resumes, and says so", (_, prices, flags, news, spent) => {
    const { stdout, stderr } = resume(LIST_LOG, prices, ...flags);
    expect(stdout).toMatch(`Done: cat is the first to fail. Spent ${spent},`);
    expect(stderr).toMatch(/^hilo: resuming after 3 answers from the log; /);
    expect(stderr).toMatch(news);
  });

  test.each([
    ["other rows", LIST_LOG, dearer, ["--reverse"], /line 5: .*another game: guess 2 is not/],
    ["a line with no label", `${HEADER}2 pass\n`, dearer, [], /line 3: .*guess 2 has no label/],
    ["a label that repeats", LIST_LOG, dearer.replace("ant", "bee"), ["--label", "1"], /alone/],
    ["no labels", LIST_LOG, "8\n24\n12\n6\n", [], /no labels show/],
  ])("with %s, it is refused", (_, text, prices, flags, message) => {
    const stderr = expect.stringMatching(message);
    expect(resume(text, prices, ...flags)).toEqual({ stdout: "", stderr, status: 2 });
  });

  test("a range, and a list with no labels, resume under another objective", () => {
    const average = ["--objective", "average"];
    const { stdout } = play(save("range.log", RANGE_LOG), "", ["10", ...average]);
    expect(stdout).toMatch(/^Done: the secret is 8\. Spent 16/);
    expect(resume(begin("8\n24\n12\n"), "8\n24\n12\n", ...average).status).toBe(0);
  });

  test("another --fail-price resumes even a list with no labels", () => {
    const log = begin("8\n24\n12\n", "--fail-price", "30");
    expect(resume(log, "8\n24\n12\n", "--fail-price", "5").status).toBe(0);
  });

  test("the mark covers the weights, as version 1 wrote it", () => {
    expect(begin(wide, ...weighted)).toContain("objective average, price list 79bdbd538284adc1\n");
  });

  test("a log resumes with the labels that it was written with, unless others are asked for", () => {
    const prices = "commit,cold,warm\nant,31,8\nbee,30,24\ncat,45,12\ndog,32,6\n";
    const byCold = begin(prices, "--column", "warm", "--label", "cold");
    for (const now of [prices, prices.replace("12", "13")]) {
      expect(resume(byCold, now, "--column", "warm").stdout).toMatch(/Guess (45|32) /);
    }
    const { stderr } = resume(byCold, prices, "--column", "warm", "--label", "commit");
    expect(stderr).toMatch(/other labels; resume it with no --label/);
    const byNumber = begin(prices, "--column", "warm", "--no-labels");
    expect(resume(byNumber, prices, "--column", "warm").stdout).toMatch(/Guess [34] /);
  });

  test.each([
    ["day,ms\n2025-03-03,8\n2025-03-02,24\n2025-03-01,12\n", "--no-reverse"],
    ["job,ms\nant,8\nbee,24\nTotal,51\n", "--all-rows"],
    ["build,state\n101,ok\n107,bad\n109,odd\n", "--column", "build"],
    [Buffer.from("job,ms\nant,8\nbée,24\ncat,12\n", "latin1"), "--encoding", "windows-1252"],
  ])("a log settles the stop in %j, as long as the file is the same", (prices, ...flags) => {
    const log = begin(prices, ...flags);
    expect(resume(log, prices)).toEqual({ ...resume(log, prices, ...flags), status: 0 });
    expect(
      resume(log, Buffer.concat([prices, "zebra,1\n"].map((part) => Buffer.from(part)))).status,
    ).toBe(2);
  });

  test.each([
    ["3.9", "3.10", "3.11"],
    ["0.0", "1.0", "2.0"],
    ['"3.00"', "3.10", '"3.20"'],
  ])("a log may spell JSON's numbers as floats: %s, %s, %s", (...versions) => {
    const json = `[${versions.map((v, row) => `{"v":${v},"s":${[5, 1, 5][row]}}`)}]`;
    const flags = ["--label", "v", "--column", "s"];
    const log = begin(JSON.stringify(JSON.parse(json)), ...flags);
    expect(log).toContain(`2 "${Number(versions[1])}" pass`);
    expect(resume(log, json, ...flags).stdout).toContain(
      `${versions[2].replaceAll('"', "")}: spent 1`,
    );
  });

  test("the other order is refused, though the only answer is about the middle row", () => {
    const prices = "commit,minutes\nant,5\nbee,5\ncat,5\n";
    const log = begin(prices, "--reverse");
    expect(log).toMatch(/\n2 "bee" pass\n$/);
    const stderr = expect.stringMatching(/in the other order; add or drop --reverse/);
    expect(resume(log, prices)).toEqual({ stdout: "", stderr, status: 2 });
  });

  test("so is the other order where the prices have changed too", () => {
    const log = begin("commit,minutes\nant,5\nbee,5\ncat,5\n", "--reverse");
    const { stderr } = resume(log, "commit,minutes\nant,6\nbee,5\ncat,5\n");
    expect(stderr).toMatch(/in the other order; add or drop --reverse/);
  });

  test("so is the other order of two prices", () => {
    const prices = "commit,pass,fail\nant,5,1\nbee,5,2\ncat,5,3\n";
    const flags = ["--column", "pass", "--fail-column", "fail"];
    const log = begin(prices, ...flags);
    expect(log).toMatch(/\n2 "bee" pass\n$/);
    expect(resume(log, prices, ...flags, "--reverse").stderr).toMatch(/in the other order/);
  });

  test("a row with no label of its own is known again in the list where it was answered", () => {
    const prices = (first) => `commit,minutes\na,${first}\nwip,5\nc,5\nd,5\ne,5\nwip,5\ng,5\n`;
    const log = save("vague.log", begin(prices(5)));
    const game = (first) => ["--prices", save("vague.csv", prices(first)), "--rules", "threshold"];
    play(log, "pass\nq\n", game(6));
    expect(read(log)).toMatch(/\n4 "d" pass\n# price list \w{16}\n# labels .*\n6 "wip" pass\n$/);
    expect(play(log, "fail\n", game(6)).stdout).toContain("Done: g is the first to fail.");
    expect(play(log, "", game(7)).stderr).toMatch(/line 7: .*guess 6 has no label that is its/);
  });
});

test("a search for a fix logs what the test gave, and resumes only as such", () => {
  const log = join(folder, "fix.log");
  const game = ["--prices", builds, "--rules", "threshold"];
  play(log, "fail\nq\n", [...game, "--find-fix"]);
  expect(play(log, "pass\npass\n", [...game, "--find-fix"]).stdout).toContain(
    "Done: cat is the first to pass.",
  );
  expect(read(log).replace(LABELS, "")).toBe(read("test/command/logs/version-1-fix.txt"));
  const stderr = expect.stringMatching(/first to pass; resume it with --find-fix/);
  expect(play(log, "", game)).toMatchObject({ stderr, status: 2 });
});

test("--last-fails may come and go, until the last guess has been tried", () => {
  const game = ["--prices", builds, "--rules", "threshold", "--last-fails"];
  const log = save("last.log", `${HEADER}2 pass\n`);
  expect(play(log, "pass\n", game).stdout).toContain("Done: dög is the first to fail.");
  expect(play(log, "fail\n").stdout).toMatch(/^dög: .*Done: dög is the first to fail/s);
  expect(play(log, "", game).stderr).toMatch(/line 6: guess 4 has been tried, so leave out/);
});

test.each([
  [folder, /a folder, not a file/],
  [join(folder, "missing", "a.log"), /no such folder/],
])("a path that can hold no log is refused at once", (path, message) => {
  expect(play(path, "")).toEqual({ stdout: "", stderr: expect.stringMatching(message), status: 2 });
});
