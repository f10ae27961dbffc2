// The form, the address and the panels always show one and the same game.

import { expect, test } from "vitest";
import {
  expectCost,
  expectShown,
  expectText,
  go,
  listAddress,
  openFile,
  press,
  settled,
  solveN,
  solvePrices,
  visit,
  visitAnew,
} from "./page.js";

const PANELS = "#cost, #totals, #question, #tree, #summary";

test("opens the addresses of the first release", async () => {
  const page = await visit("?n=2000");
  await expectCost(page, "15,420");
  await go(page, "?n=4&rules=threshold");
  await expectCost(page, "7");
  expect(await page.getByLabel("Pass or fail").isChecked()).toBe(true);
  await solveN(page, "1 000");
  await expectText(page, "#invitation", /from 1 to 1,000,/);
});

test("opens the addresses of the second release, and the play that it kept", async () => {
  const page = await visit("?n=50..80&rules=threshold&objective=average");
  await expectCost(page, "325");
  const prices = "7%2Cd%2C1%2C6%0A7%2Cc%2C5%2C12%0A7%2Cb%2C1%2C24%0A7%2Ca%2C1%2C8";
  const settings = "column=4&label=2&weights=3&header=no&reverse=yes";
  await go(page, `#prices=${prices}&rules=threshold&objective=average&${settings}`);
  await expectCost(page, "32.2");
  await expectText(page, "#invitation", /from a to d/);

  await page.evaluate(() => {
    const settings = { column: "", label: "", weights: "", header: "", reverse: "" };
    const game = { kind: "range", n: "100", prices: "", rules: "threshold", objective: "worst" };
    // After two skips, that release chose other guesses.
    const moves = [
      [85n, "skip"],
      [84n, "skip"],
      [83n, "pass"],
    ].map(([guess, answer]) => ({ guess, answer }));
    history.replaceState({ setup: { ...game, ...settings }, moves }, "", "?n=100&rules=threshold");
  });
  await page.reload();
  await expectShown(page, "#trail li", [
    "85 skip, paid 85",
    "84 skip, paid 84",
    "83 pass, paid 83",
  ]);
  await expectShown(page, "#reminder, #edit-note:not(:empty)", []);
});

test("opens the answers that the second release kept in a list at which the reader now stops", async () => {
  const rows = [9, 8, 7, 6, 5].map((day) => `c${day},2024-03-0${day},${day}`);
  const prices = ["commit,date,minutes", ...rows].join("\n");
  const page = await visit();
  await page.evaluate((prices) => {
    const playOf = (rules, guess, answer) => ({
      setup: { kind: "list", prices, rules },
      moves: [{ guess, answer }],
    });
    const earlier = playOf("guess", 4n, "lower");
    history.replaceState({ ...playOf("threshold", 2n, "fail"), earlier }, "");
  }, prices);
  await page.reload();
  await expectShown(page, "#trail li", ["c8 fail, paid 8 minutes"]);
  await page.getByLabel("Lower or higher").check();
  await expectShown(page, "#trail li", ["c6 lower, paid 6 minutes"]);
});

test("walks Back and Forward through ranges and a list, and reloads each", async () => {
  const page = await visit("?n=100");
  await solveN(page, "200");
  await press(page, "Solve"); // the same game makes no second entry
  await page.getByLabel("My own prices").check();
  await solvePrices(page, "5, 1, 9, 3, 7");
  await page.getByLabel("Pass or fail").check();

  const games = [
    ["#n", "100", "400"],
    ["#n", "200", "952"],
    ["#prices", /^commit, minutes/, "21 minutes"],
    ["#prices", "5, 1, 9, 3, 7", "4"],
    ["#prices", "5, 1, 9, 3, 7", "13"],
  ];
  const expectGame = async ([field, text, cost]) => {
    await expectCost(page, cost);
    expect(await page.locator(field).filter({ visible: true }).inputValue()).toMatch(text);
  };
  for (const game of games.slice(0, -1).reverse()) {
    await page.goBack();
    await expectGame(game);
  }
  for (const game of games.slice(1)) {
    await page.goForward();
    await page.reload();
    await expectGame(game);
  }
});

test("keeps a list and its play over a visit elsewhere, and shares the list", async () => {
  const page = await visit("?rules=threshold");
  await solvePrices(page, "5, 1, 9, 3, 7");
  await settled(page);
  await press(page, "Pass");
  await expectText(page, "#question", "Does row 5 pass?");
  await page.locator("#prices").fill("never solved");
  await page.goto("about:blank");
  await page.goBack();
  await expectCost(page, "13");
  await expectText(page, "#question", "Does row 5 pass?");
  expect(await page.locator("#prices").inputValue()).toBe("5, 1, 9, 3, 7");

  const tab = await visitAnew(page.url());
  await expectCost(tab, "13");
  await expectText(tab, "#question", "Does row 4 pass?");
  await tab.evaluate((hash) => location.assign(hash), listAddress("5 7"));
  await expectCost(tab, "5");
});

test("keeps a list that is too long for an address, and says that it cannot be shared", async () => {
  const page = await visit();
  await openFile(page, "1\n".repeat(12_000));
  await expectCost(page, "13");
  await page.reload();
  await expectCost(page, "13");
  await expectText(page, "#address-note", /cannot be shared/);
  await page.getByLabel("Pass or fail").check();
  await expectCost(page, "14");
  expect(page.url().length).toBeLessThan(100);

  const tab = await visitAnew(page.url());
  await press(page, "Clear");
  await press(page, "Solve");
  await expectText(page, "#remarks", /^Type or paste some prices/);
  await expectText(page, "#address-note", "");

  await tab.reload();
  await expectText(tab, "#address-note", /holds no prices: its list was too long to share/);
  await expectText(tab, "#remarks", /^Type or paste some prices/);
  await expectShown(tab, "#cost", []);
  await openFile(tab, `${"a".repeat(500)},1\n`.repeat(10_000));
  await expectText(tab, "#address-note", /too long to share or to keep/);
});

test("puts every panel away while the form says something else", async () => {
  const page = await visit(listAddress("minutes\n5\n7"));
  const edit = async (field, text) => {
    await settled(page);
    const before = await field.inputValue();
    await field.fill(text);
    await expectShown(page, PANELS, []);
    await expectText(page, "#edit-note", /^The game has changed/);
    await field.fill(before);
    await page.locator("#cost").waitFor();
    await expectText(page, "#edit-note", "");
  };
  await edit(page.locator("#prices"), "5 8");
  await page.getByText("How to read the table").click();
  await edit(page.getByLabel("Price column", { exact: true }), "2");
  await page.getByLabel("Guess k costs k").check();
  await edit(page.locator("#n"), "11");
});
