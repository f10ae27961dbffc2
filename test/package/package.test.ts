// The package as a stranger gets it: packed, and installed in a folder outside the checkout.

import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { build, preview } from "vite";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { expectText, open } from "../support/browser.js";
import { scratch } from "../support/hilo.js";

const checkout = process.cwd();
const { folder, save } = scratch();
const vite = { root: folder, configFile: false, logLevel: "error" };
let packed: { filename: string; files: { path: string }[] };

function run(command, args, cwd = folder) {
  return execFileSync(command, args, { cwd, encoding: "utf8", stdio: "pipe" }).trim();
}

function install(source, cwd) {
  run("npm", ["init", "--yes"], cwd);
  run("npm", ["install", "--prefer-offline", "--no-audit", source], cwd);
}

beforeAll(() => {
  const args = ["pack", "--json", "--foreground-scripts=false", "--pack-destination", folder];
  [packed] = JSON.parse(run("npm", args, checkout));
  install(`./${packed.filename}`, folder);
});

test("the tarball has only the built package, the README and the licence", () => {
  const paths = packed.files.map(({ path }) => path);
  const others = paths.filter((path) => !/^dist\/.+\.(js|d\.ts)$/.test(path));
  expect(others.sort()).toEqual(["LICENSE", "README.md", "package.json"]);
});

test("import and require give the same four functions", () => {
  const use = "console.log(Object.keys(hilo).join(), hilo.solve(10).cost, hilo.solve(10).backend)";
  const expected = "getMoneyAmount,series,solve,solveAsync 16 wasm";
  expect(run("node", [save("a.mjs", `import * as hilo from "hilo-solver"; ${use}`)])).toBe(
    expected,
  );
  expect(run("node", [save("a.cjs", `const hilo = require("hilo-solver"); ${use}`)])).toBe(
    expected,
  );
});

test("the command runs, with its dependencies", () => {
  const args = ["--prices", save("prices.csv", "8,24,12,6"), "--rules", "threshold"];
  expect(run(join(folder, "node_modules/.bin/hilo"), args)).toBe("42");
});

test("publint, attw and tsc accept its types", () => {
  const tarball = join(folder, packed.filename);
  const tool = (name, ...args) => run(join(checkout, "node_modules/.bin", name), args);
  expect(tool("publint", "--strict", tarball)).toContain("All good");
  expect(tool("attw", "--profile", "esm-only", tarball)).toContain("hilo-solver");
  const typed = save(
    "typed.mts",
    `import { type Solution, solve } from "hilo-solver";
     export const next: Solution | null = solve({ prices: [1, 2], rules: "threshold" }).lower();
     // @ts-expect-error
     solve("10");`,
  );
  expect(tool("tsc", "--strict", "--noEmit", "--module", "nodenext", typed)).toBe("");
});

test("it installs from a git URL", { timeout: 600_000 }, () => {
  const project = join(folder, "from-git");
  mkdirSync(project);
  install(`git+${pathToFileURL(checkout)}`, project);
  expect(run(join(project, "node_modules/.bin/hilo"), ["2000"])).toBe("15420");
});

describe("bundled", () => {
  async function bundle(source) {
    const rolldownOptions = { input: save("entry.mjs", source) };
    const { output } = await build({ ...vite, build: { write: false, rolldownOptions } });
    return output[0];
  }

  test("the whole library is at most 20 kB gzipped, and imports nothing", async () => {
    const chunk = await bundle('import * as hilo from "hilo-solver"; globalThis.hilo = hilo;');
    const foreign = chunk.moduleIds.filter(
      (id) => !/hilo-solver\/dist\/(?!cli)|entry\.mjs$/.test(id),
    );
    expect(foreign.filter((id) => !id.startsWith("\0rolldown"))).toEqual([]);
    expect(chunk.imports).toEqual([]);
    expect(chunk.code).toContain("AGFzbQ"); // the start of every Wasm binary, in base64
    expect(gzipSync(chunk.code).length).toBeLessThanOrEqual(20_000);
  });

  test("an unused import leaves nothing", async () => {
    const { code } = await bundle('import { solve } from "hilo-solver"; console.log(1);');
    expect(code.trim()).toBe("console.log(1);");
  });
});

describe("in Chromium", () => {
  function savePage(specifier) {
    save("index.html", '<!doctype html><body><script type="module" src="/app.js"></script>');
    save(
      "app.js",
      `import { solve, solveAsync } from "${specifier}";
       const { cost, backend } = await solveAsync(2000, { method: "cubic" });
       document.body.append([cost, solve(1e12).cost, backend].join(" "));`,
    );
  }

  /** Serves the files under `outDir` as they are. */
  async function expectBackend(backend, outDir, headers = {}) {
    const server = await preview({ ...vite, build: { outDir }, preview: { headers } });
    onTestFinished(() => server.close());
    const page = await open(server.resolvedUrls.local[0]);
    await expectText(page, "body", `15420 34725750935589 ${backend}`);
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
});
