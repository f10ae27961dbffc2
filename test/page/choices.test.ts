// The buttons that settle a stop of the reader, and the names of its rows.

import { expect, test } from "vitest";
import {
  answerAll,
  expectCost,
  expectShown,
  expectText,
  go,
  listAddress,
  paste,
  press,
  solvePrices,
  visit,
  visitAnew,
} from "./page.js";

const THRESHOLD = { rules: "threshold" };
const SYSTEMS = "linux,mac\n3,8\n5,24\n4,12\n9,6";
const REQUESTS = "pull request,minutes\n2,8\n3,24\n5,12\n8,6";

test("a column that was offered as the prices does not name the rows unasked", async () => {
  const page = await visit(listAddress("linux,mac\n70,8\n12,24\n40,12\n90,6", THRESHOLD));
  await press(page, "Take the prices from mac");
  await expectShown(page, "#cost, #guess", ["42", "row 2"]);
  await expectText(page, "#summary", /^(?!.*labelled)/);
});

test("a column that the address names lapses with its table", async () => {
  const page = await visit(listAddress(SYSTEMS, { ...THRESHOLD, column: "mac" }));
  await expectCost(page, "42");
  await page.locator("#prices").selectText();
  await paste(page, "80, 240, 120, 60");
  await press(page, "Solve");
  await expectShown(page, "#cost, #reminder", ["420"]);
});

test("a typed column that a list lacks gets buttons that do what they say", async () => {
  const page = await visit(listAddress(SYSTEMS, THRESHOLD));
  await page.getByText("How to read the table").click();
  await page.getByLabel("Price column", { exact: true }).fill("mac");
  await solvePrices(page, "8, 24, 12, 6");
  await expectShown(page, "#remarks button", ["Drop that setting"]);
  await press(page, "Drop that setting");
  await expectCost(page, "42");
});

test.each([
  ["commit,minutes\na1f3,8\nb27c,24\nTotal,51", "Take the rows as they stand", "75 minutes"],
  ["2026-03-01,24\n2026-02-27,8", "Keep this order", "32"],
  ["oak 7,5\nash 9,25", "Part the cells at spaces", "16.75"],
  ["1,5\n2,25", "Read one price a line", "3.75"],
])("%j stops until %s is pressed, and its address then opens", async (text, title, cost) => {
  const page = await visit("?rules=threshold");
  await solvePrices(page, text);
  await expectText(page, "#remarks", /^Line \d: /);
  const other = await visitAnew(page.url());
  await expectText(other, "#remarks", /^Line \d: /);
  await expectShown(other, "#cost", []);
  await press(page, title);
  await expectCost(page, cost);
  await expectShown(await visitAnew(page.url()), "#cost, #doubt", [cost]);
});

test.each([
  ["commit,minutes\na1f3,8\nb27c,24\nTotal,51", "75 minutes", "Totals and repeats “Are guesses”"],
  ["2026-03-01,24\n2026-02-27,8", "32", "Order “As it stands”"],
  ["Commit ID,2024\na1f3,8\nb27c,24", "2,032", "First row “A guess”"],
  ["f00d,x\na1f3,8\nb27c,24", "32", "First row “A header”"],
  ["sha,cpu_minutes,duration\na1f3,60,8m\nb27c,60,9m", "120 minutes", "“cpu_minutes”"],
  ["701,8s\n702,9s\n703,7s", "17 seconds", "Separator “,”"],
])("the address that release 0.2 made for %j opens its game", async (text, cost, setting) => {
  const page = await visit(listAddress(text, THRESHOLD));
  await expectCost(page, cost);
  await expectText(page, "#remarks", /^Line \d: .* opens as it did then/);
  await expectShown(page, "#given", [expect.stringContaining(setting)]);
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
  await expectText(page, "#lapse-note", /do not apply to this one/);
  expect(page.url()).not.toContain("column");

  await go(page, listAddress("8, 24, 12, 6", { ...THRESHOLD, column: "2" }));
  await expectCost(page, "24"); // as in the release
});

test("keeps any other choice while one end of the table stays", async () => {
  const page = await visit(listAddress("commit,2024\na1f3,8\nb27c,24", { v: 2 }));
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

test("looks at the rows again once the last of them is another", async () => {
  const page = await visit();
  await solvePrices(page, "commit,minutes\na1f3,8\nb27c,24\na1f3,9");
  await press(page, "Take the rows as they stand");
  await expectCost(page, "17 minutes");
  await solvePrices(page, "commit,minutes\na1f3,8\nb27c,24\nTotal,51");
  await expectText(page, "#remarks", /^Line 4: this is named a total/);
});

test("does not turn a new table round for having the header of the last", async () => {
  const dated = (...days) =>
    ["commit,date,minutes", ...days.map((day) => `c${day},2026-03-0${day},5`)].join("\n");
  const page = await visit();
  await solvePrices(page, dated(3, 2, 1));
  await press(page, "Read it as newest first");
  await expectText(page, "#invitation", /from c1 to c3/);
  await solvePrices(page, dated(4, 3, 2, 1));
  await expectText(page, "#invitation", /from c1 to c4/);
  await solvePrices(page, dated(5, 6, 7));
  await expectText(page, "#lapse-note", /do not apply to this one/);
  await expectText(page, "#invitation", /from c5 to c7/);
});

test("offers both prices of a table that has one for a pass and one for a fail", async () => {
  const page = await visit(listAddress("commit,fail minutes,pass minutes\na,30,2\nb,40,3"));
  await press(page, "Take both: pass minutes for a pass, fail minutes for a fail");
  await expectCost(page, "42 minutes");
  await expectText(page, "#account", /^Its price is 2 minutes to pass, 30 minutes to fail\./);
  await solvePrices(page, "8, 24, 12, 6");
  await expectCost(page, "42");
});
