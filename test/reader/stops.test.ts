// Where a text has two readings, the reader stops, and each way on that it names leads to one.

import { describe, expect, test } from "vitest";
import { read, stopOf } from "./read.js";

const BODY = "a1f3,8\nb27c,24\nc9d0,12\n";
const TABLE = `commit,minutes\n${BODY}`;

/** Stops at this line, with exactly these ways, each of which gives its prices. */
function expectWays(text, line, readings) {
  const { message, ways } = stopOf(text);
  expect([message.split(":")[0], ways]).toEqual([`line ${line}`, Object.keys(readings).join(" ")]);
  for (const [way, prices] of Object.entries(readings)) {
    const [setting, value] = way.split("=");
    const settings = { [setting]: { true: true, false: false }[value] ?? value };
    expect(read(text, settings).prices, way).toEqual(prices);
  }
}

describe("the separator", () => {
  test.each([
    ["1,8\n2,24\n3,12", 1, { "separator=,": [8, 24, 12], "separator=none": [1.8, 2.24, 3.12] }],
    ["Nightly\n1,8\n2,24", 2, { "separator=,": [8, 24], "separator=none": [1.8, 2.24] }],
    ["701,8s\n702,9s", 1, { "separator=,": [8, 9], "separator=none": [701.8, 702.9] }],
    ["oak 7,5\nash 9,25", 1, { "separator=,": [5, 25], "separator=space": [7.5, 9.25] }],
    ["1 120\n2 340", 1, { "separator=none": [1120, 2340], "separator=space": [120, 340] }],
    ["a,8,slow\nb,24", 2, { "separator=,": [8, 24] }],
  ])("%j", expectWays);

  test.each([":", "^", "\\", "]", "→"])("may be %s", (separator) => {
    const text = `"a"${separator}8\nb${separator} "24"`;
    expect(read(text, { separator })).toEqual({ prices: [8, 24], labels: ["a", "b"] });
  });

  test.each(["", "comma", '"'])("cannot be %j", (separator) => {
    expect(stopOf(TABLE, { separator }).message).toMatch(/is no separator/);
  });
});

describe("the header", () => {
  test.each([
    ["Nightly builds, 2024", 2024],
    ["Run number,7", 7],
    ["commit,3", 3],
    ["0,1", 1],
  ])("%j", (top, price) => {
    const readings = { "header=false": [price, 8, 24, 12], "header=true": [8, 24, 12] };
    expectWays(`${top}\n${BODY}`, 1, readings);
  });

  test.each([
    ["3\n8\n24\n12", 1, { "header=false": [3, 8, 24, 12], "header=true": [8, 24, 12] }],
    ["Week,12\n\nFix,8\nAdd,24", 1, { "header=false": [12, 8, 24], "header=true": [8, 24] }],
    [`f00d,pending\n${BODY}`, 1, { "header=true": [8, 24, 12] }],
    [`f00d,oops\n${BODY}`, 1, { "header=true": [8, 24, 12] }],
    ["Fix it,unsure\nAdd one,8\nCut two,24", 1, { "header=true": [8, 24] }],
  ])("%j", expectWays);

  test("of years, above other numbers", () => {
    expect(stopOf("2023,2024\n5,8\n7,24", { column: "2" }).ways).toBe("header=false header=true");
  });
});

