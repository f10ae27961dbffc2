// A label names one row.

import { expect, test } from "vitest";
import { hilo } from "../support/hilo.js";
import { read } from "./read.js";

test.each([
  ["who,sha,ms\nkim,77ab,5\nlee,0c1d,9", "77ab 0c1d"],
  ["note,ms,x\nfirst,5,77ab\nsecond,9,0c1d", "77ab 0c1d"],
  ["ticket,sha,ms\n31,77ab,5\n8,0c1d,9", "77ab 0c1d"],
  ["parent_sha,sha,ms\ne94f,77ab,5\n77ab,0c1d,9", "77ab 0c1d"],
  ["who,version,ms\nkim,3.9,5\nlee,3.10,9", "3.9 3.10"],
  ["who,name,ms\nkim,lint,5\nlee,test,9", "lint test"],
  ["sha,test,ms\n77ab,lint,5\n77ab,docs,9", "lint docs"],
  ["who,run_id,ms\nkim,31,5\nlee,8,9\nkim,56,7", "31 8 56"],
  ["merge request,ms\n2,5\n7,9", "2 7"],
  ["why,who,ms\nslow,kim,5\n,lee,9\n,kim,7", "kim lee kim"],
])("the labels of %j", (text, labels) => {
  expect(read(text).labels).toEqual(labels.split(" "));
  expect(read(text, { column: "ms" }).labels).toEqual(labels.split(" "));
});

test("a column that was offered as the prices names no rows unasked", () => {
  const text = "linux,mac\n7,6\n12,5";
  expect(read(text, { column: "mac" })).toEqual({ prices: [6, 5] });
  expect(read(text, { column: "mac", label: "linux" }).labels).toEqual(["7", "12"]);
});

test("a person sees the row, and the test gets the label", () => {
  const text = "subject,ms\nstart,5\nagain,9\nagain,7\n";
  const script = "console.log('got', process.argv[1], process.env.HILO_GUESS); process.exit(1)";
  const args = ["run", "--prices", "-", "--", process.execPath, "-e", script, "{}"];
  const { stdout } = hilo(args, text);
  expect(stdout).toMatch(/Guess again \(row 2\).*\ngot again again\n/);
  expect(hilo("tree --prices - --format json", text).stdout).toContain('"label":"again"');
});
