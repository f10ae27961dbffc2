// Opens a page in a stock Firefox, which Playwright cannot drive. The page posts its result back.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";

const OFF = [
  "app.normandy.enabled",
  "app.update.auto",
  "browser.newtabpage.enabled",
  "browser.region.update.enabled",
  "browser.safebrowsing.downloads.enabled",
  "browser.safebrowsing.malware.enabled",
  "browser.safebrowsing.phishing.enabled",
  "browser.search.update",
  "browser.topsites.contile.enabled",
  "datareporting.healthreport.uploadEnabled",
  "datareporting.policy.dataSubmissionEnabled",
  "datareporting.usage.uploadEnabled",
  "dom.push.connection.enabled",
  "extensions.getAddons.cache.enabled",
  "extensions.systemAddon.update.enabled",
  "extensions.update.enabled",
  "media.gmp-manager.updateEnabled",
  "network.captive-portal-service.enabled",
  "network.connectivity-service.enabled",
  "network.proxy.allow_bypass",
  "network.proxy.failover_direct",
  "toolkit.telemetry.enabled",
];

/** Whatever Firefox still asks of the network goes to our server, as its proxy, and is refused. */
function preferences(port) {
  return Object.entries({
    ...Object.fromEntries(OFF.map((name) => [name, false])),
    "browser.startup.homepage_override.mstone": "ignore",
    "network.dns.disabled": true,
    "network.proxy.type": 1,
    "network.proxy.http": "127.0.0.1",
    "network.proxy.http_port": port,
    "network.proxy.ssl": "127.0.0.1",
    "network.proxy.ssl_port": port,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
  }).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`);
}

/** Serves `folder`, and resolves to the string that its module `main` exports by default. */
export async function inFirefox(firefox, folder, main) {
  const page = `<!doctype html><script type="module">
    const body = await import("/${main}").then((module) => module.default, String);
    fetch("/", { method: "POST", body });
  </script>`;

  const server = createServer(async (request, response) => {
    const send = (type, body) => response.writeHead(200, { "Content-Type": type }).end(body);
    if (request.url !== "/") {
      const script = await readFile(join(folder, request.url)).catch(() => null);
      return script ? send("text/javascript", script) : response.writeHead(404).end();
    }
    if (request.method === "POST") server.emit("result", await text(request));
    send("text/html", page);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();

  const profile = join(folder, "firefox");
  mkdirSync(profile);
  writeFileSync(join(profile, "user.js"), preferences(port).join(""));
  const args = ["--headless", "--no-remote", "--profile", profile, `http://127.0.0.1:${port}/`];
  const env = { ...process.env, HOME: profile, MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" };
  const browser = spawn(firefox, args, { env, stdio: ["ignore", "ignore", "pipe"] });
  const log = text(browser.stderr); // ends when the last of its processes does
  onTestFinished(async () => {
    browser.kill();
    await log;
    server.close();
  });

  const crash = log.then((lines) => Promise.reject(new Error(`Firefox stopped: ${lines}`)));
  return (await Promise.race([once(server, "result"), crash]))[0];
}
