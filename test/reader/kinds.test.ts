// Each kind of file that the manual's rules name: what is read, what is doubted, and what is refused.

import { describe, expect, test } from "vitest";
import { Doubt, readPrices } from "../../src/tools/reader/index.js";
import { read } from "./read.js";

const prices = [8, 24, 12];
const labels = ["a1f3", "b27c", "c9d0"];
const records = labels.map((commit, i) => ({ commit, minutes: prices[i] }));
const BODY = "a1f3,8\nb27c,24\nc9d0,12\n";
const TABLE = `commit,minutes\n${BODY}`;

function refusal(text, settings) {
  try {
    return readPrices(text, settings);
  } catch (error) {
    return error;
  }
}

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
    ["Fix 2 bugs   8\nBump         24", ["Fix 2 bugs", "Bump"]],
    ["a | b\n--|--\nx \\| y | 8\nz, 5, w | 24", ["x | y", "z, 5, w"]],
    [",0\n0,8\n1,24", ["0", "1"]],
    ["1 8\n2 24", ["1", "2"]],
    ['"a\tb"\t8\nc\t24', ["a\tb", "c"]],
    ["8\t417d\n24\tdbe2", ["417d", "dbe2"]],
    ["version,minutes\n1.9,8\n1.10,24", ["1.9", "1.10"]],
    ["| lint | 8 |\n|---|---|\n| test | 24 |", ["lint", "test"]],
    ["09:00:00,8\n10:00:00,24", ["09:00:00", "10:00:00"]],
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
    beside("retries", [0, 2, 0], "buildTime", "s"),
    beside("limit", ["1h", "1h", "2h"], "cost"),
  ])("%j", (text) => expect(read(text)).toEqual({ prices, labels }));

  test("ids label durations", () => {
    const list = { prices, labels: ["101", "102", "103"] };
    expect(read("8s,101\n24s,102\n12s,103")).toEqual(list);
  });

  test("two columns of numbers are offered as choices", () => {
    const text = "command,mean,min\na,5,3\nb,9,2";
    const doubt = refusal(text);
    expect(doubt).toBeInstanceOf(Doubt);
    expect(doubt.choices.map(({ name }) => name)).toEqual(["mean", "min"]);
    expect(read(text, { [doubt.setting]: doubt.choices[1].value }).prices).toEqual([3, 2]);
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
      warnings: [],
    });
    expect(refusal(text, { weights: "who" }).message).toMatch(/line 3: the weight "ann"/);
    expect(refusal(text, { label: "what" }).setting).toBe("label");
    expect(refusal("[1, 2]", { weights: "1" }).message).toMatch(/no columns/);
  });

  test.each(["Commit ID,2024\n", "Title\ncommit,2024\n", "commit,n/a\n", "commit,minutes\n"])(
    "--header over %j",
    (top) => expect(read(top + BODY, { header: true })).toEqual({ prices, labels }),
  );

  test("--no-header", () => {
    expect(read(`build,2024\n${BODY}`, { header: false }).prices).toEqual([2024, ...prices]);
    expect(refusal(TABLE, { header: false }).message).toMatch(/line 1: the price "minutes"/);
  });

  test("a comment can name the columns", () => {
    expect(read("# lib,tests\n5,8\n3,24", { column: "tests" }).prices).toEqual([8, 24]);
    expect(read("# lib tests\n5 8\n3 24", { column: "tests" }).prices).toEqual([8, 24]);
  });

  test("with --column, numbers in front stay the labels unless they repeat", () => {
    const labelsOf = (text) => read(text, { column: "x" }).labels;
    expect(labelsOf(",sha,x\n0,a,8\n1,b,24")).toEqual(["0", "1"]);
    expect(labelsOf("n,sha,x\n7,a,8\n7,b,24\n9,c,5")).toEqual(["a", "b", "c"]);
  });
});

