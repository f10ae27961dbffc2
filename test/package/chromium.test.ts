// The tarball in a page.

import { build, preview } from "vite";
import { onTestFinished, test } from "vitest";
import { expectText, open } from "../support/browser.js";
import { EXPECTED, PROBE } from "./probe.js";
import { project } from "./project.js";

const { folder, save } = project();
const vite = { root: folder, configFile: false, logLevel: "error" };

function savePage(specifier) {
  save("index.html", '<!doctype html><body><script type="module" src="/app.js"></script>');
  save("app.js", `import * as hilo from "${specifier}"; document.body.append(${PROBE});`);
}

/** Serves the files under `outDir` as they are. */
async function expectBackend(backend, outDir, headers = {}) {
  const server = await preview({ ...vite, build: { outDir }, preview: { headers } });
  onTestFinished(() => server.close());
  const page = await open(server.resolvedUrls.local[0]);
  await expectText(page, "body", JSON.stringify({ ...EXPECTED, backend }));
}

test("a Vite production build runs", async () => {
  savePage("hilo-solver");
  await build(vite);
  await expectBackend("wasm", "dist");
});

test("a plain module script runs, with no bundler", async () => {
  savePage("/node_modules/hilo-solver/dist/index.js");
  await expectBackend("wasm", ".");
});

test("the fallback answers where a Content Security Policy forbids Wasm", async () => {
  savePage("/node_modules/hilo-solver/dist/index.js");
  await expectBackend("js", ".", { "Content-Security-Policy": "script-src 'self'" });
});
