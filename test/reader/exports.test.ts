// Tables as CI systems and spreadsheets export them: dates, ids, results and footers.

import { describe, expect, test } from "vitest";
import { readPrices } from "../../src/tools/reader/index.js";
import { read, stopOf } from "./read.js";

/** A table of tabs from its columns, each given as its name and cells parted by bars. */
function table(...columns) {
  const cells = columns.map((column) => column.split("|"));
  return cells[0].map((_, row) => cells.map((column) => column[row]).join("\t")).join("\n");
}

const SHA = "sha|77ab|0c1d|e94f";
const TOOK = "took|5|9|7";
const DAY = "day|2025-03-01|2025-03-02|2025-03-03";
const STATE = "state|red|red|green";

describe("a column that names a price", () => {
  test.each(["minutes", "wall (min)", "duration"])("%s holds no times of day", (name) => {
    const { prices } = readPrices(table(SHA, `${name}|9:10|11:00|20:05`, "tries|1|1|3"));
    expect(prices).toEqual([550, 660, 1205]);
  });

  test.each([
    ["time|9:10|11:00|20:05", TOOK],
    ["Laufzeit|9:10|11:00|20:05", "Kerne|1|1|3"],
    ["Laufzeit|9 Min.|11 Min.|2 Std.", "Kerne|1|1|3"],
    ["Laufzeit|5 Min. 12 Sek.|1 Std. 2 Min.|45 Sek.", "Kerne|1|1|3"],
    ["Cena|1 200,50 zł|950,00 zł|45,90 zł", "Liczba|5|20|10"],
    ["Valor|R$ 1.200,50|R$ 950,00|R$ 45,90", "Qtd|5|20|10"],
    ["used|MXN 12|MXN 950|MXN 45", "cores|1|1|3"],
    ["duration|P1M|P2M|P1M", TOOK],
    ["price|1500000000|1510000000|1520000000", TOOK],
    ["minutes|5 or so|9 or so|7 or so", "cost|5|9|7"],
  ])("%j does not lose in silence", (loser, winner) => {
    expect(stopOf(table(SHA, loser, winner)).message).toContain(`"${loser.split("|")[0]}"`);
  });

  test.each([
    "time|1700000000|1700003600|1700090000",
    "seconds|1700000000.5|1700003600.25|1700090000.75",
    "time_ms|1700000000000|1700003600000|1700090000000",
    "time_ns|1700000000000000000|1700003600000000000|1700090000000000000",
    "x|1700000000|1700000000|1700090000",
  ])("%j holds dates", (dates) => expect(read(table(SHA, dates, TOOK)).prices).toEqual([5, 9, 7]));

  test("large prices that lie far apart are no dates", () => {
    const text = table("build|1|2", "time_ns|1100000000|1900000000");
    expect(read(text).prices).toEqual([1.1e9, 1.9e9]);
  });
});

describe("labels", () => {
  test.each([
    [[STATE, "id|31|8|56", TOOK], "31|8|56"],
    [[TOOK, "branch|main|dev|main", "run_id|4410|4411|4415"], "4410|4411|4415"],
    [[STATE, "timestamp|1700000000|1700003600|1700090000", "number|3|4|6", TOOK], "3|4|6"],
    [[DAY, SHA, TOOK], "77ab|0c1d|e94f"],
    [[DAY, "author|ann|bob|cy", "x|77ab|0c1d|e94f", TOOK], "77ab|0c1d|e94f"],
    [["start|09:00|10:00|11:00", "tag|v1|v2|v3", TOOK], "v1|v2|v3"],
    [[DAY, "id|31|8|56", TOOK], "31|8|56"],
    [["age|3 days ago|an hour ago|5 minutes ago", SHA, TOOK], "77ab|0c1d|e94f"],
    [["sha|77ab||e94f", STATE, TOOK], "77ab||e94f"],
  ])("of %j", (columns, labels) => {
    expect(read(table(...columns))).toEqual({ prices: [5, 9, 7], labels: labels.split("|") });
  });

  test.each(["x|4|4|6", "x|4||4", "x|1h|2h|1h"])("numbers that repeat are none: %j", (column) => {
    const text = table(column, TOOK);
    expect(read(text, { column: "took" }).labels).toBeUndefined();
    expect(read(text, { label: "x" }).labels).toEqual(column.split("|").slice(1));
  });

  test("can be left out, and still show a footer", () => {
    const list = readPrices(table(SHA, TOOK), { labels: false });
    expect(list.labels).toBeUndefined();
    expect(list.summary).not.toContain("labelled");
    expect(stopOf(`${table(SHA, TOOK)}\nPage 1 of 2\t2`, { labels: false }).message).toMatch(
      /footer/,
    );
  });

  test.each([
    ['[{"version": 1.0, "x": 5}, {"version": 1.20, "x": 9.0}]', ["1.0", "1.20"]],
    [
      '{"id": 18014398509481985, "x": 5}\n{"id": 18014398509481987, "x": 9}',
      ["18014398509481985", "18014398509481987"],
    ],
    ['{"build": [41.0, 43.0], "minutes": [5, 0.9e1]}', ["41.0", "43.0"]],
    ['[["a \\" 1.0", 5], ["b\\\\", 9]]', ['a " 1.0', "b\\"]],
  ])("keep their spelling in %s", (text, labels) => {
    expect(read(text)).toEqual({ prices: [5, 9], labels });
  });
});

