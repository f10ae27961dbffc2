// The ways in which a visitor uses the page, in Chromium.

import { expect, inject } from "vitest";
import { open, openShared, PATIENCE } from "../support/browser.js";

export { expectText } from "../support/browser.js";

export const PHONE = { viewport: { width: 390, height: 664 } };

const urlOf = (address) => new URL(address, inject("home")).href;

export const visit = (address = "", options = {}) => openShared(urlOf(address), options);

/** As another visitor, who has nothing but the address. */
export const visitAnew = (address, options) => open(urlOf(address), options);

export const go = (page, address) => page.goto(urlOf(address));

/** Rows c1, c2 and so on, with prices in minutes. */
export function tableOf(rows, priceOf) {
  const lines = Array.from({ length: rows }, (_, index) => `c${index + 1},${priceOf(index + 1)}`);
  return ["commit,minutes", ...lines].join("\n");
}

/** Through the clipboard, at the caret or over what is selected. */
export async function paste(page, text) {
  await page.context().grantPermissions(["clipboard-write"]);
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.locator("#prices").press("ControlOrMeta+v");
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

export async function openFile(page, contents, name = "prices.csv", mimeType = "text/csv") {
  const file = { name, mimeType, buffer: Buffer.from(contents) };
  await page.locator("#file").setInputFiles(file);
}

/** Waits until these are the texts that can be seen: a hidden one does not count. */
export function expectShown(page, selector, texts) {
  const read = () => page.locator(selector).filter({ visible: true }).allInnerTexts();
  return expect.poll(read, PATIENCE).toEqual(texts);
}

export const expectCost = (page, cost) => expectShown(page, "#cost", [cost]);

/** Waits until the page has drawn all that it will. */
export async function settled(page) {
  await page.locator("#totals").waitFor();
  await page.locator("#busy[hidden]").waitFor({ state: "attached" });
}

export const expectAnswers = (page, count) =>
  expect.poll(() => page.locator("#trail li:visible").count(), PATIENCE).toBe(count);

/** Gives each answer once its question is there. */
export async function answerAll(page, ...answers) {
  await settled(page);
  const before = await page.locator("#trail li").count();
  for (const [index, answer] of answers.entries()) {
    await press(page, answer);
    await expectAnswers(page, before + index + 1);
  }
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
