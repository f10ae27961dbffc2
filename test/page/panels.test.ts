// The picture, the play and the tree.

import { expect, test } from "vitest";
import { solve } from "../../src/index.js";
import {
  expectCost,
  expectShown,
  expectText,
  focusIsInView,
  listAddress,
  press,
  settled,
  solveN,
  visit,
} from "./page.js";

const sharesOf = (page, kind) =>
  page
    .locator(`#columns .${kind}`)
    .evaluateAll((bars) => bars.map((bar) => Number(bar.style.getPropertyValue("--share"))));

test("draws what each secret pays, and reads it out by keyboard and by pointer", async () => {
  const page = await visit();
  await expectShown(page, "#totals tbody td", ["16", "10.7", "22", "10.1"]);
  await expectText(page, "#saving", /27.3% less in the worst case, and 5.9% more on average/);
  const secrets = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
  const bisection = [7, 5, 7, 10, 0, 13, 19, 5, 13, 22];
  expect(await sharesOf(page, "best")).toEqual(secrets.map((k) => solve(10).play(k).paid / 22));
  expect(await sharesOf(page, "plain")).toEqual(bisection.map((paid) => paid / 22));
  expect(await sharesOf(page, "price")).toEqual(secrets.map((k) => k / 10));

  await page.getByRole("slider").press("ArrowLeft");
  expect(await page.getByRole("slider").getAttribute("aria-valuetext")).toBe(
    "Secret 9, priced 9, pays 7, against 13 by bisection.",
  );
  await page.locator("#columns > div").nth(3).hover();
  await expectText(page, "#readout", "Secret 4, priced 4, pays 15, against 10 by bisection.");
});

test("draws the chosen objective, groups many secrets, and gives up on too many", async () => {
  const page = await visit("?n=1000&objective=average");
  const cost = solve({ to: 1000, objective: "average" }).cost;
  const text = cost.toLocaleString("en", { maximumFractionDigits: 1 });
  await expectCost(page, text);
  await expectShown(page, "#best-average", [text]);
  await expectText(page, "#grouping", /highest of 8 /);
  await page.getByLabel("The worst case").check();
  await solveN(page, "1e12");
  await expectShown(page, "#best-worst", ["34,725,750,935,589"]);
  await expectShown(page, "#figure", []);
});

test("plays by keyboard, with undo, and fades what is ruled out", async () => {
  const page = await visit();
  await settled(page);
  const answer = async (id, question) => {
    await page.locator(id).press("Enter");
    await expectText(page, "#question", question);
  };
  await answer("#lower", "Is it 3?");
  expect(await page.locator("#columns .out").count()).toBe(4);
  await answer("#undo", "Is it 7?");
  await answer("#higher", "Is it 9?");
  await answer("#lower", "Is it 8?");
  await answer("#lower", "Is it 8?"); // nothing lower is left
  await answer("#right", "The secret is 8.");
  await expectText(page, "#account", "Spent 16 of at most 16.");
  await expectShown(page, "#trail li", ["7 higher, paid 7", "9 lower, paid 9", "8 right, paid 0"]);
  await answer("#restart", "Is it 7?");
});

test("takes a double click, or a held key, as one answer", async () => {
  const page = await visit("?n=100");
  await settled(page);
  await page.locator("#lower").hover();
  for (const clickCount of [1, 2]) {
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
    await expectText(page, "#question", "Is it 69?");
  }
  for (let repeat = 0; repeat < 2; repeat++) {
    await page.keyboard.down("Enter");
    await expectText(page, "#question", "Is it 53?");
  }
  await settled(page);
  expect(await page.locator("#trail li").count()).toBe(2);
});

test("explains the threshold rules, marks pass and fail, and skips", async () => {
  const page = await visit(listAddress("8 24 12 6", { rules: "threshold" }));
  await settled(page);
  await expectShown(page, "#tree > ul > li > ul > li > .branch", ["fail", "pass"]);
  await expectText(page, "#account", "Its price is 24. Spent 0, at most 42 more.");
  await expectText(page, "#rules-hint", /first to fail/);
  await expectText(page, "body", /^(?!.*(?<!Lower or )higher)/is);
  await press(page, "Skip");
  await expectText(page, "#question", "Does 3 pass?");
  await press(page, "Fail");
  await press(page, "Pass");
  await expectText(page, "#question", "2 or 3 is the first to fail.");
  await expectText(page, "#account", "Spent 44, of which 24 on skips.");
});

test.each([1280, 320])(
  "unfolds the tree at %i px, and Tab keeps each step in view",
  async (width) => {
    const page = await visit("?n=10^12", { viewport: { width, height: 500 } });
    await settled(page);
    const stepOf = ({ guess }) =>
      page.getByRole("button", { name: new RegExp(`^${guess.toLocaleString("en")} `) });
    let step = solve(1e12).lower().higher();
    for (let level = 0; level < 6; level++, step = step.higher()) await stepOf(step).press("Enter");
    expect(await stepOf(step).textContent()).toContain(step.cost.toLocaleString("en"));

    await settled(page);
    await page.locator("#restart").focus();
    for (let count = 0; count < 7 + 2 * 6; count++) {
      await page.keyboard.press("Tab");
      expect(await focusIsInView(page)).toBe(true);
    }
    await stepOf(solve(1e12).lower()).click();
    expect(await page.locator(".step:visible").count()).toBe(5);
  },
);

test("fits a phone in the dark, with a 100-digit n and with long labels", async () => {
  const n = 10n ** 100n - 1n;
  const phone = { viewport: { width: 320, height: 640 }, colorScheme: "dark" };
  const page = await visit(`?n=${n}`, phone);
  const expectToFit = async () => {
    await settled(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  };
  await expectCost(page, solve(n).cost.toLocaleString("en"));
  await expectToFit();
  const rows = ["a", "b", "c"].map((letter) => `${letter.repeat(200)},5`);
  await page.goto(new URL(listAddress(rows.join("\n")), page.url()).href);
  await expectCost(page, "5");
  await expectToFit();
  const background = await page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  expect(background).toBe("rgb(20, 23, 28)");
});
