// The play, and what becomes of its answers.

import { expect, test } from "vitest";
import {
  expectCost,
  expectShown,
  expectText,
  go,
  listAddress,
  PHONE,
  press,
  settled,
  solveN,
  solvePrices,
  tableOf,
  visit,
  visitAnew,
} from "./page.js";

const THRESHOLD = { rules: "threshold" };
const COMMITS = "commit,minutes\na1f3,8\nb27c,24\nc9d0,12\nd4e8,6";

const expectAnswers = (page, count) =>
  expect.poll(() => page.locator("#trail li:visible").count(), { timeout: 60_000 }).toBe(count);

/** Gives each answer once its question is there. */
async function answerAll(page, ...answers) {
  await settled(page);
  const before = await page.locator("#trail li").count();
  for (const [index, answer] of answers.entries()) {
    await press(page, answer);
    await expectAnswers(page, before + index + 1);
  }
}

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
  await page.keyboard.up("Enter");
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
  await expectText(page, "#question", "So 2 or 3 is the first to fail.");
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
  await expectShown(page, "#guess", ["1"]);
  const shared = await visitAnew(page.url());
  await expectCost(shared, "8 minutes");
  await expectText(shared, "#invitation", "Think of the first to fail, from 1 to 2.");
  await answerAll(shared, "Pass");
  await expectText(shared, "#question", "So 2 is the first to fail.");
});

