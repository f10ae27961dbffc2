// The page, built once for a test file, and the ways in which a visitor uses it.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build, preview } from "vite";
import { afterAll, expect } from "vitest";
import { open } from "../support/browser.js";

export { expectText } from "../support/browser.js";

export const outDir = mkdtempSync(join(tmpdir(), "hilo-page-"));
const config = { root: "demo", logLevel: "error", build: { outDir, emptyOutDir: true } };
await build(config);
const server = await preview({ ...config, preview: { port: 0 } });
afterAll(async () => {
  await server.close();
  rmSync(outDir, { recursive: true });
});

const home = server.resolvedUrls.local[0];

export async function visit(address = "", options = {}) {
  const page = await open(new URL(address, home).href, options);
  page.setDefaultTimeout(60_000);
  return page;
}

export const listAddress = (prices, rest = {}) => `#${new URLSearchParams({ prices, ...rest })}`;

/** By keyboard, since a button may move from under a click as the panels arrive. */
export const press = (page, name) =>
  page.getByRole("button", { name, exact: true, disabled: false }).press("Enter");

export async function solveN(page, n) {
  await page.locator("#n").fill(n);
  await page.keyboard.press("Enter");
}

export async function solvePrices(page, text) {
  await page.getByLabel("My own prices").check();
  await page.locator("#prices").fill(text);
  await press(page, "Solve");
}

export async function openFile(page, contents) {
  const file = { name: "prices.csv", mimeType: "text/csv", buffer: Buffer.from(contents) };
  await page.locator("#file").setInputFiles(file);
}

/** Waits until these are the texts that can be seen: a hidden one does not count. */
export function expectShown(page, selector, texts) {
  const read = () => page.locator(selector).filter({ visible: true }).allInnerTexts();
  return expect.poll(read, { timeout: 60_000 }).toEqual(texts);
}

export const expectCost = (page, cost) => expectShown(page, "#cost", [cost]);

/** Waits until the page has drawn all that it will. */
export async function settled(page) {
  await page.locator("#totals").waitFor();
  await page.locator("#busy[hidden]").waitFor({ state: "attached" });
}

/** Whether the focus is on an element that is wholly on the screen, and in its scrolling frame. */
export function focusIsInView(page) {
  return page.evaluate(() => {
    const focus = document.activeElement;
    const box = focus.getBoundingClientRect();
    const frame = (focus.closest("#tree") ?? document.body).getBoundingClientRect();
    const across = box.left >= frame.left - 1 && box.right <= frame.right + 1;
    return focus !== document.body && across && box.top >= 0 && box.bottom <= innerHeight;
  });
}
