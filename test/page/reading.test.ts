// What a visitor types, pastes, opens or drops.

import { expect, test } from "vitest";
import {
  expectCost,
  expectShown,
  expectText,
  go,
  listAddress,
  openFile,
  paste,
  press,
  solveN,
  solvePrices,
  tableOf,
  visit,
} from "./page.js";

const COMMITS = "commit\tminutes\na1f3\t8\nb27c\t24\nc9d0\t12\nd4e8\t6\n";

test("reads pasted prices as the command does, and speaks in their labels", async () => {
  const page = await visit("?rules=threshold");
  for (const text of ["8, 24, 12, 6", "[8,24,12,6]", "minutes\n8\n24\n12\n6", COMMITS]) {
    await solvePrices(page, text);
    await expectCost(page, text.includes("minutes") ? "42 minutes" : "42");
  }
  await expectText(page, "#summary", /^Read 4 prices from "minutes", .*labelled by "commit"/);
  await expectText(page, "#question", "Does “b27c” pass?");
  await expectText(
    page,
    "#tree",
    /^b27c\sof a1f3 to d4e8\sprice 24 minutes\sat most 42 minutes\sfail\sa1f3/,
  );
});

test("names a blank cell", async () => {
  const page = await visit(listAddress("minutes\n8\n\n12\n6"));
  await expectText(page, "#remarks", /^Line 3: .*(blank|empty)/);
  await solvePrices(page, COMMITS.replace("24", ""));
  await expectText(page, "#remarks", /^Line 3: .*empty/);
  await expectShown(page, "#cost", []);
});

test("offers a choice where there is doubt", async () => {
  const page = await visit(listAddress("name,a,b\nx,3,9\ny,7,2\nz,1,5"));
  await press(page, "Take the prices from b");
  await expectCost(page, "2");
  expect(page.url()).toMatch(/&column=b$/);
  await press(page, "Reset them");
  await solvePrices(page, "commit,2024\na1f3,8\nb27c,24");
  await press(page, "It is a header");
  await expectCost(page, "8");
});

test("offers to turn the list of an old address round, and points to that from the answer", async () => {
  const rows = [9, 8, 7, 6, 5].map((day) => `c${day},2024-03-0${day},${day}`);
  const page = await visit(listAddress(["commit,date,minutes", ...rows].join("\n")));
  await expectShown(page, "#doubt", [expect.stringContaining("warning in the form")]);
  await press(page, "Read it as newest first");
  await expectText(page, "#invitation", /from c5 to c9/);
  await expectShown(page, "#doubt", []);
});

test("keeps the settings over a paste and an opened file, and says so", async () => {
  const table = (...names) => ["commit,a,b", ...names.map((name) => `${name},3,4`)].join("\n");
  const page = await visit(listAddress(table("y", "x"), { reverse: "yes", column: "b" }));
  const reminder = "Your settings apply: Price column “b”, Order “Newest first”.";
  await page.locator("#prices").selectText();
  await paste(page, table("q", "p"));
  await expectShown(page, "#given", [reminder]);
  await press(page, "Solve");
  await expectText(page, "#invitation", /from p to q/);
  await openFile(page, table("n", "m"));
  await expectText(page, "#invitation", /from m to n/);
  await expectCost(page, "4");
  await expectShown(page, "#given", [reminder]);
});

test("marks its example, which a paste replaces, and clears the box", async () => {
  const page = await visit();
  await page.getByLabel("My own prices").check();
  await expectShown(page, "#example", [expect.stringContaining("An example")]);
  await page.locator("#prices").click();
  await paste(page, "5\n7\n");
  await paste(page, "9");
  expect(await page.locator("#prices").inputValue()).toBe("5\n7\n9");
  await expectShown(page, "#example", []);
  await press(page, "Solve");
  await expectCost(page, "7");
  await press(page, "Clear");
  expect(await page.locator("#prices").inputValue()).toBe("");
  await expectShown(page, "#cost", []);
  await page.keyboard.press("ControlOrMeta+z");
  await expectCost(page, "7");
});

test("takes 30,000 lines over a selection, and does neither thing that would freeze it", async () => {
  const page = await visit(listAddress("5 7"));
  const hiding = await page
    .locator("#settings")
    .evaluate((details) => getComputedStyle(details, "::details-content").contentVisibility);
  expect(hiding).toBe("visible");
  await page.locator("#prices").selectText();
  await paste(
    page,
    tableOf(30_000, () => 1),
  );
  await expectCost(page, "14 minutes");
  expect(await page.locator("#prices").inputValue()).toBe("");
  await press(page, "Clear");
  await press(page, "Solve");
  await expectText(page, "#remarks", /^Type or paste/);
});

