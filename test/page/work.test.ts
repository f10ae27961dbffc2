// Long work, and how the page is served.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createServer } from "vite";
import { expect, inject, onTestFinished, test } from "vitest";
import { CASES } from "../../src/tools/race/portable.js";
import { SHAPES, samplePrices } from "../../src/tools/race/shapes.js";
import {
  expectCost,
  expectShown,
  expectText,
  focusIsInView,
  go,
  openFile,
  press,
  settled,
  solveN,
  visit,
} from "./page.js";

/** Minutes of work, in little memory. */
const SLOW = samplePrices(100_000, SHAPES.V).join("\n");

/** Keeps the next worker from starting, until the function that this returns is called. */
async function holdWorker(page) {
  let release = () => {};
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/*.js", (route) => released.then(() => route.continue()));
  return release;
}

test("says what is running, cancels by keyboard, and then works again", async () => {
  const page = await visit("", { viewport: { width: 320, height: 500 } });
  await openFile(page, SLOW);
  await expectShown(page, "#task", ["Solving the game…"]);
  await page.waitForFunction(() => document.getElementById("progress").value > 0);
  await page.locator("#cancel").press("Enter");
  await expectText(page, "#game-note", /^Cancelled/);
  await expectShown(page, "#busy, #cost", []);
  expect(await focusIsInView(page)).toBe(true);

  await press(page, "Solve");
  await page.keyboard.press("Escape");
  await expectText(page, "#game-note", /^Cancelled/);
  await press(page, "Solve");
  await page.goBack(); // a new game replaces the work, and says nothing of it
  await expectCost(page, "16");
  await expectText(page, "#game-note", "");
});

test("solves and plays while the benchmark runs, and loses neither", async () => {
  const page = await visit();
  await settled(page);
  const release = await holdWorker(page);
  await press(page, "Run the benchmark");
  await solveN(page, "100");
  await settled(page);
  await press(page, "Higher");
  await expectText(page, "#question", "Is it 93?");
  await expectText(page, "#racing", /^Running the benchmark/);
  release();
  const cases = Object.values(CASES).map(({ about }) => about);
  await expectShown(page, "#races td.words", cases);
  // Even the quickest case has a time, though the browser's clock is coarser than one call.
  const rows = await page.locator("#races tr:has(td.words)").allInnerTexts();
  for (const row of rows) expect(row).toMatch(/(\t[\d.]+ .?s ±\d+%){2}\t~?[\d.]+×$/);
  await expectText(page, "#question", "Is it 93?");

  await holdWorker(page);
  await press(page, "Run the benchmark");
  await press(page, "Cancel the benchmark");
  await expectText(page, "#race-note", "The benchmark was cancelled.");
  await expectShown(page, "#races table", []); // no earlier times pose as this run's
});

test("races the core over sizes, draws that, and copies it as Markdown", async () => {
  const page = await visit("", { viewport: { width: 320, height: 500 } });
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await press(page, "Run the benchmark");
  await expectText(page, "#races", /× with both on floats, and the rest from 16-bit lanes/);
  const shown = await page.locator("#races :is(th, td)").allInnerTexts();
  const time = expect.stringMatching(/^[\d.]+ .?s/);
  const ratio = expect.stringMatching(/^~?[\d.]+×$/);
  expect(shown.slice(3, 7)).toEqual(["Wasm", "Wasm, float lanes", "fallback", "textbook"]);
  expect(shown.slice(9, 18)).toEqual([
    "100",
    "400",
    "16-bit",
    time,
    time,
    time,
    time,
    ratio,
    ratio,
  ]);
  expect(await page.locator("#races polyline").count()).toBe(4);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);

  await press(page, "Copy as Markdown");
  await expectText(page, "#races-copied", "Copied the tables.");
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  const cells = copied.match(/(?<=\| +)[^ |-][^|]*?(?= +\|)/g);
  expect(cells.slice(0, shown.length)).toEqual(shown);
});

test("says that there is nothing to race without WebAssembly", async () => {
  const page = await visit("about:blank");
  await page.route("**/*.js", async (route) => {
    const response = await route.fetch();
    route.fulfill({ response, body: `delete globalThis.WebAssembly; ${await response.text()}` });
  });
  await go(page, "");
  await expectCost(page, "16");
  await press(page, "Run the benchmark");
  await expectText(page, "#race-note", /^This browser runs no WebAssembly, so there is nothing to/);
});

test("starts and cancels the benchmark by keyboard, and leaves a solve running", async () => {
  const page = await visit("", { viewport: { width: 320, height: 500 } });
  await openFile(page, SLOW);
  await expectShown(page, "#task", ["Solving the game…"]);
  await holdWorker(page);
  await page.getByRole("button", { name: "Run the benchmark" }).press("Enter");
  await page.getByRole("button", { name: "Cancel the benchmark" }).press("Enter");
  await expectText(page, "#race-note", "The benchmark was cancelled.");
  expect(await focusIsInView(page)).toBe(true);
  await expectShown(page, "#task", ["Solving the game…"]);
});

test("bundles one copy of the library", () => {
  const assets = join(inject("outDir"), "assets");
  const code = readdirSync(assets).map((name) => readFileSync(join(assets, name), "utf8"));
  expect(code.join().match(/hilo-solver\.game/g)).toHaveLength(1);
});

test("works as `npm run demo` serves it", async () => {
  const server = await createServer({ root: "demo", logLevel: "error" });
  onTestFinished(() => server.close());
  await server.listen();
  const page = await visit(`${server.resolvedUrls.local[0]}#prices=a,5%0Ab,7`);
  await expectCost(page, "5");
  await openFile(page, "8\n24\n12\n6"); // the decoder is loaded only now
  await expectCost(page, "20");
});