describe("the column", () => {
  test.each([
    ["sha,a,b\n77ab,3,8\n0c1d,5,24", 2, { "column=a": [3, 5], "column=b": [8, 24] }],
    ["cmd,mean,min\na,5,3\nb,9,2", 2, { "column=mean": [5, 9], "column=min": [3, 2] }],
    [
      "sha,timeout_min,x\n77ab,9,8\n0c1d,9,2",
      2,
      { "column=timeout_min": [9, 9], "column=x": [8, 2] },
    ],
    ["pod,age,x\na,3d,8\nb,2h,2", 2, { "column=age": [259200, 7200], "column=x": [8, 2] }],
    ["sha,time,x\n77ab,9:10,8\n0c1d,0:20,2", 2, { "column=time": [550, 20], "column=x": [8, 2] }],
    ["1h,8\n2h,24", 1, { "column=1": [3600, 7200], "column=2": [8, 24] }],
    ["day,time\n2025-03-01,09:10:00\n2025-03-02,00:20:41", 2, { "column=time": [33000, 1241] }],
    ["412,passed\n87,passed\n903,failed", 1, { "column=1": [412, 87, 903] }],
    ["a,1001\nb,1002\nc,1005", 1, { "column=2": [1001, 1002, 1005] }],
    ["sha,bytes\n77ab,9000101\n0c1d,9000138", 2, { "column=bytes": [9000101, 9000138] }],
    ["1700000000,4.5", 1, { "allRows=true": [1700000000, 4.5], "column=2": [4.5] }],
  ])("%j", expectWays);

  test.each([
    "pr,sha\n412,a1f3\n87,b27c",
    "build,state\n101,ok\n107,bad",
    "1,a\n2,b\n3,c",
    "day,sha\n20250301,77ab\n20250302,0c1d",
    "a1f3,9000000101\nb27c,9000000770\nc9d0,9000000413",
    "sha,run,from,to\n77ab,812,2025-03-01 09:00,2025-03-01 09:08",
    "sha,from,to,retries\n77ab,2025-03-01 09:00,2025-03-01 09:08,1",
  ])("no flag is offered for the ids of %j", (text) => {
    expect(stopOf(text)).toEqual({
      message: expect.stringMatching(/no column holds|nothing shows/),
      ways: "",
    });
  });

  test("a list inside a record is not offered", () => {
    const text = '[{"mean": 8, "max": 9, "times": [7, 9]}, {"mean": 2, "max": 3, "times": [1, 3]}]';
    expect(stopOf(text).ways).toBe("column=mean column=max");
  });

  test("a time of day is not the price", () => {
    const text = "date,time,sha,buildtime\n2025-03-01,15:17:43,77ab,8\n2025-03-02,00:20:41,0c1d,24";
    expect(read(text)).toEqual({ prices: [8, 24], labels: ["77ab", "0c1d"] });
  });

  test("one that is not there is offered the columns of amounts, or none", () => {
    expect(stopOf(TABLE, { column: "mac" }).ways).toBe("column=minutes column=undefined");
    expect(stopOf("8, 24, 12", { column: "mac" }).ways).toBe("column=undefined");
  });
});

describe("the unit", () => {
  test.each([
    "900 MB\n2 GB",
    "size,unit\n900,MB\n2,GB",
    "job;cost;currency\na;8;USD\nb;24;EUR",
    "job,size\na,900 MB\nb,2 GB",
    "job,size\na,900\nb,2 GB",
    "job,price\na,$8\nb,€24",
  ])("%j has two, and no flag joins them", (text) => {
    expect(stopOf(text)).toEqual({ message: expect.stringMatching(/^line [23]: /), ways: "" });
  });

  test("words behind the prices may be labels", () => {
    expectWays("8 lint\n24 test", 2, { "label=2": [8, 24] });
    expect(read("8 MB\n24 MB")).toEqual({ prices: [8, 24] });
  });
});

