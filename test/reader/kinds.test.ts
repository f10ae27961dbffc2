// Each format that the manual lists, the settings, and what no setting can mend.

import { describe, expect, test } from "vitest";
import { readPrices } from "../../src/tools/reader/index.js";
import { read, stopOf } from "./read.js";

const prices = [8, 24, 12];
const labels = ["a1f3", "b27c", "c9d0"];
const records = labels.map((commit, i) => ({ commit, minutes: prices[i] }));
const BODY = "a1f3,8\nb27c,24\nc9d0,12\n";
const TABLE = `commit,minutes\n${BODY}`;

describe("formats", () => {
  test.each([
    JSON.stringify({ count: 3, tags: ["x"], data: { runs: records } }),
    JSON.stringify({ commit: labels, minutes: prices }),
    JSON.stringify([["commit", "minutes"], ...records.map(Object.values)]),
    JSON.stringify(records.map(({ commit, minutes }) => ({ head: { commit }, minutes, log: [1] }))),
    records.map((record) => JSON.stringify(record, null, 2)).join("\n"),
    `\`\`\`json\n// nightly\n${JSON.stringify(records)}\n\`\`\``,
    "# Runs\n\nIn May, 2024.\n\n|a|b|\n|-|-|\n|`a1f3`|**8**|\n|b27c|24|\n|c9d0|12|\n\nOf 5.",
    "| Commit ID | 2024 |\n|:--|--:|\n| a1f3 | 8 |\n| b27c | 24 |\n| c9d0 | 12 |",
    "# | sha | n\n--|--|--\n1 | a1f3 | 8\n2 | b27c | 24\n3 | c9d0 | 12",
    "| a1f3 | 8 |\n|---|---|\n| b27c | 24 |\n| c9d0 | 12 |",
    " sha  | n\n------+----\n a1f3 |  8\n b27c | 24\n c9d0 | 12\n(3 rows)\n",
    "+--+--+\n|sha|n|\n+--+--+\n|a1f3|8|\n|b27c|24|\n|c9d0|12|\n+--+--+\n3 rows in set (0.01 sec)",
    "┌──┬──┐\n│sha│n│\n├──┼──┤\n│a1f3│8│\n│b27c│24│\n│c9d0│12│\n└──┴──┘",
    "sha   n\n----  --\na1f3  8\nb27c  24\nc9d0  12",
    "a1f3 8\nb27c 24\nc9d0 12",
    "a1f3  8,0\nb27c  24,0\nc9d0  12,0",
    "a1f3|8,0\nb27c|24,0\nc9d0|12,0",
    "  commit  minutes\n0   a1f3        8\n1   b27c       24\n2   c9d0       12",
    '"commit" "x"\n"1" "a1f3" 8\n"2" "b27c" 24\n"3" "c9d0" 12',
    "a1f3 8 2024-01-01 09:00\nb27c 24 2024-01-02 09:00\nc9d0 12 2024-01-03 08:00",
    `# on May 1, 2024, at noon\n#nightly runs\n# it's,"odd\n${BODY.replace("b27c", "# old 99\nb27c")}`,
    `Build times\n\n${BODY}`,
    `Project,web,\nsha,effort,note\n${BODY}`,
    `Project,web\nRuns,3\n\n${TABLE}`,
    "|sha|n|\n|-|-|\n|a1f3|8|\n|b27c|24|\n|c9d0|12|\n\nMade by `make | tee`.",
  ])("%j", (text) => expect(read(text)).toEqual({ prices, labels }));

  test.each([
    '{"prices": [8, 24, 12]}',
    '["8s", "24s", "12s"]',
    "3\n8 24 12",
    "# a count\n3\n8,24,12",
    "minutes\n8, 24, 12",
    "8s 24s 12s",
    " minutes\n---------\n 8\n 24\n 12\n(3 rows)",
    "# minutes\n8,0\n24,0\n12,0",
    "8\n\n# later\n24\n12\n\n",
  ])("%j", (text) => expect(read(text)).toEqual({ prices }));

  test.each([
    ["#12,8\n#13,24", ["#12", "#13"]],
    ["[1.0] a,8\n[1.1] b,24", ["[1.0] a", "[1.1] b"]],
    ['"say ""a"", ""b""",8\n"x\n# y",24', ['say "a", "b"', "x\n# y"]],
    ['"Cache" again\t8\nb\t24', ['"Cache" again', "b"]],
    ['"Open\t8\nshut"\t24', ['"Open', 'shut"']],
    ["Fix the parser 8\nBump 24", ["Fix the parser", "Bump"]],
    ["a1f3e07 Fix 2 bugs 8\nb27c9d1 Bump 24", ["a1f3e07 Fix 2 bugs", "b27c9d1 Bump"]],
    [
      "a1f3e07 Go, to 1.2 8s\nb27c9d1 Tidy, again 24s",
      ["a1f3e07 Go, to 1.2", "b27c9d1 Tidy, again"],
    ],
    ["| cmd | mean |\n|---|---|\n| `a` | 8 ± 0.1 |\n| `b` | 24 ± 2 |", ["a", "b"]],
    ["Fix 2 bugs   8\nBump         24", ["Fix 2 bugs", "Bump"]],
    ["a | b\n--|--\nx \\| y | 8\nz, 5, w | 24", ["x | y", "z, 5, w"]],
    [",0\n0,8\n1,24", ["0", "1"]],
    ["1 8\n2 24", ["1", "2"]],
    ['"a\tb"\t8\nc\t24', ["a\tb", "c"]],
    ["8\t417d\n24\tdbe2", ["417d", "dbe2"]],
    ["version,minutes\n1.9,8\n1.10,24", ["1.9", "1.10"]],
    ["| lint | 8 |\n|---|---|\n| test | 24 |", ["lint", "test"]],
    ["state,who,minutes\nok,ann,8\nok,bob,24", ["ann", "bob"]],
  ])("the labels of %j", (text, labels) => expect(read(text)).toEqual({ prices: [8, 24], labels }));
});

