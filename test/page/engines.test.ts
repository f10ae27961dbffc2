// The main flows in Firefox and in WebKit.

import { expect, inject, test } from "vitest";
import { ENGINES } from "./engines.js";

const PATIENCE = { timeout: 60_000 };

function textsShown(selector) {
  const shown = [...document.querySelectorAll(selector)].filter((one) => one.checkVisibility());
  return shown.map((one) => one.textContent);
}

function addSource() {
  const source = Object.assign(document.createElement("textarea"), { id: "source" });
  source.value = "commit,minutes\na1f3,8\nb27c,24\nc9d0,12\nd4e8,6";
  document.body.append(source);
}

/** In the tab's storage, so that they outlast a reload. */
function noteErrors() {
  window.onerror = window.onunhandledrejection = (error) => {
    sessionStorage.errors = `${error.reason ?? error}`;
  };
}

test.for(ENGINES)(
  "solves, pastes, plays, reloads and goes Back in $name",
  async (engine, { skip }) => {
    skip(!engine.isInstalled && !process.env.CI, `${engine.name} is missing`);
    const page = await engine.open();
    const expectShown = (selector, texts) =>
      expect.poll(() => page.evaluate(textsShown, selector), PATIENCE).toEqual(texts);
    const reload = async () => {
      await page.reload();
      await page.evaluate(noteErrors);
    };

    await page.goto(`${inject("home")}?rules=threshold`);
    await page.evaluate(noteErrors);
    await page.shortcut("#n", "a");
    await page.type("#n", "4\n");
    await expectShown("#cost", ["7"]);

    await page.evaluate(addSource);
    await page.shortcut("#source", "a");
    await page.shortcut("#source", "c");
    await page.click("[value=list]");
    await expectShown("#example", [expect.stringContaining("example")]);
    await page.shortcut("#prices", "v");
    await reload(); // before it is solved
    await expectShown("#edit-note", [expect.stringContaining("Press Solve")]);
    await expectShown("#busy:not([hidden])", []); // on a slow machine, the bar may cover the button
    await page.click("#solve");
    await expectShown("#cost", ["42 minutes"]);
    await expectShown(
      "#paid .levels text",
      Array(4).fill(expect.stringMatching(/^(worst|avg) \d/)),
    );

    await page.click("#pass");
    await expectShown("#trail li", ["b27c pass, paid 24 minutes"]);
    await page.evaluate(() => location.assign(location.href));
    const place = await page.evaluate(() => scrollY);
    await reload();
    await expectShown("#trail li", ["b27c pass, paid 24 minutes"]);
    await expectShown("#best-worst", ["42 minutes"]);
    await expectShown("#question", ["Does “d4e8” pass?"]);
    expect(place).toBeGreaterThan(0);
    await expect.poll(() => page.evaluate(() => scrollY), PATIENCE).toBeCloseTo(place, -1);
    await page.click("#pass");
    await expectShown("#question", ["So none fails."]);

    await page.evaluate(() => history.go(-2));
    await expectShown("#cost", ["7"]);
    await page.evaluate(() => history.go(2));
    await expectShown("#question", ["So none fails."]);
    expect(await page.evaluate(() => sessionStorage.getItem("errors"))).toBe(null);
  },
);