describe("newest first", () => {
  test.each([
    "2025-12-31|2025-12-31|2026-01-02",
    "2026-01-01T12:00:00+05:00|2026-01-01T08:00:00Z|2026-01-01T09:00:00Z",
    "30/11/2025|01/12/2025|02/01/2026",
    "11/30/2025|12/1/2025|1/2/2026",
    "30.11.2025 09:00|1.12.2025 08:00|2.1.2026 07:00",
    "Nov 30, 2025|Dec 1, 2025|Jan 2, 2026",
    "Sun, 30 Nov 2025 09:00:00 GMT|Mon, 01 Dec 2025 09:00:00 GMT|-",
    "2025-10-25 09:00:00 CEST|2025-10-27 08:00:00 CET|2025-10-27 09:00:00 CET",
    "Sun Nov 30 09:00:00 JST 2025|Mon Dec  1 09:00:00 JST 2025|-",
    "2025-11-30_09-00-00|2025-12-01_08-00-00|2026-01-02_07-00-00",
    "20251130T090000+0000|20251201T080000+0000|20251201T083000+0000",
    "2025-11-30 09:00:00,123|2025-12-01 08:00:00,456|2025-12-01 08:00:01,000",
    "May 9, 2025 at 3:04 PM|May 10, 2025 at 9:00 AM|May 10, 2025 at 1:00 PM",
    "2 months ago|about 20 hours ago|less than a minute ago",
    "3 days ago|2 days ago|an hour ago",
    "20251130|20251201|20260102",
    "1700000000000|1700003600000|1700090000000",
  ])("%s", (dates) => {
    const rising = table(SHA, `when|${dates}`, TOOK);
    const falling = table(SHA, `when|${dates.split("|").reverse().join("|")}`, TOOK);
    expect(read(rising).prices).toEqual([5, 9, 7]);
    expect(stopOf(falling).message).toContain('"when" only fall');
  });

  test.each(["2026-01-03|2026-01-04|2026-01-01", "2026-01-03|2026-01-03|2026-01-03"])(
    "%s shows no order",
    (dates) => {
      const text = table(SHA, `when|${dates}`, TOOK);
      expect(read(text).prices).toEqual([5, 9, 7]);
    },
  );
});

test.each([
  "77ab,5\n0c1d,9\nPrinted June 30, 2025",
  "77ab,5\n0c1d,9\nJune 30, 2025\nby CI, 3",
  "77ab;5\n0c1d;9\nCopyright;2025",
  "77ab,5\n0c1d,9\nPage 1, 2",
  "Fix it,1900\nAdd one,2300\nPrinted June 30, 2025",
  "Fix it,1900\nAdd one,2300\nCopyright Acme, 2025",
])("the footer of %j stops it", (text) => {
  expect(stopOf(text).message).toMatch(/^line 3: .* a footer/);
});

test("a header fits its columns, though one gap in it is a single space", () => {
  const text = `JobID     Elapsed      State ExitCode
50112    00:05:12  COMPLETED      0:0
50149    00:01:35  COMPLETED      0:0`;
  expect(read(text).prices).toEqual([312, 95]);
});

test.each(["(2 rows affected)", "2 rows selected."])("a SQL shell's %j is no guess", (count) => {
  expect(read(`sha   took\n----  ----\n77ab  5\n0c1d  9\n\n${count}`).prices).toEqual([5, 9]);
});

test.each(["\t", ",", ";", "  "])("numbered names parted by %j are a header", (gap) => {
  const text = table("Trial 1|4|8|3", "Trial 2|5|9|7").replaceAll("\t", gap);
  expect(() => readPrices(text)).toThrow('prices: "Trial 1", "Trial 2"');
  expect(read(text, { column: "2" })).toEqual({ prices: [5, 9, 7] });
  expect(read(table(SHA, "Trial 2|5|9|7").replaceAll("\t", gap)).prices).toEqual([5, 9, 7]);
});

describe("a start and an end", () => {
  const FROM = "2025-03-01 09:00|2025-03-02 09:00|2025-03-03 09:00";
  const TO = "2025-03-01 09:05|2025-03-02 09:09|2025-03-03 09:07";

  test.each([
    [`created|${FROM}`, `updated|${TO}`],
    ["t0|1700000000|1700003600|1700090000", "t1|1700000300|1700004140|1700090420"],
    ["startedAt|Mon 9am|Tue 9am|Wed 9am", "finishedAt|Mon 11am|Tue 10am|Wed 1pm"],
  ])("%j and %j put another number in doubt", (from, to) => {
    const text = table(SHA, from, to, "cores|1|1|3");
    expect(stopOf(text).message).toMatch(
      /nothing shows that "cores" is the price; .* the time from/,
    );
    expect(read(table(SHA, from, to, "minutes|5|9|7")).prices).toEqual([5, 9, 7]);
  });
});

test.each([
  ["1700000000,4.5", "2"],
  ["1700000000123 4.5", "2"],
  ["20250301;4,5", "2"],
  ["4.5\t1700000000", "1"],
])("%j may be a log of one row", (text, value) => {
  expect(stopOf(text).ways).toBe(`allRows=true column=${value}`);
  expect(read(text, { column: value }).prices).toEqual([4.5]);
});

test.each(["2025-03-01 09:00:00,4.5", "2025-03-01;77ab;4,5"])("%j is a log of one row", (text) =>
  expect(readPrices(text).prices).toEqual([4.5]),
);