describe("columns", () => {
  const beside = (name, cells, price = "x", unit = "") =>
    [
      `${name},commit,${price}`,
      ...cells.map((cell, i) => `${cell},${labels[i]},${prices[i]}${unit}`),
    ].join("\n");

  test.each([
    beside("", [3, 7, 4]),
    beside("Unnamed: 0", [3, 7, 4]),
    beside("n", [1, 2, 3]),
    beside("day", [20240101, 20240101, 20240102]),
    beside("date", ["2024-01-01", "2024-01-01", "2024-01-02"]),
    beside("runId", [7, 3, 9]),
    beside("build", [101, 105, 230], "minutes"),
    beside("x", [9000000004, 9000000771, 9000000100], "y", "s"),
    beside("queued_duration", [4, 2, 9], "duration"),
    beside("retries", [0, 2, 0], "buildTime", "s"),
  ])("%j", (text) => expect(read(text)).toEqual({ prices, labels }));

  test("ids label durations", () => {
    const list = { prices, labels: ["101", "102", "103"] };
    expect(read("8s,101\n24s,102\n12s,103")).toEqual(list);
  });
});

describe("settings", () => {
  test("--label, --weights and --reverse", () => {
    const text = "# x\nsha,who,odds,took\na,ann,1,8s\nb,bob,0.5,1m";
    expect(readPrices(text, { label: "WHO", weights: "3", reverse: true })).toEqual({
      prices: [60, 8],
      labels: ["bob", "ann"],
      weights: [0.5, 1],
      unit: "seconds",
      summary:
        '2 prices from "took", in seconds, labelled by "who", weighted by "odds", ' +
        "header on line 2, skipped line 1, last row first",
    });
    expect(stopOf(text, { weights: "who" }).message).toMatch(/line 3: the weight "ann"/);
    expect(stopOf(text, { label: "what" }).message).toMatch(/no column "what"/);
  });

  test.each(["Commit ID,2024\n", "Title\ncommit,2024\n", "commit,n/a\n", "commit,minutes\n"])(
    "--header over %j",
    (top) => expect(read(top + BODY, { header: true })).toEqual({ prices, labels }),
  );

  test("--no-header", () => {
    expect(read(`build,2024\n${BODY}`, { header: false }).prices).toEqual([2024, ...prices]);
    expect(stopOf(TABLE, { header: false }).message).toMatch(/line 1: the price "minutes"/);
  });

  test("a comment can name the columns", () => {
    expect(read("# lib,tests\n5,8\n3,24", { column: "tests" }).prices).toEqual([8, 24]);
    expect(read("# lib tests\n5 8\n3 24", { column: "tests" }).prices).toEqual([8, 24]);
  });

  test.each(["16\n32\n64", "size\n16\n32\n64", "16, 32, 64", "[16, 32, 64]"])(
    "--label on the only column of %j",
    (text) => {
      expect(read(text, { label: "1" })).toEqual({
        prices: [16, 32, 64],
        labels: ["16", "32", "64"],
      });
    },
  );
});

describe("bad rows", () => {
  test.each([
    [`f00d\n${BODY}`, /^line 1: the price is missing/],
    ["lint\ntest,8\ndocs,2", /^line 1: the price is missing/],
    ["run  took  status\n412  8     ok\n87         failed", /^line 3: this row's width is 2/],
    ["8m,101\ncancelled,102\n12m,103", /^line 2: the price "cancelled" is not a duration/],
    ["id;minutes\n1;8;5\n2;24;7", /^line 2: this row's width is 3/],
    ["8m\n24\n12m", /^line 2: the price "24" is not a duration/],
    ["8M\n24M", /^line 1: "8M" is not a number/],
    ["a\t1,200 ms\nb\t5 ms", /^line 1: the price "1,200 ms"/],
    ["build,buildTime\n101,\n102,", /^line 2: the price is empty in column "buildTime"/],
    ["id,amount\n1,MXN 8\n2,MXN 24", /^line 2: the price "MXN 8"/],
    ["4\n8 24 12", /^line 2: the price "8 24 12" is not a number/],
    ["2m 35s 8m", /may be two prices/],
    ["a 1 200\nb 950", /^line 2: this row's width is 2/],
    ["| m |\n|---|\n| 8 |\n| -- |\n| 3 |", /^line 4: the price "--"/],
    ['[{"a": "x", "m": 8}, {"a": "y"}]', /^item 2: the price is empty/],
    ['{"m": 8}\n\n{"m": null}', /^item 2: the price is empty/],
    ['{"m": 8}\n{"m" 9}', /^line 2: this is not valid JSON/],
    ['[{"m": 8}\n{"m": 9}]', /^line 2: this is not valid JSON/],
    ["a1f3e07 5 tries 3\nb27c9d1 failed 7", /^line 2: this row's width is 3/],
    ["[1,\n2\n3]", /^line 3: this is not valid JSON/],
    ['{"a": [1], "b": [1, 2]}', /one array .* "a", "b"/],
  ])("a refusal of %j", (text, message) => expect(() => readPrices(text)).toThrow(message));
});
