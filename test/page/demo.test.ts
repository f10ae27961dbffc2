// The demo page in Chromium, served as `npm run demo` serves it.

import { createServer } from "vite";
import { afterAll, expect, test } from "vitest";
import { pricesOf, SHAPES } from "../../bench/shapes.js";
import { solve } from "../../src/index.js";
import { expectText, open } from "../support/browser.js";

const server = await (await createServer({ root: "demo", logLevel: "error" })).listen();
afterAll(() => server.close());

async function visit(query = "", options = {}) {
  const page = await open(server.resolvedUrls.local[0] + query, options);
  await page.locator(".step[aria-expanded=true], .error:not(:empty)").first().waitFor();
  return page;
}

async function solvePrices(page, text) {
  await page.getByLabel("My own prices").check();
  await page.locator("#prices").evaluate((field, value) => (field.value = value), text);
  await page.getByRole("button", { name: "Solve" }).click();
}

const stepOf = (page, { from, to }) =>
  page.locator(`.step[aria-label^="${from.toLocaleString("en")}..${to.toLocaleString("en")}:"]`);

test("solves n, and keeps it in the address", async () => {
  const page = await visit();
  await expectText(
    page,
    "dl",
    /Cost\s16\sFirst guess\s7\sTime\s.+s\sMethod\sladder\sBack end\sWasm/,
  );
  await page.locator("#n").fill("2,000");
  await page.keyboard.press("Enter");
  await expectText(page, "#cost", "15,420");
  expect(new URL(page.url()).search).toBe("?n=2000");
  await page.reload();
  await expectText(page, "#cost", "15,420");
  await page.locator("#rules").selectOption("threshold");
  await expectText(page, "#question", /^Does [\d,]+ pass\?$/);
  expect(page.workers()).toHaveLength(1);
});

test("unfolds and folds the tree of 10^12, by mouse and by keyboard", async () => {
  const page = await visit("?n=10^12");
  await expectText(page, "#cost", "34,725,750,935,589");
  const step = solve(1e12).lower().higher();
  await stepOf(page, step).click();
  await stepOf(page, step.lower()).press("Enter");
  const deeper = step.lower().higher();
  expect(await stepOf(page, deeper).textContent()).toContain(deeper.cost.toLocaleString("en"));
  await page.keyboard.press("Space");
  await stepOf(page, deeper).waitFor({ state: "detached" });
  expect(await page.locator(".step").count()).toBe(9);
  await stepOf(page, step).press("Tab");
  expect(await stepOf(page, step.lower()).and(page.locator(":focus")).count()).toBe(1);
});

test("plays a game by keyboard, with undo", async () => {
  const page = await visit();
  const press = async (id, question) => {
    await page.locator(id).press("Enter");
    await expectText(page, "#question", question);
  };
  await press("#lower", "Is it 3?");
  await press("#undo", "Is it 7?");
  await press("#higher", "Is it 9?");
  await press("#lower", "Is it 8?");
  await press("#lower", "Is it 8?"); // nothing lower is left
  await press("#right", "Your number is 8.");
  await expectText(page, "#account", "Spent 16 of at most 16.");
  expect(await page.locator(".step.played").count()).toBe(3);
  await press("#restart", "Is it 7?");
});

test("solves and plays pasted prices under the threshold rules", async () => {
  const page = await visit("?rules=threshold");
  const forms = ["8, 24, 12, 6", "8\r\n24\r\n12\r\n6\r\n", "[\n8,\n24,\n12,\n6\n]", "8 24 12 6"];
  for (const text of [...forms, "8;24;12;6", "8\t24\t12\t6", "[8,24,12,6]", "8,24,12,6,"]) {
    await solvePrices(page, text);
    await stepOf(page, { from: 3, to: 4 }).waitFor();
    await expectText(page, "#cost", "42");
  }
  await page.getByRole("button", { name: "Pass" }).click();
  await expectText(page, "#question", "Does 4 pass?");
  await page.getByRole("button", { name: "Pass" }).click();
  await expectText(page, "#question", "None fails.");
  await solvePrices(page, "0.1 0.2");
  await expectText(page, "#cost", "0.3");
});

test("shows progress, cancels, and then works again", async () => {
  const page = await visit();
  await solvePrices(page, pricesOf(50000, SHAPES.V).join("\n"));
  await page.waitForFunction(() => document.getElementById("progress").value > 0);
  await page.getByRole("button", { name: "Cancel" }).click();
  await expect.poll(() => page.workers().length, { timeout: 60_000 }).toBe(0);
  expect(await page.locator("#busy, #solved").filter({ visible: true }).count()).toBe(0);
  await solvePrices(page, "2 2 2 1 1 1");
  await expectText(page, "#cost", "3");
});

test("names bad input, keeps it as text, and then works again", async () => {
  const markup = "<img src=x onerror=alert(1)>";
  const page = await visit(`?n=${encodeURIComponent(markup)}`);
  await expectText(page, "#game-error", /^n is “<img src=x onerror=alert\(1\)>”/);
  for (const n of ["0", "1.5", "1.000", "1e15", ""]) {
    await page.locator("#n").fill(n);
    await page.keyboard.press("Enter");
    await expectText(page, "#game-error", new RegExp(`^n is “${n}”: .+ 1 to 10\\^14`));
  }
  for (const [text, message] of [
    [`1\n${markup}`, /^price 2 is “<img/],
    ["1, -2", /^price 2 is “-2”/],
    ["", /^type or paste some prices/],
    ["1,000,2,000", /^price 2 is “000”/],
    ["1,,2", /^price 2 is “”/],
    ["1,5; 2,5", /^price 1 is “1,5”/],
    ["1,234\n2,345", /^price 1 is “1,234”/],
    ["9e15 9e15 9e15 9e15", /^the cost is more than/],
  ]) {
    await solvePrices(page, text);
    await expectText(page, "#game-error", message);
  }
  expect(await page.locator("img").count()).toBe(0);
  await solvePrices(page, "5 7");
  await expectText(page, "#cost", "5");
  await expectText(page, "#game-error", "");
});

test("runs the benchmark, and fits a phone in the dark", async () => {
  const page = await visit("?n=1e14", {
    viewport: { width: 320, height: 640 },
    colorScheme: "dark",
  });
  await page.getByRole("button", { name: "Run the benchmark" }).click();
  await expectText(page, "#chart", /^cubic, 1000 Wasm is [\d.]+× as fast/);
  expect(await page.locator(".bar").count()).toBe(8);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  const background = await page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  expect(background).toBe("rgb(20, 23, 28)");
});
