import { runInNewContext } from "node:vm";
import fc from "fast-check";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { InputError } from "../../src/tools/errors.js";
import { readPrices } from "../../src/tools/reader/index.js";

const HEADER = ["commit", "minutes"];
const toRecord = ([commit, minutes]) => ({ commit, minutes });
const linesOf = (rows, write) => rows.map(write).join("\n");
const delimited = (delimiter) => (rows) => Papa.unparse([HEADER, ...rows], { delimiter });

const FORMATS = {
  commas: delimited(","),
  semicolons: delimited(";"),
  tabs: delimited("\t"),
  bars: delimited("|"),
  comments: (rows) => linesOf([HEADER, ...rows], (row) => `# in 2024, 7\n${row}`),
  dataFrame: (rows) => `,${HEADER}\n${linesOf(rows, (row, i) => `${i},${row}`)}`,
  durations: (rows) => linesOf([HEADER, ...rows], ([a, b], i) => `${a},${i ? `PT${b}S` : "took"}`),
  records: (rows) => JSON.stringify(rows.map(toRecord)),
  underKey: (rows) => JSON.stringify({ count: rows.length, runs: rows.map(toRecord) }, null, 1),
  jsonLines: (rows) => linesOf(rows, (row) => JSON.stringify(toRecord(row))),
  markdown: (rows) => linesOf([HEADER, ["---", "--:"], ...rows], (row) => `| ${row.join(" | ")} |`),
  aligned: (rows) => linesOf([HEADER, ...rows], ([label, price]) => label.padEnd(20) + price),
  spaces: (rows) => linesOf([HEADER, ...rows], (row) => row.join(" ")),
};

const label = fc.stringMatching(/^[a-f][0-9a-f]{3,6}( (fix|café)){0,2}$/);
const price = fc.nat(1e6).map((cents) => cents / 100);

test.each(Object.entries(FORMATS))("a table reads the same as %s", (_, write) => {
  const table = fc.uniqueArray(fc.tuple(label, price), { minLength: 2, selector: ([a]) => a });
  fc.assert(
    fc.property(table, (rows) => {
      const { prices, labels } = readPrices(write(rows));
      expect(labels.map((label, i) => [label, prices[i]])).toEqual(rows);
    }),
  );
});

const madeOf = (pieces, maxLength) =>
  fc.string({ unit: fc.constantFrom(...pieces), maxLength, size: "max" });

test("the cells of valid CSV are those that Papa Parse gives", () => {
  const cell = madeOf(['"', ",", " ", "\n", "# ", "x", ', "'], 8).map((text) => `a${text}z`);
  fc.assert(
    fc.property(fc.array(cell, { minLength: 1 }), (cells) => {
      const text = Papa.unparse([HEADER, ...cells.map((cell) => [cell, 5])], { newline: "\n" });
      const expected = Papa.parse(text, { delimiter: "," }).data.slice(1);
      expect(readPrices(text, { label: "commit" }).labels).toEqual(expected.map(([cell]) => cell));
    }),
  );
});

describe("notes full of separators and quotes change nothing", () => {
  const pieces = [...',,;;\t|"" \n', ", ", "; ", "# ", "ok", "timed out", "2", "30s", "1,5", "---"];
  const row = fc.record({ commit: label, minutes: price, note: madeOf(pieces, 6) });
  const table = fc.uniqueArray(row, { minLength: 2, selector: ({ commit }) => commit });
  const orders = ["commit minutes note", "minutes commit note", "commit note minutes"];
  const options = fc.record({
    columns: fc.constantFrom(...orders.map((order) => order.split(" "))),
    newline: fc.constantFrom("\n", "\r\n"),
    quotes: fc.boolean(),
  });

  test.each([",", ";", "\t", "|"])("between %j", (delimiter) => {
    const property = fc.property(table, options, (rows, options) => {
      const text = Papa.unparse(rows, { delimiter, ...options });
      const { prices, labels } = readPrices(text, { column: "minutes" });
      expect(prices).toEqual(rows.map(({ minutes }) => minutes));
      expect(labels).toEqual(rows.map(({ commit }) => commit));
    });
    fc.assert(property, { numRuns: 300 });
  });
});

function tryToRead(text, settings) {
  try {
    return readPrices(text, settings);
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

test("any text gives prices or an input error", () => {
  const pieces = [
    ...'\n\n\n,,;\t|  "#[]{}:.-0128',
    "24",
    "8m",
    "---",
    "a1",
    "time",
    "Total",
    '"a":',
  ];
  const column = fc.constantFrom(undefined, undefined, undefined, "1", "2", "time", "");
  const header = fc.constantFrom(undefined, true, false);
  const settings = fc.oneof(
    fc.constant({}),
    fc.record({ column, label: column, weights: column, header }),
  );
  fc.assert(
    fc.property(
      fc.oneof(madeOf(pieces, 8), madeOf(pieces, 30), fc.json()),
      settings,
      (text, settings) => {
        const list = tryToRead(text, settings);
        if (list instanceof InputError) return !/undefined|NaN/.test(list.message);
        const { prices, labels = prices, weights = prices } = list;
        const arePrices = [...prices, ...weights].every((price) => price >= 0 && price < Infinity);
        return arePrices && prices.length > 0 && labels.length === prices.length;
      },
    ),
    { numRuns: 5000 },
  );
});

// Linear work takes a fraction of a second here, and quadratic work minutes. A test's own
// time limit cannot stop a pattern that is being matched, but that of `vm` can.
const RUNS = [...' \n,"1-|#[P', '""', "1 ", "1,000", "a ", "]\n"];
test.each(RUNS)("a long run of %j is read in linear time", { timeout: 115_000 }, (piece) => {
  const run = piece.repeat(300_000 / piece.length);
  const texts = [`${run}x`, `a,1\n${run}x,2`, `1,${run}1\n2,3`, `a 1\nb${run}x 2`, `[${run}x`];
  for (const text of texts) {
    const result = runInNewContext("read()", { read: () => tryToRead(text) }, { timeout: 15_000 });
    expect(result instanceof InputError || result.prices.length > 0).toBe(true);
  }
});

test("a line too long for a pattern's stack is an input error", () => {
  expect(tryToRead(`${"-".repeat(6e6)}x`)).toBeInstanceOf(InputError);
});
