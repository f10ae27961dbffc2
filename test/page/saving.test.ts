// What outlasts a reload, and what happens where the browser will not save.

import { expect, inject, test } from "vitest";
import {
  answerAll,
  expectAnswers,
  expectCost,
  expectShown,
  expectText,
  listAddress,
  PHONE,
  press,
  settled,
  solveN,
  visit,
} from "./page.js";

/** Until `allow` is called, the history refuses as Safari's does, or in silence as Chromium's does. */
function refuse(page, byThrowing) {
  return page.evaluate((byThrowing) => {
    history.pushState = history.replaceState = () => {
      if (byThrowing) throw new DOMException("Too many calls", "SecurityError");
    };
  }, byThrowing);
}

const allow = (page) =>
  page.evaluate(() => delete history.pushState && delete history.replaceState);

test.each([true, false])(
  "goes on, and says so, where the history refuses (throws: %s)",
  async (throws) => {
    const page = await visit("?n=10");
    await answerAll(page, "Lower");
    await refuse(page, throws);
    await solveN(page, "100");
    await expectCost(page, "400");
    await expectText(page, "#address-note", /^The browser would not put this game in the address/);

    await allow(page);
    await press(page, "Solve");
    await expectShown(page, "#address-note:not(:empty)", []);
    expect(page.url()).toMatch(/n=100$/);
    await press(page, "Return to that search");
    await expectShown(page, "#trail li", ["7 lower, paid 7"]);
  },
);

test("keeps the answers while it is open where the storage is full, and says so", async () => {
  const page = await visit("?n=10");
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await answerAll(page, "Lower");
  await expectShown(page, "#unsaved", [expect.stringContaining("a reload would lose")]);
  await page.getByLabel("The average").check();
  await expectText(page, "#account", /on average/);
  await expectAnswers(page, 1);
});

test("opens at a path that starts with two slashes", async () => {
  const page = await visit(`${inject("home")}/?n=100`);
  await expectCost(page, "400");
  await solveN(page, "200");
  await expectCost(page, "952");
  expect(page.url()).toBe(`${inject("home")}/?n=200`);
});

test("keeps a list that is not yet solved over a reload, and the play behind it", async () => {
  const page = await visit(listAddress("5 7 9"));
  await answerAll(page, "Lower");
  await page.locator("#prices").fill("8 24 12 6");
  await page.reload();
  expect(await page.locator("#prices").inputValue()).toBe("8 24 12 6");
  await expectText(page, "#edit-note", /^The game has changed/);
  await expectShown(page, "#cost", []);
  await page.locator("#prices").fill("5 7 9");
  await expectAnswers(page, 1);
});

test.each([listAddress("5 7 9"), "?n=3"])(
  "keeps the play when %s is opened again",
  async (game) => {
    const page = await visit(game);
    await answerAll(page, "Lower");
    await page.goto(page.url());
    await page.reload();
    await expectAnswers(page, 1);
  },
);

test("keeps the place on the page over a reload", async () => {
  const page = await visit("?n=100", PHONE);
  await settled(page);
  await page.locator("#benchmark").evaluate((section) => section.scrollIntoView({ block: "end" }));
  const place = await page.locator("#tree").boundingBox();
  await page.route("**/*.js", (route) => setTimeout(() => route.continue(), 200)); // a slow worker
  await page.reload();
  await settled(page);
  expect(await page.locator("#tree").boundingBox()).toEqual(place);
});
