// The tree, and where things stand on a wide screen and on a phone.

import { expect, test } from "vitest";
import { solve } from "../../src/index.js";
import { PATIENCE } from "../support/browser.js";
import {
  expectCost,
  expectText,
  focusIsInView,
  go,
  listAddress,
  PHONE,
  press,
  settled,
  visit,
} from "./page.js";

/** The numbers in the tree that do not stand on one line. */
function brokenNumbers(page) {
  return page.locator(".step > *").evaluateAll((lines) =>
    lines.flatMap(({ firstChild: text }) =>
      [...text.data.matchAll(/\d[\d,]+/g)].flatMap(({ 0: number, index }) => {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + number.length);
        return range.getClientRects().length > 1 ? number : [];
      }),
    ),
  );
}

test.each([1900, 320])(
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
    expect(await brokenNumbers(page)).toEqual([]);
    const frame = await page.locator("#tree").boundingBox();
    expect(frame.x + frame.width).toBeGreaterThan(width - 30);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    await page.locator("#higher").focus();
    for (let count = 0; count < 7 + 2 * 6; count++) {
      await page.keyboard.press("Tab");
      expect(await focusIsInView(page)).toBe(true);
    }
    await stepOf(solve(1e12).lower()).click();
    expect(await page.locator(".step:visible").count()).toBe(5);
  },
);

test("holds a clicked step still, and brings its parts into sight", async () => {
  const page = await visit("?n=1000");
  await settled(page);
  const steps = page.locator("button.step");
  // Two steps are unfolded, and the first is folded again.
  for (const [index, count] of [
    [2, 9],
    [7, 11],
    [2, 9],
  ]) {
    await steps.nth(index).evaluate((step) => step.scrollIntoView({ block: "end" }));
    const before = await steps.nth(index).boundingBox();
    await page.mouse.click(before.x + 20, before.y + 20);
    await expect.poll(() => steps.count(), PATIENCE).toBe(count);
    const bottomOf = (step) => step.parentElement.getBoundingClientRect().bottom - innerHeight;
    await expect.poll(() => steps.nth(index).evaluate(bottomOf), PATIENCE).toBeLessThan(-70);
    expect((await steps.nth(index).boundingBox()).x).toBeCloseTo(before.x, -0.5);
  }
});

test("fits a phone in the dark, with a 100-digit cost to copy and with long labels", async () => {
  const n = 10n ** 100n - 1n;
  const phone = { viewport: { width: 320, height: 640 }, colorScheme: "dark" };
  const page = await visit(`?n=${n}`, phone);
  const expectToFit = async () => {
    await settled(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  };
  await expectCost(page, solve(n).cost.toLocaleString("en"));
  await expectToFit();
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await press(page, "Copy the cost");
  await expectText(page, "#copy-note", "Copied the cost.");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(`${solve(n).cost}`);
  const rows = ["a", "b", "c"].map((letter) => `${letter.repeat(200)},5`);
  await go(page, listAddress(rows.join("\n")));
  await expectCost(page, "5");
  await expectToFit();
  const background = await page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  expect(background).toBe("rgb(20, 23, 28)");
});

test.each([
  ["a laptop", { viewport: { width: 1366, height: 650 } }],
  ["a phone", PHONE],
])("brings the answer, or what is wrong, into view on %s", async (_, options) => {
  const page = await visit(listAddress("5 7", { rules: "threshold" }), options);
  const expectInView = async (selector) => {
    const { y, height } = await page.locator(selector).boundingBox();
    expect(y).toBeGreaterThanOrEqual(0);
    expect(y + height).toBeLessThanOrEqual(options.viewport.height);
  };
  const solveFromBelow = async (text) => {
    await page.locator("#prices").fill(text);
    const block = options === PHONE ? "end" : "start";
    await page.locator("#solve").evaluate((solve, block) => solve.scrollIntoView({ block }), block);
    await page.locator("#solve").click();
  };
  await settled(page);
  await solveFromBelow("8 24 12 6");
  await expectCost(page, "42");
  await settled(page);
  await expectInView("#answer");
  await solveFromBelow("8\nsoon\n12");
  await expectText(page, "#remarks", /^Line 2/);
  await expectInView("#remarks");
});
