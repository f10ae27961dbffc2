// A label names one row.

import { expect, test } from "vitest";
import { readPrices } from "../../src/tools/reader/index.js";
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