describe("doubts", () => {
  test.each([
    "test,minutes\nlint,8\nmin,24\nmax,12\nmean,6",
    "a,1\nb,1\nc,2\nd,4\ne,8",
    "one,1\ntwo,1\nsix,2\nten,4",
    "a,1\nb,2\nc,3",
    "baseline,8\na1f3,24\nb27c,12",
    "lint,2024\ntest,1800",
    "a,1000\nb,2000\nc,3000",
    "1000\n1001\n1002",
    "V1,V2\na1,8\nb2,24",
    "build,8\ntest,24\nlint,12",
    "name;dauer\nlint;8\ntest;24",
    "job,took\nlint,8\ntest,24",
    "Aufgabe;Dauer\nlint;8\ntest;24",
    "Fix 2 bugs,8\nAdd a test,24\nBump a library,12",
    "run 1,10\nrun 2,20\nrun 3,30",
    "build,took\n412,8m\n87,24m",
    "# minutes\n1,5\n2,5",
    "1\n\n5\n\n2\n\n9",
  ])("none about %j", (text) => expect(readPrices(text).warnings).toEqual([]));

  test.each([
    [`Nightly builds, 2024\n${BODY}`, /^line 1: .* a header or a title/, "header"],
    [`Run number,7\n${BODY}`, /^line 1: .* a header or a title/, "header"],
    ["Task,2023\nlint,8\ntest,24", /^line 1: .* a header or a title/, "header"],
    [`0,1\n${BODY}`, /^line 1: .* a header or a title/, "header"],
    ["3\n8\n24\n12", /^line 1: .* a count/, "header"],
    [`f00d,soon\n${BODY}`, /^line 1: .* may be a guess with the price "soon"/, "header"],
    [`f00d,x\n${BODY}`, /^line 1: .* may be a guess with the price "x"/, "header"],
    [`HEAD,soon\n${BODY}`, /^line 1: .* may be a guess with the price "soon"/, "header"],
    [`Build times\n${BODY}`, /^line 1: the price is empty, or this is a title/],
    ["lint,soon\ntest,24\ndocs,6", /^line 1: .* may be a guess with the price "soon"/, "header"],
    ["Nightly report, 12\nlint,8\ntest,24", /^line 1: .* a header or a title/, "header"],
    ["build,soon\ntest,24\ndocs,6", /^line 1: .* may be a guess/, "header"],
    ["main,soon\nmain,24\nmain,6", /^line 1: .* may be a guess/, "header"],
    ["Weekly report,12\n\nFix it,8\nAdd one,24", /^line 1: .* a header or a title/, "header"],
    ["a1f3,8\nb27c,24\nc9d0,32\nSumme,65", /^line 4: .* a total/],
    ["pr,sha\n412,a1f3\n87,b27c\n903,c9d0", /^line 2: .* may be ids/, "column"],
    ["412,passed\n87,passed\n903,passed", /^line 1: .* may be ids/, "column"],
    ["build,took\n412,\n87,", /^line 2: .* may be ids/, "column"],
    ["lint,8.3\ntest,24.3\ndocs,12.3\nyhteensä,45", /^line 4: .* a total/],
    ["lint,8\ntest,24\ndocs,13\nMittel,15", /^line 4: .* an average/],
    [`${TABLE}Summe,44`, /^line 5: .* a total/],
    [`${TABLE}Gesamt,44.1`, /^line 5: .* a total/],
    [`${TABLE}Total,50`, /^line 5: .* a total/],
    [`${TABLE}Max,24`, /^line 5: .* a total/],
    ["lint,8\ntest,24\n合計,32", /^line 3: .* a total/],
    [TABLE.replace("\n", "\nAll,44\n"), /^line 2: .* a total/],
    ["8\n24\n12\n44", /^line 4: .* a total/],
    ["8\n\n24\n12\n \n6", /^lines 2, 5: blank/],
    ["minutes\n\n24\n12", /^line 2: blank/],
    ["a,8\n#old,99\nb,24", /^line 2: "#old" is read as a label/],
    ["8:12\n24:00", /^line 1: "8:12" is read as minutes and seconds/],
    ["8 MB\n2 GB", /^line 1: .* may be a unit/],
    ["build,state\n101,ok\n107,bad", /^line 2: .* may be ids/, "column"],
    ["1,a\n2,b\n3,c", /^line 1: .* or an index/, "column"],
    ["8m,5521\n24m,9930", /from column 1, but may be in column 2/, "column"],
    ["1h,8\n2h,24", /from column 2, but may be in column 1/, "column"],
    ["Build times\n1,8\n2,24\n3,12", /^line 2: "1,8" is ambiguous/, "column"],
  ])("a warning about %j", (text, message, setting) => {
    const { warnings } = readPrices(text);
    expect(warnings.map((doubt) => [doubt.message, doubt.setting])).toEqual([
      [expect.stringMatching(message), setting],
    ]);
    if (!setting) return;
    const settled = readPrices(text, { [setting]: warnings[0].choices[0]?.value ?? true });
    expect(settled.warnings.filter((doubt) => doubt.setting)).toEqual([]);
  });

  test.each([
    [`${TABLE}Total Result,44`, /^line 5: .* total/],
    ["a,8m\nb,24m\nGrand Total,32m", /^line 3: .* total/],
    [`${TABLE}Average,14.67`, /^line 5: .* average/],
    [`f00d,pending\n${BODY}`, /^line 1: the price "pending"/],
    [`f00d\n${BODY}`, /^line 1: the price is empty/],
    ["lint\ntest,8\ndocs,2", /^line 1: the price is empty/],
    ["run  took  status\n412  8     ok\n87         failed", /^line 3: the first row has 3 cells/],
    ["8m,101\ncancelled,102\n12m,103", /^line 2: the price "cancelled" is not a duration/],
    ["8m,5521\naborted,9930\n12m,7010", /^line 2: the price "aborted" is not a duration/],
    ["id;minutes\n1;8;5\n2;24;7", /^line 2: more cells than the header/],
    ["8m\n24\n12m", /^line 2: the price "24" is not a duration/],
    ["8M\n24M", /^line 1: "8M" is not a number/],
    ["a\t1,200 ms\nb\t5 ms", /^line 1: the price "1,200 ms"/],
    ["build,buildTime\n101,\n102,", /^line 2: the price is empty in column "buildTime"/],
    ["id,amount\n1,USD 8\n2,USD 24", /^line 2: the price "USD 8"/],
    ["# build times\n1,8\n2,24\n3,12", /^line 2: "1,8" is ambiguous/],
    ["4\n8 24 12", /^line 1: this is no count of the 3 prices/],
    ["2m 35s 8m", /is ambiguous/],
    ["a 1 200\nb 950", /^line 2: the first row has 3 cells, and this one 2/],
    ["| m |\n|---|\n| 8 |\n| -- |\n| 3 |", /^line 4: the price "--"/],
    ['[{"a": "x", "m": 8}, {"a": "y"}]', /^item 2: the price is empty/],
    ['{"m": 8}\n\n{"m": null}', /^line 3: the price is empty/],
    ['{"m": 8}\n{"m": }', /^line 2: this is not valid JSON/],
    ["[1,\n2\n3]", /^line 3: this is not valid JSON/],
    ['{"a": [1], "b": [1, 2]}', /one array .* "a", "b"/],
  ])("a refusal of %j", (text, message) => expect(() => readPrices(text)).toThrow(message));
});
