// The main flows in a stock Firefox, which Playwright cannot drive.

import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:net";
import { delimiter, join } from "node:path";
import { launch } from "puppeteer-core";
import { expect, inject, onTestFinished, test } from "vitest";

const executablePath = process.env.PATH.split(delimiter)
  .flatMap((folder) => ["firefox-esr", "firefox"].map((name) => join(folder, name)))
  .find(existsSync);

/** Whatever Firefox asks of the network goes to a proxy of ours, which hangs up. */
async function openFirefox() {
  const proxy = createServer((socket) => socket.destroy()).unref();
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  const { port } = proxy.address();
  const extraPrefsFirefox = {
    "network.dns.disabled": true,
    "network.proxy.type": 2,
    "network.proxy.autoconfig_url": `data:,function FindProxyForURL(){return "PROXY 127.0.0.1:${port}"}`,
    "network.proxy.allow_bypass": false,
    "network.proxy.failover_direct": false,
  };
  const browser = await launch({
    browser: "firefox",
    executablePath,
    extraPrefsFirefox,
    timeout: 0,
  });
  onTestFinished(() => browser.close());
  return (await browser.pages())[0];
}

test("solves, pastes, plays, reloads and goes Back in Firefox", async ({ skip }) => {
  skip(!executablePath && !process.env.CI, "Firefox is missing");
  const page = await openFirefox();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  const expectShown = (selector, texts) => {
    const read = (all) => all.filter((one) => one.checkVisibility()).map((one) => one.textContent);
    return expect.poll(() => page.$$eval(selector, read), { timeout: 60_000 }).toEqual(texts);
  };
  const control = process.platform === "darwin" ? "Meta" : "Control";
  const shortcut = async (selector, key) => {
    await page.focus(selector);
    await page.keyboard.down(control);
    await page.keyboard.press(key);
    await page.keyboard.up(control);
  };

  await page.goto(`${inject("home")}?rules=threshold`);
  await shortcut("#n", "a");
  await page.keyboard.type("4\n");
  await expectShown("#cost", ["7"]);

  await page.evaluate(() => {
    const source = Object.assign(document.createElement("textarea"), { id: "source" });
    source.value = "commit,minutes\na1f3,8\nb27c,24\nc9d0,12\nd4e8,6";
    document.body.append(source);
  });
  await shortcut("#source", "a");
  await shortcut("#source", "c");
  await page.click("[value=list]");
  await expectShown("#example", [expect.stringContaining("example")]);
  await shortcut("#prices", "v");
  await page.click("#solve");
  await expectShown("#cost", ["42 minutes"]);
  await expectShown("#paid .levels text", Array(4).fill(expect.stringMatching(/\d minutes$/)));

  await page.click("#pass");
  await expectShown("#trail li", ["b27c pass, paid 24 minutes"]);
  await page.reload();
  await expectShown("#trail li", ["b27c pass, paid 24 minutes"]);
  await expectShown("#best-worst", ["42 minutes"]);
  await expectShown("#question", ["Does “d4e8” pass?"]);
  await page.click("#pass");
  await expectShown("#question", ["So none fails."]);

  await page.evaluate(() => history.go(-2));
  await expectShown("#cost", ["7"]);
  await page.evaluate(() => history.go(2));
  await expectShown("#question", ["So none fails."]);
  expect(errors).toEqual([]);
});
