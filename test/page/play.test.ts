// The play of one game.

import { expect, test } from "vitest";
import { PATIENCE } from "../support/browser.js";
import {
  answerAll,
  expectAnswers,
  expectCost,
  expectShown,
  expectText,
  go,
  listAddress,
  PHONE,
  press,
  settled,
  tableOf,
  visit,
  visitAnew,
} from "./page.js";

const THRESHOLD = { rules: "threshold" };

test("plays by keyboard, with undo", async () => {
  const page = await visit();
  await settled(page);
  const answer = async (id, question) => {
    await page.locator(id).press("Enter");
    await expectText(page, "#question", question);
  };
  await answer("#lower", "Is it 3?");
  await answer("#undo", "Is it 7?");
  await answer("#higher", "Is it 9?");
  await answer("#lower", "Is it 8?");
  await answer("#lower", "Is it 8?"); // nothing lower is left
  await answer("#right", "So the secret is 8.");
  await expectText(page, "#account", "Spent 16 of at most 16.");
  await expectShown(page, "#trail li", ["7 higher, paid 7", "9 lower, paid 9", "8 right, paid 0"]);
  await answer("#restart", "Is it 7?");
});

test("takes a double click, or a held key, as one answer, and says so", async () => {
  const page = await visit("?n=100");
  await settled(page);
  await page.locator("#lower").hover();
  for (const clickCount of [1, 2]) {
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
    await expectText(page, "#question", "Is it 69?");
  }
  await expectText(page, "#too-soon", /did not count/);
  for (let repeat = 0; repeat < 2; repeat++) {
    await page.keyboard.down("Enter");
    await expectText(page, "#question", "Is it 53?");
  }
  await page.keyboard.up("Enter");
  await settled(page);
  expect(await page.locator("#trail li").count()).toBe(2);
  await expectText(page, "#too-soon", "");
});

test("explains the threshold rules, marks pass and fail, and skips", async () => {
  const page = await visit(listAddress("8 24 12 6", { rules: "threshold" }));
  await settled(page);
  await expectShown(page, "#tree > ul > li > ul > li > .branch", ["fail", "pass"]);
  await expectText(page, "#account", "Its price is 24. Spent 0, at most 42 more.");
  await expectText(page, "#rules-hint", /first to fail/);
  await expectText(page, "body", /^(?!.*(?<!Lower or )higher)/is);
  await press(page, "Skip");
  await expectText(page, "#question", "Does row 3 pass?");
  await press(page, "Fail");
  await press(page, "Pass");
  await expectText(page, "#question", "So row 2 or row 3 is the first to fail.");
  await expectText(page, "#account", "Spent 44, of which 24 on skips.");
});

test("works round skipped guesses, and names many candidates by their count and ends", async () => {
  const page = await visit("?n=1001..1012&rules=threshold");
  await answerAll(page, "Skip", "Skip");
  await expectText(page, "#account", /Spent 2,0\d\d, working round skipped guesses\.$/);
  await expectText(page, "#tree", /working round skipped guesses/);
  await answerAll(page, ...Array(10).fill("Skip"));
  const verdict = "So one of the 12 from 1,001 to 1,012 is the first to fail, or none fails.";
  await expectText(page, "#question", verdict);
});

test("takes a fail column, a last guess that is known to fail, and no labels", async () => {
  const table = tableOf(200, () => "2,30").replace("minutes", "pass minutes,fail minutes");
  const page = await visit(listAddress(table, { column: "2" }));
  await page.getByText("How to read the table").click();
  await page.getByLabel("Fail price column").fill("3");
  await press(page, "Solve");
  await press(page, "Use “Pass or fail”");
  await expectCost(page, "94 minutes");
  await expectText(page, "#account", /^Its price is 2 minutes to pass, 30 minutes to fail\./);
  await answerAll(page, "Fail");
  await expectText(page, "#trail", /^c\d+ fail, paid 30 minutes/);
  expect(await page.locator("#priced .fail line").count()).toBe(200);

  await go(page, listAddress("commit,minutes\na,8\nb,24", THRESHOLD));
  await expectCost(page, "32 minutes");
  await page.getByLabel("The last one is known to fail").check();
  await page.getByLabel("Name guesses by").selectOption("Their numbers");
  await expectShown(page, "#guess", ["row 1"]);
  const shared = await visitAnew(page.url());
  await expectCost(shared, "8 minutes");
  await expectText(shared, "#invitation", "Think of the first to fail, from row 1 to row 2.");
  await answerAll(shared, "Pass");
  await expectText(shared, "#question", "So row 2 is the first to fail.");
});

test("keeps the pressed button in place on a phone, and can undo a restart", async () => {
  const rows = Array.from(
    { length: 16 },
    (_, i) => `c${i} ${"a long subject ".repeat((i * 5) % 7)},1`,
  );
  const page = await visit(listAddress(rows.join("\n"), THRESHOLD), PHONE);
  await settled(page);
  await page.locator("#play").evaluate((play) => play.scrollIntoView());
  for (const answer of ["Pass", "Skip", "Fail", "Undo", "Fail"]) {
    const button = page.getByRole("button", { name: answer, exact: true });
    const { y } = await button.boundingBox();
    const question = await page.locator("#question").innerText();
    await press(page, answer);
    await expect.poll(() => page.locator("#question").innerText(), PATIENCE).not.toBe(question);
    expect(Math.abs((await button.boundingBox()).y - y)).toBeLessThan(1);
  }

  await press(page, "Restart");
  await expectShown(page, "#restarted", ["Restarted. Undo brings your answers back."]);
  await answerAll(page, "Fail");
  await page.reload();
  for (const count of [0, 3]) {
    await press(page, "Undo");
    await expectAnswers(page, count);
  }
});

test("says how to go on after a cancelled move, and that works", async () => {
  const page = await visit();
  await settled(page);
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    // The next job never ends.
    Worker.prototype.postMessage = () => Object.assign(Worker.prototype, { postMessage });
  });
  await press(page, "Lower");
  await press(page, "Cancel");
  await expectText(page, "#play-note", /^Cancelled.* Press the same button again to go on\.$/);
  await answerAll(page, "Lower");
  await expectText(page, "#play-note", "");
});