test("leaves the list as it is when a file holds no text", async () => {
  const page = await visit(listAddress("5 7"));
  for (const [name, type, contents] of [
    ["shot.png", "", "\x89PNG\r\n\x1a\n\0\0\0\rIHDR"],
    ["times.xlsx", "application/zip", "PK\x03\x04\x14\0\x06\0"],
    ["chart.svg", "image/svg+xml", "<svg></svg>"],
    ["none.csv", "text/csv", ""],
    ["blank.csv", "text/csv", "\xef\xbb\xbf\r\n"],
  ]) {
    await openFile(page, Buffer.from(contents, "latin1"), name, type);
    await expectText(page, "#file-note", new RegExp(`^Could not open ${name}: .*(CSV|empty)`));
    expect(await page.locator("#prices").inputValue()).toBe("5 7");
    await expectCost(page, "5");
  }
});

test("asks for a whole number from 1 up", async () => {
  const page = await visit();
  for (const n of ["", "0", "-3", "−3"]) {
    await solveN(page, n);
    await expectText(page, "#remarks", "Enter a whole number from 1 up.");
  }
  await solveN(page, "0..1");
  await expectCost(page, "0");
});

test("reads a chosen file and a dropped one", async () => {
  const page = await visit("?rules=threshold");
  await openFile(page, Buffer.from(`\ufeff${COMMITS.replaceAll("\n", "\r\n")}`, "utf16le"));
  await expectCost(page, "42 minutes");
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["1m\n30s\n"], "times.txt"));
    return transfer;
  });
  await page.dispatchEvent("h1", "drop", { dataTransfer });
  await expectCost(page, "90 seconds");
});

test.each([
  ["Central European (Windows-1250)", Buffer.from("job,ms\n\xa3\xf3d\x9f,5\nb,9", "latin1")],
  ["UTF-16LE", Buffer.from("job,ms\nŁódź,5\nb,9", "utf16le")],
])("asks for the encoding of a file in %s", async (label, bytes) => {
  const page = await visit();
  await openFile(page, bytes);
  await page.getByLabel("Its encoding is").selectOption({ label });
  await expectShown(page, "#guess", ["Łódź"]);
  await solvePrices(page, "5 7");
  await expectShown(page, "#cost, #foreign", ["5"]);
});

test("takes likelihoods and the order from the settings", async () => {
  const table = "commit,minutes,odds\nc,1,0\nb,1,0\na,1,5";
  const page = await visit(listAddress(table, { objective: "average", weights: "odds" }));
  await expectCost(page, "0 minutes");
  await page.getByText("How to read the table").click();
  await page.getByLabel("Order").selectOption("Newest first");
  await expectText(page, "#invitation", /from a to c/);
  await expectShown(page, "#guess", ["a"]);
  await go(page, listAddress("c,1,0\nb,1,0", { weights: "3" }));
  await expectText(page, "#remarks", "The likelihoods are all 0.");
});

test("names bad input in its own words, keeps it as text, and then works again", async () => {
  const markup = "<img src=x onerror=alert(1)>";
  const page = await visit(`?n=${encodeURIComponent(markup)}`);
  await expectText(page, "#remarks", /^"<img src=x onerror=alert\(1\)>" is not a whole number/);
  await solveN(page, "1e101");
  await expectText(page, "#remarks", /too large/);
  await page.getByLabel("The average").check();
  await solveN(page, "1e15");
  await expectText(page, "#game-note", /^The best average needs a range that ends by 10\^14\./);
  await page.getByLabel("The worst case").check();
  await solvePrices(page, "9e15 9e15 9e15 9e15");
  await expectText(page, "#game-note", /^These prices add up to more than/);
  await solvePrices(page, "1 9e15 1 9e15 1 9e15 1"); // only bisection pays too much
  await expectText(page, "#picture-note", /^The payments are too large/);
  await solvePrices(page, `name\tprice\n${markup}\t0.1\nb\t0.2`);
  await expectShown(page, "#guess", [markup]);
  await expectText(page, "#game-note", "");
  expect(await page.locator("img").count()).toBe(0);
});
