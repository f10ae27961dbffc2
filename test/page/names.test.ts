// Each name on the page, however short, is that of one row.

import { expect, test } from "vitest";
import { expectShown, expectText, listAddress, press, settled, visit } from "./page.js";

const axisOf = (page) =>
  page.locator("#paid [aria-label='x-axis tick label'] text").allTextContents();

test("shows the row beside a label that is a number, and copies what it shows", async () => {
  const table = "linux,mac\n7,6\n12,5\n4,9\n9,4\n15,7\n3,35\n11,8\n6,5\n2,28\n8,6\n5,22\n10,7";
  const settings = { column: "mac", label: "linux", rules: "threshold" };
  const page = await visit(listAddress(table, settings));
  await expectShown(page, "#guess, #question", ["11 (row 7)", "Does “11” (row 7) pass?"]);
  await expectText(page, "#tree", /^11 \(row 7\)\sof 7 \(row 1\) to 10 \(row 12\)/);
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await press(page, "Copy the first guess");
  await expectText(page, "#copy-note", "Copied the guess.");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("11 (row 7)");
});

test("says a row's number once, where it is the label too", async () => {
  const page = await visit(listAddress("id,cost\n1,5\n2,5\n3,5", { label: "id", column: "cost" }));
  await expectShown(page, "#guess", ["2"]);
});

test("tells labels that are cut short apart by their two ends", async () => {
  const rows = ["api", "web"].flatMap((folder) =>
    ["eslint", "typescript"].map(
      (name) => `Bump ${name} from 8.56.0 to 8.57.0 in /packages/${folder},5`,
    ),
  );
  const page = await visit(listAddress(["subject,minutes", ...rows].join("\n")));
  await settled(page);
  await expectText(page, "#tree", /\sof Bump esli…ages\/api to Bump type…ages\/web\s/);
  const ends = ["e…s/api", "t…s/api", "e…s/web", "t…s/web"];
  expect(await axisOf(page)).toEqual(ends.map((end) => `Bump ${end}`));
});

test("writes out the ends of a range that differ only in their middle digits", async () => {
  const [from, to] = [10n ** 20n, 10n ** 20n + 10n ** 6n];
  const page = await visit(`?n=${from}..${to}`);
  const span = `${from.toLocaleString("en")} to ${to.toLocaleString("en")}`;
  await expectText(page, "#invitation", new RegExp(span));
});

test("shows the row where labels that are cut short would be alike", async () => {
  const rows = ["api", "web"].flatMap((folder) =>
    ["8.55", "8.56"].map((from) => `Bump eslint from ${from}.0 to 8.57.0 in /packages/${folder},5`),
  );
  const page = await visit(listAddress(["subject,minutes", ...rows].join("\n")));
  await settled(page);
  await expectText(page, "#tree", /\sof Bump \S+api \(row 1\) to Bump \S+web \(row 4\)/);
  const ends = ["api(row 1)", "api(row 2)", "web(row 3)", "web(row 4)"];
  expect(await axisOf(page)).toEqual(ends.map((end) => `Bump e…s/${end}`));
});
