// A stock Firefox and Debian's WebKit, which Playwright cannot drive, behind the same few calls.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:net";
import { delimiter, join } from "node:path";
import { launch } from "puppeteer-core";
import { onTestFinished, vi } from "vitest";

const find = (...names) =>
  process.env.PATH.split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find(existsSync);

const FIREFOX = find("firefox-esr", "firefox");

export const ENGINES = [
  { name: "Firefox", isInstalled: FIREFOX, open: openFirefox },
  { name: "WebKit", isInstalled: find("WebKitWebDriver") && find("Xvfb"), open: openWebKit },
];

/** A server that hangs up on every caller. */
async function listen() {
  const server = createServer((socket) => socket.destroy()).unref();
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server;
}

/** Whatever Firefox asks of the network goes to a proxy of ours. */
async function openFirefox() {
  const { port } = (await listen()).address();
  const extraPrefsFirefox = {
    "network.dns.disabled": true,
    "network.proxy.type": 2,
    "network.proxy.autoconfig_url": `data:,function FindProxyForURL(){return "PROXY 127.0.0.1:${port}"}`,
    "network.proxy.allow_bypass": false,
    "network.proxy.failover_direct": false,
  };
  const options = { browser: "firefox", executablePath: FIREFOX, extraPrefsFirefox, timeout: 0 };
  const browser = await launch(options);
  onTestFinished(() => browser.close());
  const [page] = await browser.pages();
  const control = process.platform === "darwin" ? "Meta" : "Control";
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (action, input) => page.evaluate(action, input),
    click: (selector) => page.click(selector),
    type: (selector, text) => page.type(selector, text),
    async shortcut(selector, key) {
      await page.focus(selector);
      await page.keyboard.down(control);
      await page.keyboard.press(key);
      await page.keyboard.up(control);
    },
  };
}

/** WebKit has no headless mode, so it gets a screen of its own. */
async function openWebKit() {
  const screen = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x1024x24"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  onTestFinished(() => screen.kill());
  const [display] = await once(screen.stdout, "data");

  const free = await listen();
  const { port } = free.address();
  await once(free.close(), "close");
  const env = {
    ...process.env,
    DISPLAY: `:${Number(display)}`,
    WEBKIT_DISABLE_COMPOSITING_MODE: "1",
  };
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], { env, stdio: "ignore" });
  onTestFinished(() => driver.kill());

  const call = async (method, path, body) => {
    const url = `http://127.0.0.1:${port}/${path}`;
    const { value } = await (await fetch(url, { method, body: JSON.stringify(body) })).json();
    if (value?.error) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  };
  await vi.waitFor(() => call("GET", "status"), { timeout: 60_000 });
  const { sessionId } = await call("POST", "session", { capabilities: {} });
  onTestFinished(() => call("DELETE", `session/${sessionId}`));

  const post = (path, body = {}) => call("POST", `session/${sessionId}/${path}`, body);
  const onElement = async (value, command, body) => {
    const [id] = Object.values(await post("element", { using: "css selector", value }));
    await post(`element/${id}/${command}`, body);
  };
  const [CONTROL, ENTER] = ["\uE009", "\uE007"];
  return {
    goto: (url) => post("url", { url }),
    reload: () => post("refresh"),
    evaluate: (action, input = null) =>
      post("execute/sync", { script: `return (${action})(...arguments)`, args: [input] }),
    click: (selector) => onElement(selector, "click"),
    type: (selector, text) => onElement(selector, "value", { text: text.replace("\n", ENTER) }),
    shortcut: (selector, key) => onElement(selector, "value", { text: CONTROL + key }),
  };
}
