// A Chromium that lasts as long as the test file.

import { chromium } from "playwright";
import { afterAll, expect, onTestFinished } from "vitest";
import { findChromium } from "../../scripts/chromium.js";

const browser = await chromium.launch({ executablePath: findChromium() });
afterAll(() => browser.close());

/** Opens a page for one test, which fails if the page throws. */
export async function open(url, options = {}) {
  const page = await browser.newPage(options);
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  onTestFinished(async () => {
    await page.close();
    expect(errors).toEqual([]);
  });
  await page.goto(url);
  return page;
}

export function expectText(page, selector, text) {
  const read = () => page.locator(selector).innerText();
  return expect.poll(read, { timeout: 60_000 })[text instanceof RegExp ? "toMatch" : "toBe"](text);
}
