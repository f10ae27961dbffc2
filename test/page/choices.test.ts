// The buttons that settle a doubt about a table, and the names of its rows.

import { expect, test } from "vitest";
import {
  answerAll,
  expectCost,
  expectShown,
  expectText,
  go,
  listAddress,
  press,
  solvePrices,
  visit,
} from "./page.js";

const THRESHOLD = { rules: "threshold" };
const SYSTEMS = "linux,mac\n3,8\n5,24\n4,12\n9,6";
const REQUESTS = "pull request,minutes\n2,8\n3,24\n5,12\n8,6";

test("names the rows by the labels that the reader gives the command", async () => {
  const changes =
    "change,author,commit,minutes\n17,ann,a1f3,8\n42,bob,b27c,24\n58,ann,c9d0,12\n93,bob,d4e8,6";
  const page = await visit();
  for (const [table, label] of [
    [changes, "42"],
    [REQUESTS, "3"],
  ]) {
    await go(page, listAddress(table, THRESHOLD));
    await press(page, "Take the prices from minutes");
    await expectShown(page, "#guess", [`${label} (row 2)`]);
  }
});

test("calls a row a row, where its number could be taken for a label", async () => {
  // The address that the release wrote for this table.
  const page = await visit(listAddress(REQUESTS, { ...THRESHOLD, column: "2", labels: "no" }));
  await expectShown(page, "#cost, #guess, #question", ["42 minutes", "row 2", "Does row 2 pass?"]);

  const repeating = "subject,minutes\nwip,8\nwip,24\nfix,12\nwip,6";
  await go(page, listAddress(repeating, THRESHOLD));
  await expectShown(page, "#guess, #question", ["wip (row 2)", "Does “wip” (row 2) pass?"]);
  await expectText(page, "#tree", /^wip \(row 2\)\sof wip \(row 1\) to wip \(row 4\)/);
  await answerAll(page, "Fail", "Pass");
  await expectText(page, "#question", "So wip (row 2) is the first to fail.");
  await go(page, listAddress(repeating, { reverse: "yes" }));
  await expectText(page, "#invitation", /Rows are counted from the list’s end\.$/);
});

test("keeps a chosen column while the table has one of that name", async () => {
  const page = await visit(listAddress(SYSTEMS, THRESHOLD));
  await press(page, "Take the prices from mac");
  await expectCost(page, "42");
  await solvePrices(page, "mac,linux\n80,3\n240,5\n120,4\n60,9");
  await expectCost(page, "420");
  await page.reload();
  await press(page, "Clear");
  await solvePrices(page, "8, 24, 12, 6");
  await expectShown(page, "#cost, #reminder", ["42"]);
  await expectText(page, "#lapse-note", /does not apply to this one/);
  expect(page.url()).not.toContain("column");

  await go(page, listAddress("8, 24, 12, 6", { ...THRESHOLD, column: "2" }));
  await expectCost(page, "24"); // as in the release
});

test("keeps any other choice while the top row stays", async () => {
  const page = await visit(listAddress("commit,2024\na1f3,8\nb27c,24"));
  await press(page, "It is a header");
  await expectCost(page, "8");
  await solvePrices(page, "commit,2024\na1f3,7\nb27c,24");
  await expectShown(page, "#cost, #doubt", ["7"]);
  await solvePrices(page, "1\n24\n12");
  await expectText(page, "#summary", /^Read 3 prices/);

  await solvePrices(page, "Minutes\ncommit,minutes,seconds\na,4,2\nb,5,3"); // the title has that name too
  await press(page, "Take the prices from minutes");
  await expectCost(page, "4 minutes");
  await solvePrices(page, "x,3,9\ny,7,2");
  await press(page, "Take the prices from column 3");
  await expectCost(page, "2");
  await solvePrices(page, "p,4,1\nq,6,5");
  await expectText(page, "#remarks", /more than one column/i);
});

test("offers both prices of a table that has one for a pass and one for a fail", async () => {
  const page = await visit(listAddress("commit,fail minutes,pass minutes\na,30,2\nb,40,3"));
  await press(page, "Take both: pass minutes for a pass, fail minutes for a fail");
  await expectCost(page, "42 minutes");
  await expectText(page, "#account", /^Its price is 2 minutes to pass, 30 minutes to fail\./);
  await solvePrices(page, "8, 24, 12, 6");
  await expectCost(page, "42");
});
