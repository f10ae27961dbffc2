// What a visitor types, pastes, opens or drops.

import { expect, test } from "vitest";
import {
  expectCost,
  expectShown,
  expectText,
  listAddress,
  openFile,
  press,
  solveN,
  solvePrices,
  visit,
} from "./page.js";

const COMMITS = "commit\tminutes\na1f3\t8\nb27c\t24\nc9d0\t12\nd4e8\t6\n";

test("reads pasted prices as the command does, and speaks in their labels", async () => {
  const page = await visit("?rules=threshold");
  for (const text of ["8, 24, 12, 6", "[8,24,12,6]", "minutes\n8\n24\n12\n6", COMMITS]) {
    await solvePrices(page, text);
    await expectCost(page, "42");
  }
  await expectText(page, "#summary", /^Read 4 prices from "minutes", .*labelled by "commit"/);
  await expectText(page, "#question", "Does “b27c” pass?");
  await expectText(page, "#tree", /^b27c\sof a1f3 to d4e8\sprice 24\sat most 42\sfail\sa1f3/);
});

test("names a blank cell", async () => {
  const page = await visit(listAddress("minutes\n8\n\n12\n6"));
  await expectText(page, "#remarks", /^Line 3: .*(blank|empty)/);
  await solvePrices(page, COMMITS.replace("24", ""));
  await expectText(page, "#remarks", /^Line 3: .*empty/);
  await expectShown(page, "#cost", []);
});

test("offers a choice where there is doubt, and forgets it with the table", async () => {
  const page = await visit(listAddress("name,a,b\nx,3,9\ny,7,2\nz,1,5"));
  await press(page, "Take the prices from b");
  await expectCost(page, "2");
  await expectCost(await visit(page.url()), "2");
  await solvePrices(page, "commit,2024\na1f3,8\nb27c,24");
  expect(await page.getByLabel("Price column").inputValue()).toBe("");
  await press(page, "It is a header");
  await expectCost(page, "8");
});

test("reads a chosen file and a dropped one", async () => {
  const page = await visit("?rules=threshold");
  await openFile(page, Buffer.from(`\ufeff${COMMITS.replaceAll("\n", "\r\n")}`, "utf16le"));
  await expectCost(page, "42");
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["1m\n30s\n"], "times.txt"));
    return transfer;
  });
  await page.dispatchEvent("h1", "drop", { dataTransfer });
  await expectCost(page, "90 seconds");
});

test("takes likelihoods and the order from the settings", async () => {
  const table = "commit,minutes,odds\nc,1,0\nb,1,0\na,1,5";
  const page = await visit(listAddress(table, { objective: "average", weights: "odds" }));
  await expectCost(page, "0");
  await page.getByLabel("Order").selectOption("Newest first");
  await expectText(page, "#invitation", /from a to c/);
  await expectShown(page, "#guess", ["a"]);
  await page.goto(new URL(listAddress("c,1,0\nb,1,0", { weights: "3" }), page.url()).href);
  await expectText(page, "#remarks", "The likelihoods are all 0.");
});

test("names bad input in its own words, keeps it as text, and then works again", async () => {
  const markup = "<img src=x onerror=alert(1)>";
  const page = await visit(`?n=${encodeURIComponent(markup)}`);
  await expectText(page, "#remarks", /^"<img src=x onerror=alert\(1\)>" is not a whole number/);
  await solveN(page, "1e101");
  await expectText(page, "#remarks", /too large/);
  await page.getByLabel("The average").check();
  await solveN(page, "1e9");
  await expectText(page, "#game-note", /^This game is too large for the best average\. Choose/);
  await page.getByLabel("The worst case").check();
  await solvePrices(page, "9e15 9e15 9e15 9e15");
  await expectText(page, "#game-note", /^These prices add up to more than/);
  await solvePrices(page, "1 9e15 1 9e15 1 9e15 1"); // only bisection pays too much
  await expectText(page, "#picture-note", /^Some payments are too large/);
  await solvePrices(page, `name\tprice\n${markup}\t0.1\nb\t0.2`);
  await expectShown(page, "#guess", [markup]);
  await expectText(page, "#game-note", "");
  expect(await page.locator("img").count()).toBe(0);
});