describe("a row that may be no guess", () => {
  test.each([
    "Total,51",
    "Subtotal,3",
    "Yhteensä,44",
    "all,51",
    ",51",
    "3 builds,44",
    "Gesamt,45",
    "Average,14.67",
    "Max,24",
    "合計,45",
    "Total rewrite,2",
    "Page 1 of 2,2",
    "Copyright,2025",
    "#old,99",
    "b27c,9",
  ])("%j below the table", (row) => {
    expectWays(TABLE + row, 5, { "allRows=true": [8, 24, 12, Number(row.split(",")[1])] });
  });

  test.each([
    [TABLE.replace("\n", "\nAll,44\n"), 2, { "allRows=true": [44, 8, 24, 12] }],
    [
      `${TABLE}Subtotal,44\nd4e8,6\ne5f6,7\nf6a7,9\na7b8,3`,
      5,
      { "allRows=true": [8, 24, 12, 44, 6, 7, 9, 3] },
    ],
    ["Bauen;8\nTesten;24\nPacken;12\nAlles;44", 4, { "allRows=true": [8, 24, 12, 44] }],
    ["8\n24\n12\n44", 4, { "allRows=true": [8, 24, 12, 44] }],
    ["8\n\n24\n12", 2, { "allRows=true": [8, 24, 12] }],
    ["minutes\n\n24\n12", 2, { "allRows=true": [24, 12] }],
    ["ms\n5\n---\n9", 3, { "allRows=true": [5, 9] }],
    ["what,took\nstart,5\n# of jobs,9\nend,7", 3, { "allRows=true": [5, 7] }],
    ["|v|ms|\n|-|-|\n|a|5|\n\n## Next\n|v|ms|\n|-|-|\n|b|9|", 6, { "allRows=true": [5, 9] }],
    ["v,ms\nv1,5\nv2,9\n# Release\nv,ms\nv1,7", 6, { "allRows=true": [5, 9, 7] }],
  ])("%j", expectWays);

  test.each(["Total,44", "Grand Total,44", "Total Result,44.0", "合計,44"])(
    "%j is dropped",
    (row) => {
      expect(read(TABLE + row)).toEqual(read(TABLE));
    },
  );

  test("a total is read as its column is", () => {
    expect(read("job,hours\na,1:30\nb,0:45\nTotal,2:15").prices).toEqual([5400, 2700]);
    expect(read("job;x\na;900,5\nb;333,5\nSumme;1.234").prices).toEqual([900.5, 333.5]);
  });

  test.each([
    "test,minutes\nlint,8\nmin,24\nmax,12\nmean,6",
    "a,1\nb,1\nc,2\nd,4\ne,8",
    "one,1\ntwo,1\nsix,2\nten,4",
    "baseline,8\na1f3,24\nb27c,12",
    "v1.1,8\nv1.2,24\nmain,12",
    "lint,5\nbuild,9\nunit tests,30",
    "lint,2024\ntest,1800",
    "a,1000\nb,2000\nc,3000",
    "1000\n1001\n1002",
    "V1,V2\na1,8\nb2,24",
    "build,8\ntest,24\nlint,12",
    "Aufgabe;Dauer\nBauen;8\nTesten;24",
    "Fix 2 bugs,8\nAdd a test,24\nBump a library,12",
    "Task,effort\nLint,4\nBuild,5",
    "4ce18df,802\nb948aa7,413\n5713145,759",
    "Lint,2257\nBuild,1542\nTest,2287\nE2e,2024",
    "1\n\n5\n\n2\n\n9",
  ])("%j has none", (text) => {
    expect(read(text).prices).toEqual(text.match(/(?<!V)\d+$/gm).map(Number));
  });
});

test.each([
  "2026-03-01;24\n2026-02-27;9\n2026-02-20;8",
  "2026-03;24\n2026-02;9\n2025-12;8",
  "104;24\n103;9\n102;8",
  "1. 3. 2026;24\n27. 2. 2026;9\n3. 2. 2026;8",
  "2026. 3. 1.;24\n2026. 2. 27.;9\n2026. 2. 3.;8",
  "#14;24\n#13;9\n#12;8",
  "2026年3月1日;24\n2026年2月27日;9\n2026年2月3日;8",
])("%j may be newest first", (text) => {
  expectWays(text, 1, { "reverse=false": [24, 9, 8], "reverse=true": [8, 9, 24] });
});

test("so may the times of one day", () => {
  const text = "date,time,ms\n2026-03-01,12:00,24\n2026-03-01,11:00,8";
  expectWays(text, 2, { "reverse=false": [24, 8], "reverse=true": [8, 24] });
});

describe("rows that are looked up by their labels", () => {
  const settings = { findLabels: (columns) => columns.find(({ cells }) => cells.includes("b27c")) };

  test.each(["", "failed", "null", "compile error", "-1"])("leave out the price %j", (price) => {
    for (const gap of [",", "\t"]) {
      const rows = [
        ["f00d", price],
        ["a1f3", 8],
        ["e5b1", price],
        ["b27c", 24],
        ["a1f3", 9],
      ];
      const text = rows.map((row) => row.join(gap)).join("\n");
      const list = { prices: [8, 24, 9], labels: ["a1f3", "b27c", "a1f3"] };
      expect(read(text, settings)).toEqual(list);
      expect(read(`sha${gap}took\n${text}`, settings)).toEqual(list);
    }
  });

  test("may be newest first", () => {
    expect(read("2026-03-01,b27c,24\n2026-02-27,a1f3,8", settings).prices).toEqual([24, 8]);
  });
});
