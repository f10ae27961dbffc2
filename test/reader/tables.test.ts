import { truncateSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { loadPrices } from "../../src/cli/prices.js";
import { normalize } from "../../src/tools/reader/text.js";
import { hilo, scratch } from "../support/hilo.js";

const { save } = scratch();
const read = (content, column) =>
  loadPrices({ prices: save("prices.csv", content), column }).then(({ prices, labels }) => ({
    prices,
    labels,
  }));

const prices = [8.5, 24, 1200];
const labels = ["Café, fix", "1234567", "v1.2"];
const TABLE = 'commit,minutes\n"Café, fix",8.5\n1234567,24\nv1.2,1200\n';
const utf16 = (text) => Buffer.from(text, "utf16le");

describe("the same list", () => {
  test.each([
    "8.5\n24\n1200\n",
    "8.5,24,1200",
    "8.5, 24, 1200,\n",
    " 8.5  24 1200 \n",
    "8,5;24;1.200",
    "8.5\t24\t1.2e3",
    "minutes\n8.5,24,1200",
    "minutes\n8.5 24 1200",
    '8.5, 24, "1,200"',
    "8,5\n24\n1 200",
    "\ufeff[8.5, 24,\n 1200]",
    "8,5\n24\n1200",
    "Kosten (EUR)\n8,5\n24,00\n1200,0",
    '"8,5"\n"24"\n"1 200"',
    "\n8.5\n\n24\n  \n1,200\n\n",
    "8.5\r24\r1200\r",
    "8.5\r\r\n24\r\r\n1200",
    "$8.50\n$24.00\n$1,200.00",
    "Build times\nminutes\n8.5\n24\n1200",
    "[draft] Report\n\nweight\n8.5\n24\n1200",
    "price,status\n8.5,done\n24,done\n1200,done",
  ])("%j", async (text) => {
    expect(await read(text)).toEqual({ prices });
  });

  test.each([
    ["8,\n24,\n", [8, 24]],
    ["price\n1.234,\n2.345,", [1.234, 2.345]],
  ])("a comma that ends a line is no decimal mark: %j", async (text, prices) => {
    expect(await read(text)).toEqual({ prices });
  });
});

describe("the same table", () => {
  test.each([
    ["clean", TABLE],
    ["a BOM and CRLF", `\ufeff${TABLE.replaceAll("\n", "\r\n")}`],
    ["UTF-16LE", utf16(`\ufeff${TABLE}`)],
    ["UTF-16BE", utf16(`\ufeff${TABLE}`).swap16()],
    ["semicolons", "sep=;\ncommit;minutes\nCafé, fix;8,5\n1234567;24\nv1.2;1.200"],
    ["tabs", "commit\tminutes\nCafé, fix\t8,5\n1234567\t24\nv1.2\t1200"],
    ["quotes and spaces", ' "commit" , "x"\n "Café, fix" , "8,5" \n1234567 , 24\n v1.2, "1200" '],
    ["blank rows and columns", `\n${TABLE.replace(/^(.+)$/gm, ",$1,\n,,,\n")}`],
    ["a title", `Build times\n\n${TABLE}`],
    ["a padded title", `Build times,\n,\n${TABLE}`],
    ["a title with commas", `Builds, nightly, March\n${TABLE}`],
    ["prices first", 'cost,commit\n8.5,"Café, fix"\n24,1234567\n1200,v1.2'],
    ["notes", 'note,commit,time\n,"Café, fix",8.5\nslow,1234567,24\n,v1.2,1200'],
  ])("%s", async (_, content) => {
    expect(await read(content)).toEqual({ prices, labels });
  });

  test("labels that are mostly digits", async () => {
    const list = { prices: [1, 2, 3], labels: ["1234567", "abc1234", "12e45"] };
    expect(await read("1234567,1\nabc1234,2\n12e45,3")).toEqual(list);
  });

  test.each(["Durée", " DURÉE", "dure\u0301e", "2"])("--column %j", async (column) => {
    const list = await read("Nightly builds\nbuild,Durée,size\n101,5,9\n102,7,8", column);
    expect(list).toEqual({ prices: [5, 7], labels: ["101", "102"] });
  });

  test("a column named by a number", async () => {
    expect(await read("commit,2024\na,1\nb,2", "2024")).toEqual({
      prices: [1, 2],
      labels: ["a", "b"],
    });
  });

  test("a second column of prices is no label", async () => {
    expect(await read("build time,test time\n1,5\n2,7", "test time")).toEqual({ prices: [5, 7] });
  });
});

describe("no row is dropped, and nothing is settled silently", () => {
  test.each([
    ["a,1\nb,\nc,3", /line 2: the price is empty/],
    ["a,1\nb\nc,3", /line 2: the price is empty/],
    ["a,\nb,2\nc,3", /line 1: .* bad price ""/],
    ['1\n""\n3', /line 2: the price is empty/],
    ["1,,3", /line 1: the price is empty/],
    ["1\n\n-2", /line 3: the price "-2" is negative/],
    ['"a\nb",1\nc,x\nd,2', /line 3: the price "x" is not a number/],
    ["price\nabc\n5", /line 2: the price "abc"/],
    ["commit,weight\na,abc\nb,5", /line 2: the price "abc"/],
    ["commit,minutes\na,time out\nb,5", /line 2: the price "time out"/],
    ["n/a\n5\n6", /line 1: .*price "n\/a"/],
    ["about 8\n5\n6", /line 1: .*price "about 8"/],
    ["a,8 minutes\nb,5", /line 2: the price "5" is not a duration/],
    ["1\n0x10", /line 2: the price "0x10"/],
    ["1\n1e999", /line 2: the price "1e999" is too large/],
    ["a;1.5\nb;2,5", /line 2: .* another decimal mark/],
    ["a,b\nx,1,5\ny,2", /line 2: this row's width is 3/],
    ['a,1\n"b,2\nc,3', /line 2: a quotation mark/],
    ["a,1\nb,2\nTotal minutes,3\nAverage:,1.5", /line 3: .* total/],
    ["a,0.1\nb,0.2\n,0.3", /line 3: .* total/],
    ["a;1.200\nb;950", /line 1: .* ambiguous: write 1200 .* or 1\.2000/],
    ["950 €\n1.200 €", /line 2: .* ambiguous: write 1200 € .* or 1\.2000 €/],
    ["commit,2024\na,8\nb,24", /line 1: .* or a header/],
    ["a,timeout\nb,24\nc,12", /line 1: .*price "timeout"/],
    ["build,minutes\n101,\n102,", /line 2: the price is empty/],
    ["id,price\n1,MXN 8\n2,MXN 24", /line 2: the price "MXN 8" is not a number/],
    ["build seconds\n1 120\n2 340", /line 2: this may be "1 120"/],
    ["100 200 300\n400", /this may be "100 200 300"/],
    ["$1,200, $1,500", /part the cells by semicolons/],
    ["1,5, 2,5, 3,5", /part the cells by semicolons/],
    ["1,200 100,500", /"1,200" is ambiguous/],
    ["1,000,2,000", /part the cells by semicolons/],
    ["[1,\n2,\nnull]", /item 3: the price is empty/],
    ["[1,\n-2]", /item 2: the price "-2" is negative/],
    ["[1,\n2", /not valid JSON/],
    ["build,weight\n101,5\n102,oops\n103,7", /line 3: the price "oops"/],
    ["minutes,build\n5,101\noops,102\n7,103", /line 3: the price "oops"/],
    ["1,234\n2,345", /Give --separator ",", or --separator none/],
    ["price\n1,234\n800", /line 2: .* ambiguous: write 1234 .* or 1\.234/],
    ["", /there are no prices/],
    ["commit,minutes\n", /no price/],
    ["PK\x03\x04\0\0", /not text/],
  ])("%j", async (text, message) => {
    await expect(read(text)).rejects.toThrow(message);
  });

  test("a column that is not there, or is there twice", async () => {
    await expect(read(TABLE, "hours")).rejects.toThrow(/only "commit", "minutes"/);
    await expect(read("a,1\nb,2\nc,3", "b")).rejects.toThrow(/no column "b", only column 1/);
    await expect(read("x,X\n1,2", "x")).rejects.toThrow(/two columns/);
  });
});

describe("an encoding with no mark", () => {
  const POLISH = Buffer.from("job,ms\n\xa3\xf3d\x9f,5\nb,9", "latin1");
  const load = (bytes, flags) => loadPrices({ prices: save("prices.csv", bytes), ...flags });

  test.each([
    ["windows-1250", POLISH, "Łódź"],
    ["GBK", Buffer.from("job,ms\n\xb2\xe2\xca\xd4,5\nb,9", "latin1"), "测试"],
    ["utf-16le", utf16("job,ms\nCafé,5\nb,9"), "Café"],
    ["latin1", Buffer.from("job,ms\na,\x805\nb,\x809", "latin1"), "a"],
  ])("%s must be given", async (encoding, bytes, label) => {
    await expect(load(bytes)).rejects.toThrow(/Give --encoding NAME/);
    expect(await load(bytes, { encoding })).toMatchObject({ prices: [5, 9], labels: [label, "b"] });
  });

  test("is not needed for cells that are not used", async () => {
    const bytes = Buffer.from("who,sha,dur\xe9e\nRen\xe9,77ab,5\nZo\xeb,0c1d,9", "latin1");
    expect(await load(bytes)).toMatchObject({ prices: [5, 9], labels: ["77ab", "0c1d"] });
    expect((await load(POLISH, { labels: false })).prices).toEqual([5, 9]);
  });

  test("must be one that is known", async () => {
    await expect(load(POLISH, { encoding: "ansi" })).rejects.toThrow(/"ansi" is no encoding/);
  });
});

describe("size", () => {
  test("a million rows, in a small heap", () => {
    const rows = Array.from({ length: 1e6 }, (_, k) => `build ${k},${k + 1}\n`).join("");
    const path = save("large.csv", `Nightly builds\nbuild,minutes\n${rows}`);
    expect(hilo(["--prices", path], "", ["--max-old-space-size=300"]).stdout).toBe("15787026\n");
  });

  test.each(["\r\n", ","])("too many prices, parted by %j, are refused in a small heap", (gap) => {
    const path = save("long.csv", `7${gap}`.repeat(1e7 + 1));
    const { stderr, status } = hilo(["--prices", path], "", ["--max-old-space-size=128"]);
    expect([stderr, status]).toEqual([expect.stringMatching(/10000000 prices at most/), 2]);
  });

  test("as many prices as the limit allows are let in", () => {
    const text = `# 1 comment\nminutes\n${"7\n".repeat(1e7)}`;
    expect(normalize(text).length).toBe(text.length);
  });

  test("a file past the limit is refused unread", async () => {
    const path = save("huge.csv", "");
    truncateSync(path, 128 * 2 ** 20 + 1);
    await expect(loadPrices({ prices: path })).rejects.toThrow(/128 MiB at most/);
  });
});
