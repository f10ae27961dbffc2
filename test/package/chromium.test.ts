// The tarball in a page.

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build, preview } from "vite";
import { expect, onTestFinished, test } from "vitest";
import { expectText, open } from "../support/browser.js";
import { blocks } from "../support/manual.js";
import { EXPECTED, PROBE } from "./probe.js";
import { project } from "./project.js";

const DIST = "/node_modules/hilo-solver/dist";

const { folder, save } = project();
const vite = { root: folder, configFile: false, logLevel: "error" };

function savePage(specifier) {
  save("index.html", '<!doctype html><body><script type="module" src="/app.js"></script>');
  save("app.js", `import * as hilo from "${specifier}"; document.body.append(${PROBE});`);
}

/** Serves the files under `outDir` as they are, and notes which of the library's are asked for. */
async function serve(outDir, headers = {}) {
  const server = await preview({ ...vite, build: { outDir }, preview: { headers } });
  onTestFinished(() => server.close());
  const requests = [];
  server.httpServer.prependListener("request", ({ url }) => {
    if (url.includes("hilo-solver")) requests.push(url);
  });
  return { page: await open(server.resolvedUrls.local[0]), requests };
}

const expectBackend = (page, backend) =>
  expectText(page, "body", JSON.stringify({ ...EXPECTED, backend }));

/** An example of the manual ends a line with a comment that gives what the page shows. */
const expectAsSaid = (page, html) => expectText(page, "body", /; \/\/ (.+)/.exec(html)[1]);

test("a Vite production build runs", async () => {
  savePage("hilo-solver");
  await build(vite);
  await expectBackend((await serve("dist")).page, "wasm");
});

test("dist/index.js runs with no bundler", async () => {
  savePage(`${DIST}/index.js`);
  await expectBackend((await serve(".")).page, "wasm");
});

test("a module takes one request, and runs on Wasm", async () => {
  savePage(`${DIST}/hilo.mjs`);
  const { page, requests } = await serve(".");
  await expectBackend(page, "wasm");
  expect(requests).toEqual([`${DIST}/hilo.mjs`]);
});

test("the README's page runs from a file, with one request, and on Wasm", async () => {
  const [html] = blocks("README.md", "html");
  const page = await open("about:blank");
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  const files = [save("readme.html", html), join(folder, DIST, "hilo.js")];
  const urls = files.map((file) => String(pathToFileURL(file)));
  await page.goto(urls[0]);
  await expectAsSaid(page, html);
  expect(JSON.parse(await page.evaluate(`(async () => ${PROBE})()`))).toEqual(EXPECTED);
  expect(requests).toEqual(urls);
});

test("the manual's Web Worker takes one request, and runs on Wasm", async () => {
  const [html] = blocks("docs/hosts.md", "html");
  save("index.html", html);
  save("worker.js", blocks("docs/hosts.md", "javascript")[0]);
  const { page, requests } = await serve(".");
  await expectAsSaid(page, html);
  const [worker] = page.workers();
  expect(JSON.parse(await worker.evaluate(`(async () => ${PROBE})()`))).toEqual(EXPECTED);
  expect(requests).toEqual([`${DIST}/hilo.js`]);
});

test("an AudioWorklet, which has no timers, atob or performance, runs on Wasm", async () => {
  save(
    "worklet.js",
    `import { solve, solveAsync } from "${DIST}/hilo.mjs";
     registerProcessor("solver", class extends AudioWorkletProcessor {
       constructor() {
         super();
         solveAsync(2000, { method: "cubic" })
           .then(({ cost, backend }) => [solve(10).cost, cost, backend].join(), String)
           .then((result) => this.port.postMessage(result));
       }
       process() {}
     });`,
  );
  save(
    "index.html",
    `<!doctype html><body><script type="module">
       const audio = new OfflineAudioContext(1, 128, 44100);
       await audio.audioWorklet.addModule("/worklet.js");
       globalThis.node = new AudioWorkletNode(audio, "solver");
       node.port.onmessage = ({ data }) => document.body.append(data);
     </script>`,
  );
  await expectText((await serve(".")).page, "body", "16,15420,wasm");
});

test("the fallback answers where a Content Security Policy forbids Wasm", async () => {
  const scripts = [`${DIST}/hilo.js`, "/app.js"].map((path) => `<script src="${path}"></script>`);
  save("index.html", `<!doctype html><body>${scripts.join("")}`);
  save("app.js", `(async () => document.body.append(${PROBE}))();`);
  const { page } = await serve(".", { "Content-Security-Policy": "script-src 'self'" });
  await expectBackend(page, "js");
});
