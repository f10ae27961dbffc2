// Whether old answers fit a changed list: in a log that holds the marks of its labels, and in an
// older one that does not.

import { readFileSync, writeFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Log } from "../../src/cli/log/index.js";
import { listGame } from "../../src/tools/model/labelled.js";
import { scratch } from "../support/hilo.js";

const { save } = scratch();

/** Each list is a string of one-letter labels, with "." for none. */
const labelsOf = (list) => list && [...list].map((label) => label.replace(".", ""));

function inLog(before, after, guesses, isOlder = false) {
  const loaded = (list, price) => {
    const file = { prices: Array(6).fill(price), labels: labelsOf(list), labelChoices: () => [] };
    return { ...listGame(file, { rules: "threshold", objective: "worst" }), file };
  };
  const path = save("fit.log", "");
  const log = new Log(path, loaded(before, 1));
  for (const guess of guesses) log.record(guess, "pass");
  if (isOlder) writeFileSync(path, readFileSync(path, "utf8").replace(/^#.*\n/gm, ""));
  try {
    return new Log(path, loaded(after, 2)).entries[0].isInDoubt ? "doubted" : "kept";
  } catch (error) {
    expect(error.message).toContain("the log of another game");
    return "refused";
  }
}

// In each case the prices have changed, and the one answer is about the third row.
test.each([
  ["only prices", "abcdef", "abcdef", "kept", "doubted"],
  ["two rows cross the answer", "abcdef", "aecdbf", "refused", "doubted"],
  ["two rows swap on one side", "abcdef", "abcedf", "refused", "doubted"],
  ["the answered row moves", "abcdef", "acbdef", "refused", "refused"],
  ["the answered row is renamed", "abcdef", "abXdef", "refused", "refused"],
  ["another row is renamed", "abcdef", "Xbcdef", "doubted", "doubted"],
  ["one is renamed, and two cross", "abcdef", "Xecdbf", "doubted", "doubted"],
  ["rows that could cross unseen", "awcdwf", "awcdwf", "doubted", "doubted"],
  ["labels that repeat cross", "wwcxxf", "wxcwxf", "refused", "doubted"],
  ["the answered label repeats", "abcdec", "abcdec", "refused", "refused"],
  ["the answered row has no label", "ab.def", "ab.def", "refused", "refused"],
  ["labels are dropped", "abcdef", undefined, "refused", "refused"],
  ["labels are added", undefined, "abcdef", "refused", "refused"],
  ["there are no labels", undefined, undefined, "refused", "refused"],
])("%s: %s to %s", (_, before, after, log, olderLog) => {
  expect({
    log: inLog(before, after, [3]),
    olderLog: inLog(before, after, [3], true),
  }).toEqual({ log, olderLog });
});

test("answers are never kept in silence where a row has crossed one", () => {
  const row = fc.integer({ min: 0, max: 5 });
  const labels = fc.array(fc.constantFrom(..."abcdefghijkl"), { minLength: 6, maxLength: 6 });
  fc.assert(
    fc.property(labels, row, row, row, (before, answered, i, j) => {
      const after = before.with(i, before[j]).with(j, before[i]);
      fc.pre(Math.min(i, j) <= answered && answered < Math.max(i, j));
      expect(inLog(before.join(""), after.join(""), [answered + 1])).not.toBe("kept");
    }),
  );
});
