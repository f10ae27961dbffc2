// What the tarball holds, and what tools make of it.

import { isAscii } from "node:buffer";
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "vite";
import { describe, expect, inject, test } from "vitest";
import { install, outputIn, project, runIn } from "./project.js";

const { folder, save, run } = project();

test("the tarball has only the built package, the manual, the kernels that it cites and the licences", () => {
  const expected = /^dist\/.+\.(m?js|d\.ts)$|^docs\/.+\.(md|svg|png)$|^assembly\/.+\.ts$/;
  const others = inject("packed").filter((path) => !expected.test(path));
  expect(others.sort()).toEqual([
    "CHANGELOG.md",
    "LICENSE",
    "README.md",
    "dist/cjs/package.json",
    "dist/cli/LICENSE.exodus-bytes",
    "dist/cli/package.json",
    "dist/workerd/kernels.wasm",
    "package.json",
  ]);
});

test("every link in the packed README and manual leads to a packed file", () => {
  const pages = inject("packed").filter((path) => path.endsWith(".md"));
  const targets = pages.flatMap((path) => {
    const page = join(folder, "node_modules/hilo-solver", path);
    const links = readFileSync(page, "utf8").matchAll(/\]\((?!https:)([^)#]+)/g);
    return [...links].map(([, file]) => join(page, "..", file));
  });
  expect(targets.length).toBeGreaterThan(50);
  expect(targets.filter((file) => !existsSync(file))).toEqual([]);
});

test("the tarball installs with no flag, and with no warning about scripts", async () => {
  const home = join(folder, "plain");
  mkdirSync(home);
  save("plain/package.json", "{}");
  const flags = ["--prefer-offline", "--no-audit", "--loglevel=warn"];
  const { stderr } = await outputIn(home, "npm", "install", ...flags, inject("tarball"));
  expect(stderr).not.toMatch(/script/);
});

test("package.json and the single files are exported, and CDNs are sent to the script", async () => {
  const script = `const { unpkg, jsdelivr } = require("hilo-solver/package.json");
    require.resolve("hilo-solver/dist/hilo.js");
    import("hilo-solver/dist/hilo.mjs").then(({ solve }) => console.log(unpkg, jsdelivr, solve(10).cost));`;
  expect(await run("node", "-e", script)).toBe("./dist/hilo.js ./dist/hilo.js 16");
});

test.each(["hilo.js", "hilo.mjs"])("%s is ASCII, and at most 48 kB gzipped", (name) => {
  const bytes = readFileSync(join(folder, "node_modules/hilo-solver/dist", name));
  expect(isAscii(bytes)).toBe(true);
  expect(gzipSync(bytes).length).toBeLessThanOrEqual(48_000);
});

test.each(["node/index.js", "cjs/index.js"])("%s runs with no other file", async (name) => {
  const source = readFileSync(join(folder, "node_modules/hilo-solver/dist", name));
  const copy = save(name.startsWith("cjs") ? "alone.cjs" : "alone.mjs", source);
  const script = "import(process.argv[1]).then(({ solve }) => console.log(solve(1e12).backend))";
  expect(await run("node", "-e", script, String(pathToFileURL(copy)))).toBe("wasm");
});

test("an uncaught error shows the names of its functions, and no long line", async () => {
  const { message } = await run("node", "-e", 'require("hilo-solver").solve(0)').catch((e) => e);
  expect(message).toMatch(/at checkGame \(.+index\.js:\d+:\d+\)\n\s+at (\w+\.)?solve /);
  expect(message.length).toBeLessThan(3000);
});

test("the command runs, with its dependencies", async () => {
  const args = ["--prices", save("prices.csv", "8,24,12,6"), "--rules", "threshold"];
  expect(await run(join(folder, "node_modules/.bin/hilo"), ...args)).toBe("42");
});

test("npx hilo bench races, with no checkout", async () => {
  const bench = (...args) => run("npx", "--no", "hilo", "bench", ...args);
  expect(await bench()).toMatch(/The O\(n³\) core on Wasm is \S+× as fast as its fallback/);
  expect(await bench("--prices", save("race.csv", "8,24,12,6"))).toMatch(/The answers agree/);
  const { cost, standings } = JSON.parse(await bench("1e12", "--json"));
  expect(cost).toBe(34725750935589);
  expect(standings[0]).toMatchObject({ method: "ladder", backend: "wasm", chosen: true });
});

test("publint, attw and tsc accept its types", async () => {
  const tool = (name, ...args) => run(resolve("node_modules/.bin", name), ...args);
  expect(await tool("publint", "--strict", inject("tarball"))).toContain("All good");
  // The single files are for pages, and no program requires them.
  expect(await tool("attw", inject("tarball"), "--entrypoints", ".")).toContain(
    "No problems found",
  );
  const typed = `import { getMoneyAmount, type HiloError, type Solution, search, solve, solveAsync } from "hilo-solver";
     export const next: Solution | null = solve({ prices: [1, 2], rules: "threshold" }).lower();
     export const big: bigint = solve({ to: 10n }).play(8n).paid;
     export const parsed: number = solve(JSON.parse("10")).cost;
     export const mapped: ReturnType<typeof solve>["cost"] = 16;
     export const all: number[] = [1, 2].map(getMoneyAmount).concat(getMoneyAmount(3, { backend: "js" }));
     declare const either: number | bigint;
     export const costs: (number | bigint)[] = [getMoneyAmount(either), solve(either).play(either).paid];
     export const later = [solveAsync(either), search({ to: either, rules: "threshold" })];
     export const isSlow = ({ code, limit }: HiloError) => code === "ERR_HILO_LIMIT" && limit === "work";
     // @ts-expect-error
     export const narrow: number = solve(either).cost;
     // @ts-expect-error
     solve({ from: 1, to: 10n });
     // @ts-expect-error
     solve("10");`;
  const files = [save("typed.mts", typed), save("typed.cts", typed)];
  expect(await tool("tsc", "--strict", "--noEmit", "--module", "node16", ...files)).toBe("");
});

// npm hands that setting to the install that builds a git dependency, which refuses it.
test("it installs from a git URL, even where an .npmrc sets allow-scripts", async () => {
  const home = join(folder, "from-git");
  mkdirSync(home);
  save("from-git/.npmrc", "allow-scripts=esbuild\n");
  await install(home, `git+${pathToFileURL(".")}`);
  expect(await runIn(home, join(home, "node_modules/.bin/hilo"), "2000")).toBe("15420");
});

describe("bundled", () => {
  async function bundle(source) {
    const vite = { root: folder, configFile: false, logLevel: "error" };
    const rolldownOptions = { input: save("entry.mjs", source) };
    const { output } = await build({ ...vite, build: { write: false, rolldownOptions } });
    return output[0];
  }

  test("the whole library is at most 48 kB gzipped, and imports nothing", async () => {
    const chunk = await bundle('import * as hilo from "hilo-solver"; globalThis.hilo = hilo;');
    const foreign = chunk.moduleIds.filter(
      (id) => !/hilo-solver\/dist\/(?!cjs|cli|node|workerd)|entry\.mjs$/.test(id),
    );
    expect(foreign.filter((id) => !id.startsWith("\0rolldown"))).toEqual([]);
    expect(chunk.imports).toEqual([]);
    expect(chunk.code).toContain("[0,97,115,109,"); // the start of every Wasm binary
    expect(chunk.code).not.toContain("{%"); // which would break a page that a template inlines
    expect(gzipSync(chunk.code).length).toBeLessThanOrEqual(48_000);
  });

  test("solve alone brings none of the search", async () => {
    const searchIn = async (name) => {
      const source = `import { ${name} } from "hilo-solver"; globalThis.used = ${name};`;
      const { modules } = await bundle(source);
      return Object.keys(modules).filter((id) => id.includes("/dist/lib/search/"));
    };
    expect(await searchIn("search")).not.toEqual([]);
    expect(await searchIn("solve")).toEqual([]);
  });

  test("an unused import leaves nothing", async () => {
    const { code } = await bundle('import { solve } from "hilo-solver"; console.log(1);');
    expect(code.trim()).toBe("console.log(1);");
  });
});
