// The tarball on each host of docs/hosts.md, but for Chromium, which has its own file.

import { describe, expect, test } from "vitest";
import { scratch } from "../support/hilo.js";
import { inFirefox } from "./firefox.js";
import { hostsIn } from "./hosts.js";
import { EXPECTED, PROBE } from "./probe.js";
import { project } from "./project.js";
import { serveWorker } from "./workerd.js";

const { folder, save, run } = project();
const { fromNpm, babel, nodeLts, firefox } = hostsIn(scratch().folder);

const IMPORT = 'import * as hilo from "hilo-solver";';
const REQUIRE = 'const hilo = require("hilo-solver");';

/** The command that runs a script on each. */
const SERVERS = {
  "this Node": () => ["node"],
  "the newest Node LTS": async (context) => [await nodeLts(context)],
  Bun: async (context) => [await fromNpm(context, "bun"), "--no-install"],
  Deno: async (context) => [await fromNpm(context, "deno"), "run", "--cached-only", "--allow-read"],
};

describe.each([
  ["import", save("probe.mjs", `${IMPORT} console.log(${PROBE});`)],
  ["require", save("probe.cjs", `${REQUIRE} (async () => console.log(${PROBE}))();`)],
])("by %s", (_, script) => {
  const expectToPass = async (...host) =>
    expect(JSON.parse(await run(...host, script))).toEqual(EXPECTED);

  test.for(Object.keys(SERVERS))("%s", async (name, context) =>
    expectToPass(...(await SERVERS[name](context))),
  );

  test("a Node that cannot require an ES module", () =>
    expectToPass("node", "--no-experimental-require-module"));
});

describe("import and require give one copy, from the one file for servers,", () => {
  const script = save(
    "copies.mjs",
    `${IMPORT} import { createRequire } from "node:module";
     const { solve } = createRequire(import.meta.url)("hilo-solver");
     console.log(solve === hilo.solve, import.meta.resolve("hilo-solver"));`,
  );

  test.for(Object.keys(SERVERS))("in %s", async (name, context) => {
    const printed = await run(...(await SERVERS[name](context)), script);
    expect(printed).toMatch(/^true .+\/dist\/node\/index\.js$/);
  });
});

test("Deno.test finds that turns leak nothing", async (context) => {
  const script = save(
    "turns.mjs",
    `${IMPORT}
     const fn = async () => void (await hilo.solveAsync(2000, { method: "cubic" }));
     Deno.test({ name: "turns", sanitizeOps: true, sanitizeResources: true, fn });`,
  );
  const deno = await fromNpm(context, "deno");
  expect(await run(deno, "test", "--cached-only", script)).toContain("1 passed | 0 failed");
});

test("Jest, with no configuration, and with its fake timers", async (context) => {
  save(
    "probe.test.js",
    `${REQUIRE}
     test("probe", async () => expect(JSON.parse(${PROBE})).toEqual(${JSON.stringify(EXPECTED)}), 1e5);
     test("fake timers", async () => {
       jest.useFakeTimers();
       expect((await hilo.solveAsync(2000, { method: "cubic" })).cost).toBe(15420);
     }, 1e5);`,
  );
  const results = JSON.parse(await run(await fromNpm(context, "jest"), "--json"));
  expect(results).toMatchObject({ success: true, numPassedTests: 2 });
});

test.for(["node10", "node16"])(
  "TypeScript 5, from CommonJS, resolving as %s",
  async (mode, context) => {
    const source = save(
      "typed.ts",
      `import { type Solution, solve } from "hilo-solver";
     const next: Solution | null = solve(10).lower();
     console.log(next?.cost);`,
    );
    const module = mode === "node10" ? "commonjs" : mode;
    const flags = [
      "--strict",
      "--target",
      "es2020",
      "--module",
      module,
      "--moduleResolution",
      mode,
    ];
    await run(await fromNpm(context, "typescript", "tsc"), ...flags, source);
    expect(await run("node", "typed.js")).toBe("8");
  },
);

test("after Babel's preset-env with no targets, every method answers as before", async (context) => {
  await run(...(await babel(context)), "node_modules/hilo-solver/dist/hilo.mjs", "-o", "es5.cjs");
  const script = save(
    "babel.mjs",
    `const loaded = await import(process.argv[2]);
     const hilo = loaded.default ?? loaded;
     const prices = Array.from({ length: 300 }, (_, k) => (k * k) % 101);
     const trials = [{ guess: 10n ** 20n + 9n, answer: "skip" }];
     for (const backend of ["wasm", "js"]) {
       for (const method of ["ladder", "budget", "sweep", "quadratic", "pruned", "cubic"]) {
         console.log(hilo.solve(300, { method, backend }).play(7));
       }
       for (const objective of ["worst", "average"]) {
         console.log(hilo.solve({ prices, objective }, { backend }).play(7));
       }
       console.log([...hilo.series(20, { backend })], hilo.seriesSum(1e6, { backend }));
     }
     console.log(hilo.solve({ to: 5000, objective: "average" }, { method: "zoom" }).play(7));
     const far = { from: 10n ** 20n, to: 10n ** 20n + 30n, rules: "threshold" };
     console.log(hilo.getMoneyAmount(10n ** 100n), (await hilo.search(far, { trials })).remaining);
     console.log(${PROBE});`,
  );
  expect(await run("node", script, "./es5.cjs")).toBe(await run("node", script, "hilo-solver"));
});

test("Firefox, with no bundler", async (context) => {
  const entry = "/node_modules/hilo-solver/dist/hilo.mjs";
  save("page.js", `import * as hilo from "${entry}"; export default ${PROBE};`);
  const result = await inFirefox(await firefox(context), folder, "page.js");
  expect(result).toBe(JSON.stringify(EXPECTED));
});

// The first has no MessageChannel, the second has one, and the last has Node's timers too.
describe.each(["2024-01-01", "2025-09-01", "2026-12-01"])("workerd as of %s", (date) => {
  const worker = save(
    "worker.mjs",
    `${IMPORT}
     const solving = (n) => hilo.solveAsync(n, { method: "cubic" });
     const atStart = await solving(2000);
     let progress = 0;
     const routes = {
       "/long": () => hilo.solveAsync(12000, { method: "cubic", onProgress: (done) => (progress = done) }),
       "/midway": () => progress > 0 && progress < 1,
       "/start": async () => [atStart.cost, atStart.backend].join(),
       "/probe": async () => ${PROBE},
       "/solve": async () => (await solving(2000)).cost,
       "/abandon": async () => void solving(4000),
     };
     export default { fetch: async ({ url }) => new Response(await routes[new URL(url).pathname]()) };`,
  );

  async function start(context) {
    const url = await serveWorker(await fromNpm(context, "workerd"), worker, date);
    return async (path) => (await fetch(url + path)).text();
  }

  test("as it starts, and in one request", async (context) => {
    const get = await start(context);
    expect(await get("/start")).toBe("15420,wasm");
    expect(await get("/probe")).toBe(JSON.stringify(EXPECTED));
  });

  test("a request is answered in the middle of another's solve", async (context) => {
    const get = await start(context);
    get("/long").catch(() => {}); // cut off when the test ends
    await expect.poll(() => get("/midway"), { timeout: 60_000 }).toBe("true");
  });

  test("requests overlap, and one that ends in the middle of a solve holds up no other", async (context) => {
    const get = await start(context);
    const paths = ["/abandon", "/solve", "/abandon", "/solve"];
    expect(await Promise.all(paths.map(get))).toEqual(["", "15420", "", "15420"]);
    expect(await get("/solve")).toBe("15420");
  });
});
