// What becomes of the answers when the game changes.

import { expect, test } from "vitest";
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
  solveN,
  solvePrices,
  visit,
} from "./page.js";

const THRESHOLD = { rules: "threshold" };
const COMMITS = "commit,minutes\na1f3,8\nb27c,24\nc9d0,12\nd4e8,6";

test("keeps the answers over every edit that leaves them true", async () => {
  const page = await visit(listAddress("8\n24\n12\n6", THRESHOLD));
  await answerAll(page, "Pass");
  await solvePrices(page, "8\n24\n12\n6\n");
  await expectShown(page, "#trail li", ["row 2 pass, paid 24"]);
  await page.getByLabel("The average").check();
  await expectText(page, "#account", /Spent 24, .* on average/);

  await go(page, listAddress(COMMITS, THRESHOLD));
  await expectCost(page, "42 minutes");
  await answerAll(page, "Pass");
  await solvePrices(page, COMMITS.replace("24", "oops"));
  await expectText(page, "#remarks", /^Line 3/);
  await page.reload();
  await solvePrices(page, COMMITS.replace("24", "240").replace("6", "600"));
  await expectShown(page, "#trail li", ["b27c pass, paid 240 minutes"]);
  await expectText(page, "#kept", /^Your answers were kept/);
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
    [COMMITS.replace("b27c", "b28c"), /row 2 is no longer labelled "b27c"/],
    [COMMITS.replace("a1f3", "other"), /row 1 is no longer labelled "a1f3"/],
    [`${COMMITS}\ne5b1,7`, /it has other guesses/],
    ["commit,minutes\nc9d0,12\nb27c,24\na1f3,8\nd4e8,6", /row 1 is no longer labelled/],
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
  await expectAside(/row 1 is no longer labelled "ant"/);

  await go(page, "?n=1..2&rules=threshold");
  await expectCost(page, "3");
  await answerAll(page, "Pass", "Pass");
  await page.getByLabel("The last one is known to fail").check();
  await expectAside(/its last guess is known to fail/);
  await solveN(page, "2..3");
  await expectAside(/it has other guesses/);
});

test("keeps the answers over corrected prices where labels repeat, unless such rows swap", async () => {
  const list = (...prices) => [
    "subject,minutes",
    ...["init", "wip", "wip", "tidy"].map((label, i) => `${label},${prices[i]}`),
  ];
  const page = await visit(listAddress(list(8, 24, 12, 6).join("\n"), THRESHOLD));
  await answerAll(page, "Pass");
  await solvePrices(page, list(8, 25, 13, 6).join("\n"));
  await expectShown(page, "#trail li", ["wip (row 2) pass, paid 25 minutes"]);
  await solvePrices(page, list(8, 13, 25, 6).join("\n"));
  await expectText(page, "#earlier", /the rows labelled "wip" may have changed places/);
  await settled(page);
  await expectAnswers(page, 0);
});

test("keeps the answers when the same table is read by other columns", async () => {
  const table = "commit,linux,mac\na1f3,8,1\nb27c,24,2\nc9d0,12,3\nd4e8,6,4";
  const page = await visit(listAddress(table, { ...THRESHOLD, column: "linux" }));
  await answerAll(page, "Pass");
  await page.getByText("How to read the table").click();
  await page.getByLabel("Price column", { exact: true }).fill("mac");
  await page.getByLabel("Name guesses by").selectOption("Their numbers");
  await expectShown(page, "#trail li", ["row 2 pass, paid 2"]);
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

const CORRECTED = ["85 pass, paid 85", "93 fail, paid 93", "89 fail, paid 89", "87 pass, paid 87"];

/** A slip under the worst case, which is put right under the average. */
async function correctSlip() {
  const page = await visit("?n=100&rules=threshold");
  await answerAll(page, "Pass", "Pass");
  await page.getByLabel("The average").check();
  await expectText(page, "#account", /on average/);
  await press(page, "Undo");
  await expectAnswers(page, 1);
  await answerAll(page, "Fail", "Fail", "Pass");
  await expectShown(page, "#trail li", CORRECTED);
  return page;
}

test("shows the latest answers after Back, and after the next change of game", async () => {
  const page = await correctSlip();
  await page.goBack();
  await expectText(page, "#account", /at most/);
  await expectShown(page, "#trail li", CORRECTED);
  await page.getByLabel("The average").check();
  await expectText(page, "#account", /on average/);
  await expectShown(page, "#trail li", CORRECTED);
});

test("shows the latest answers after a jump Back over another search and another site", async () => {
  const page = await correctSlip();
  await solveN(page, "10");
  await expectText(page, "#invitation", /to 10,/);
  await answerAll(page, "Fail");
  await page.goto("about:blank");
  await page.evaluate(() => history.go(-3));
  await expectText(page, "#account", /at most/);
  await expectShown(page, "#trail li", CORRECTED);
  await press(page, "Return to that search");
  await expectAnswers(page, 1);
});

test.each(["Undo", "Restart"])("brings back no answer that %s took away", async (button) => {
  const page = await visit("?n=100&rules=threshold");
  await answerAll(page, "Fail");
  await page.getByLabel("The average").check();
  await expectText(page, "#account", /on average/);
  await press(page, button);
  await expectAnswers(page, 0);
  await page.goBack();
  await expectText(page, "#account", /Spent 0, at most/);
  await page.goForward();
  await expectText(page, "#account", /Spent 0, .* on average/);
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

test("says that answers were kept, for as long as they stand", async () => {
  const page = await visit("?n=100&objective=average");
  await answerAll(page, "Higher", "Right");
  await expectText(page, "#kept", "");
  await page.getByLabel("The worst case").check();
  await expectCost(page, "400");
  await page.reload();
  await expectText(page, "#kept", /^Your answers were kept from before the game changed\. Restart/);
  await press(page, "Restart");
  await expectText(page, "#kept", "");
});

test("drops the notice of answers set aside at the first move, and the buttons stay put", async () => {
  const page = await visit("?n=10", PHONE);
  await answerAll(page, "Lower");
  await solveN(page, "100");
  await expectText(page, "#earlier", /it has other guesses/);
  await settled(page);
  await page.locator("#play").evaluate((play) => play.scrollIntoView());
  const { y } = await page.locator("#lower").boundingBox();
  await answerAll(page, "Lower");
  expect(await page.locator("#earlier").innerText()).toBe("");
  expect((await page.locator("#lower").boundingBox()).y).toBeCloseTo(y, -1);
});
