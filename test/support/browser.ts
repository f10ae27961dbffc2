// A Chromium that lasts as long as the test file.

import { chromium } from "playwright";
import { afterAll, expect, onTestFinished } from "vitest";
import { findChromium } from "../../scripts/chromium.js";

const browser = await chromium.launch({ executablePath: findChromium() });
afterAll(() => browser.close());

export const PATIENCE = { timeout: 60_000 };

/** Opens a page for one test, which fails if the page throws. */
export async function open(url, options = {}) {
  const page = await browser.newPage(options);
  onTestFinished(() => page.close());
  return load(page, url);
}

let shared = null;

/** As `open`, but in a tab that the file's tests share, which takes half the time. */
export async function openShared(url, options = {}) {
  const { viewport = { width: 1280, height: 720 }, colorScheme = "light" } = options;
  shared ??= await browser.newPage();
  await shared.setViewportSize(viewport);
  await shared.emulateMedia({ colorScheme });
  onTestFinished(async () => {
    await shared.unrouteAll({ behavior: "ignoreErrors" });
    await shared.evaluate(emptyStorage);
    await shared.goto("about:blank");
  });
  return load(shared, url);
}

/** For good, so that nothing that the page still does reaches the next test. */
function emptyStorage() {
  Storage.prototype.setItem = () => {};
  sessionStorage.clear();
}

async function load(page, url) {
  page.setDefaultTimeout(PATIENCE.timeout);
  const errors = [];
  const note = (error) => errors.push(error.message);
  page.on("pageerror", note);
  onTestFinished(() => {
    page.off("pageerror", note);
    expect(errors).toEqual([]);
  });
  await page.goto(url);
  return page;
}

export function expectText(page, selector, text) {
  const read = () => page.locator(selector).innerText();
  return expect.poll(read, PATIENCE)[text instanceof RegExp ? "toMatch" : "toBe"](text);
}
