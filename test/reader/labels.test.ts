// A label names one row.

import { expect, test } from "vitest";
import { readPrices } from "../../src/tools/reader/index.js";
import { hilo } from "../support/hilo.js";
import { read } from "./read.js";

test.each([
  ["ticket,owner,sha,took\n31,kim,77ab,5\n8,lee,0c1d,9\n56,kim,e94f,7", ["31", "8", "56"]],
  ["merge request,took\n2,5\n3,9\n7,7", ["2", "3", "7"]],
])("with the prices' column given, %j has labels of its own", (text, labels) => {
  expect(read(text, { column: "took" })).toEqual({ prices: [5, 9, 7], labels });
});

test("labels that repeat are kept as they are, with a warning that has a name", () => {
  const text = "subject,took\nagain,5\ntidy,9\nagain,7";
  const message = expect.stringMatching(/^line 4: the label "again" is also on line 2/);
  expect(readPrices(text)).toMatchObject({
    labels: ["again", "tidy", "again"],
    warnings: [{ rule: "repeated label", message }],
  });
  expect(read(text, { label: "subject" }).labels).toEqual(["again", "tidy", "again"]);
  expect(read(text, { labels: false }).labels).toBeUndefined();
});

test.each([
  ["who,ticket,ms\nkim,31,5\nlee,8,9\nkim,56,7", "31 8 56"],
  ["who,load,lines,ms\nkim,0.5,31,5\nlee,0.7,8,9\nkim,0.2,56,7", "31 8 56"],
  ["who,lines,run,ms\nkim,31,4,5\nlee,8,9,9\nkim,56,6,7", "4 9 6"],
  ["who,python,ms\nkim,3.9,5\nlee,3.10,9\nkim,3.11,7", "3.9 3.10 3.11"],
  ["state,ticket,ms\nfailed,31,5\nok,8,9\nfailed,56,7", "31 8 56"],
  ["who,what,ms\nkim,lint,5\nlee,,9\nkim,test,7", "lint  test"],
])("a column that repeats does not win in %j", (text, labels) => {
  expect(read(text, { column: "ms" }).labels).toEqual(labels.split(" "));
});

test.each([
  "who,why,ms\nkim,slow,5\nlee,,9\nkim,,7",
  "who,queue time,ms\nkim,31,5\nlee,8,9\nkim,56,7",
  "who,tries,ms\nkim,1,5\nlee,2,9\nkim,1,7",
])("rare notes, other prices and counts are no labels in %j", (text) => {
  const list = { labels: ["kim", "lee", "kim"], warnings: [{ rule: "repeated label" }] };
  expect(readPrices(text, { column: "ms" })).toMatchObject(list);
});

test("under --reverse, the warning says from where rows are counted", () => {
  const [{ message }] = readPrices("a,5\nb,9\na,7", { reverse: true }).warnings;
  expect(message).toContain("counted from the last row");
});

test("a person sees the row, and the test gets the label", () => {
  const text = "subject,ms\nstart,5\nagain,9\nagain,7\n";
  const script = "console.log('got', process.argv[1], process.env.HILO_GUESS); process.exit(1)";
  const args = ["run", "--prices", "-", "--", process.execPath, "-e", script, "{}"];
  const { stdout } = hilo(args, text);
  expect(stdout).toMatch(/Guess again \(row 2\).*\ngot again again\n/);
  expect(hilo("tree --prices - --format json", text).stdout).toContain('"label":"again"');
});