test("keeps its buttons in place on a phone, and can undo a restart", async () => {
  const rows = Array.from(
    { length: 16 },
    (_, i) => `c${i} ${"a long subject ".repeat((i * 5) % 7)},1`,
  );
  const page = await visit(listAddress(rows.join("\n"), THRESHOLD), PHONE);
  await settled(page);
  await page.locator("#play").evaluate((play) => play.scrollIntoView());
  const placesOf = () =>
    Promise.all(["#pass", "#skip", "#restart"].map((id) => page.locator(id).boundingBox()));
  const places = await placesOf();
  for (const answer of ["Pass", "Skip", "Fail"]) {
    await answerAll(page, answer);
    expect(await placesOf()).toEqual(places);
    const hidden = await page.locator("#question").evaluate((p) => p.scrollHeight - p.clientHeight);
    expect(hidden).toBe(0);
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

test("keeps the answers over every edit that leaves them true", async () => {
  const page = await visit(listAddress("8\n24\n12\n6", THRESHOLD));
  await answerAll(page, "Pass");
  await solvePrices(page, "8\n24\n12\n6\n");
  await expectShown(page, "#trail li", ["2 pass, paid 24"]);
  await page.getByLabel("The average").check();
  await expectText(page, "#account", /Spent 24, .* on average/);

  await go(page, listAddress(COMMITS, THRESHOLD));
  await expectCost(page, "42 minutes");
  await answerAll(page, "Pass");
  await solvePrices(page, COMMITS.replace("24", "oops"));
  await expectText(page, "#remarks", /^Line 3/);
  await page.reload();
  await solvePrices(
    page,
    COMMITS.replace("24", "240").replace("a1f3", "other").replace("6", "600"),
  );
  await expectShown(page, "#trail li", ["b27c pass, paid 240 minutes"]);
  await page.getByLabel("The last one is known to fail").check();
  await expectText(page, "#account", /Spent 240 minutes, at most 12 minutes more/);
  await answerAll(page, "Fail");
  await expectText(page, "#question", "So c9d0 is the first to fail.");
});

test("sets aside the answers that an edit may make false, says why, and gives them back", async () => {
  const page = await visit(listAddress(COMMITS, THRESHOLD));
  await answerAll(page, "Pass");
  const expectAside = async (reason) => {
    await expectText(page, "#earlier", reason);
    await settled(page);
    await expectAnswers(page, 0);
  };
  for (const [text, reason] of [
    [COMMITS.replace("b27c", "b28c"), /row 2 has another label/],
    [`${COMMITS}\ne5b1,7`, /it has other guesses/],
    [COMMITS.replace("d4e8", "b27c"), /row 2 has another label, or none of its own/],
    ["8 24 12 7", /no labels show/],
  ]) {
    await solvePrices(page, text);
    await expectAside(reason);
  }
  await press(page, "Return to that search");
  await expectAnswers(page, 1);
  expect(await page.locator("#prices").inputValue()).toBe(COMMITS);

  await page.getByLabel("Lower or higher").check();
  await expectAside(/it has other rules/);
  await answerAll(page, "Higher");
  await page.goBack();
  await expectShown(page, "#trail li", ["b27c pass, paid 24 minutes"]);

  await go(page, listAddress("commit,minutes\nant,5\nbee,5\ncat,5", THRESHOLD));
  await expectCost(page, "10 minutes");
  await answerAll(page, "Pass"); // about the middle row, which keeps its number and its label
  await solvePrices(page, "commit,minutes\ncat,5\nbee,5\nant,6");
  await expectAside(/its rows are in the other order/);

  await go(page, "?n=1..2&rules=threshold");
  await expectCost(page, "3");
  await answerAll(page, "Pass", "Pass");
  await page.getByLabel("The last one is known to fail").check();
  await expectAside(/its last guess is known to fail/);
  await solveN(page, "2..3");
  await expectAside(/it has other guesses/);
});

test.each(["5\n5\n5\n5\n5", "mon,5\ntue,5\nwed,5\nthu,5\nmon,5"])(
  "sets aside the answers when %j is read the other way, and says so in sight",
  async (list) => {
    const page = await visit(listAddress(list, THRESHOLD), PHONE);
    await answerAll(page, "Pass");
    await page.getByText("How to read the table").click();
    await page.getByLabel("Order").selectOption("Newest first");
    await press(page, "Solve");
    await expectText(page, "#earlier", /its rows are in the other order/);
    await settled(page);
    await expectAnswers(page, 0);
    const { y, height } = await page.locator("#earlier").boundingBox();
    expect(y).toBeGreaterThanOrEqual(0);
    expect(y + height).toBeLessThan(PHONE.viewport.height);
  },
);

test("keeps the answers when both the list and its order are turned round", async () => {
  const page = await visit(listAddress("ant,5\nbee,5\ncat,5", THRESHOLD));
  await answerAll(page, "Pass");
  await page.locator("#prices").fill("cat,5\nbee,5\nant,5");
  await page.getByText("How to read the table").click();
  await page.getByLabel("Order").selectOption("Newest first");
  await expectText(page, "#summary", /last row first/);
  await expectShown(page, "#trail li", ["bee pass, paid 5"]);
});

test("brings later answers along on Back, so that the next change loses none", async () => {
  const page = await visit("?n=10&rules=threshold");
  await solveN(page, "100");
  await expectText(page, "#invitation", /to 100/);
  await answerAll(page, "Fail");
  await page.getByLabel("The average").check();
  await expectText(page, "#account", /on average/);
  await answerAll(page, "Fail", "Skip");
  await page.goBack();
  await expectText(page, "#account", /at most/);
  await expectAnswers(page, 3);

  await page.goBack();
  await expectText(page, "#earlier", /it has other guesses/);
  await solveN(page, "11");
  await expectText(page, "#invitation", /to 11/);
  await press(page, "Return to that search");
  await expectAnswers(page, 3);
});

test("does not bring an undone answer back on Forward", async () => {
  const page = await visit("?n=100&rules=threshold");
  await answerAll(page, "Fail", "Fail");
  await page.getByLabel("The average").check();
  await expectText(page, "#account", /on average/);
  await press(page, "Undo");
  await expectAnswers(page, 1);
  await page.goBack();
  await expectText(page, "#account", /at most/);
  await page.goForward();
  await expectText(page, "#account", /on average/);
  await settled(page);
  expect(await page.locator("#trail li").count()).toBe(1);
});

test("can undo a restart after a change of game, if those answers still hold", async () => {
  const page = await visit(listAddress(COMMITS, THRESHOLD));
  await answerAll(page, "Pass");
  await press(page, "Restart");
  await expectAnswers(page, 0);
  await page.getByLabel("The average").check();
  await expectText(page, "#account", /on average/);
  await press(page, "Undo");
  await expectShown(page, "#trail li", ["b27c pass, paid 24 minutes"]);

  await press(page, "Restart");
  await expectAnswers(page, 0);
  await solvePrices(page, COMMITS.replace("b27c", "b28c"));
  await expectText(page, "#tree", /b28c/);
  expect(await page.locator("#undo").getAttribute("aria-disabled")).toBe("true");
  await expectText(page, "#earlier", "");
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
