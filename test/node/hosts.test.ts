// The built library in real processes, where Wasm cannot start or memory is short.

import { spawnSync } from "node:child_process";
import { describe, expect, test } from "vitest";

const linux = process.platform === "linux";

function run(body, { flags = [], addressSpace } = {}) {
  const script = `
    import { series, seriesSum, seriesSumAsync, solve, solveAsync } from "hilo-solver";
    const failure = (call) => { try { call(); } catch (error) { return error; } };
    console.log(JSON.stringify(await (async () => { ${body} })()));`;
  const node = [process.execPath, ...flags, "--input-type=module", "-e", script];
  const [command, ...args] = addressSpace
    ? ["sh", "-c", `ulimit -v ${addressSpace} && exec "$@"`, "sh", ...node]
    : node;
  const { stdout, stderr, status } = spawnSync(command, args, { encoding: "utf8" });
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

describe.each([
  ["no WebAssembly", { flags: ["--jitless"] }, true, "ReferenceError"],
  ["no SIMD", { flags: ["--no-enable-sse4-1"] }, process.arch === "x64", "CompileError"],
  ["too little address space", { addressSpace: 4000000 }, linux, "RangeError"],
])("with %s", (_, host, possible, cause) => {
  test.runIf(possible)("auto falls back, and wasm throws with the cause", () => {
    const result = run(
      `const { message, cause } = failure(() => solve(10, { backend: "wasm" }));
       const solutions = ["cubic", "quadratic", "budget"].map((method) => solve(100, { method }));
       solutions.push(await solveAsync(100));
       return { solutions, series: [...series(4)], message, cause: cause.name };`,
      host,
    );
    expect(result.solutions).toMatchObject(new Array(4).fill({ cost: 400, backend: "js" }));
    expect(result.series).toEqual([0, 1, 2, 4]);
    expect(result.message).toMatch(/^WebAssembly cannot start here \(.+\)/);
    expect(result.cause).toBe(cause);
  });
});

const VALLEY = "{ prices: Array.from({ length: 1000 }, (_, k) => Math.abs(k - 500)) }";
const pages = (count) => ({ flags: [`--wasm-max-mem-pages=${count}`] });

test.each([
  ["wasm", "40000, { method: 'cubic', maxMemory: Infinity }", pages(64)],
  ["wasm", "2000, { method: 'cubic', maxMemory: 8e6 }", pages(64)],
  ["wasm", `${VALLEY}, { method: 'quadratic', backend: 'wasm' }`, pages(1)],
  ...(linux
    ? [["js", "32000, { method: 'cubic', maxMemory: Infinity }", { addressSpace: 4e6 }]]
    : []),
])("memory that the host refuses %s for solve(%s) is a RangeError", (backend, call, host) => {
  const result = run(
    `const error = failure(() => solve(${call}));
     return { error: String(error), limit: error.limit, next: solve(10) };`,
    host,
  );
  expect(result.error).toMatch(/^RangeError: the host refused [\d,]+ bytes/);
  expect(result).toMatchObject({ limit: "host", next: { cost: 16, backend } });
});

test("Wasm solves whatever fits in the memory that the host allows, and nothing more", () => {
  const body = (options) => `
    const solving = (n) => () => solve(n, { method: "sweep", backend: "wasm", ${options} });
    return [15500, 17000].map((n) => !failure(solving(n)));`;
  const fits = run(body(`maxMemory: ${100 * 65536}`));
  expect(fits).toEqual([true, false]);
  expect(run(body(""), pages(100))).toEqual(fits);
});

describe("where Wasm starts but cannot grow", () => {
  test("auto falls back, for a game and its parts, in turns too", () => {
    const body = `
      const tables = [[${VALLEY}, "quadratic"], [400, "cubic"], [{ to: 300, objective: "average" }, "cubic"]];
      const solutions = tables.map(([game, method]) => solve(game, { method }));
      solutions.push(await solveAsync(400, { method: "cubic" }));
      return {
        backends: [...solutions, solutions[1].lower(), solve(10)].map(({ backend }) => backend),
        strategies: solutions.map((solution) => [solution.cost, solution.play(200)]),
      };`;
    const { backends, strategies } = run(body, pages(1));
    expect(backends).toEqual(["js", "js", "js", "js", "js", "wasm"]);
    expect(strategies).toEqual(run(body).strategies);
  });

  test.each([
    [0, 1e4],
    [1, 2e7],
  ])("with %i pages, the series to %d goes on from where it stopped", (count, n) => {
    const body = `
      let read = 0;
      let hash = 0;
      for (const cost of series(${n})) hash = (hash * 31 + cost + ++read) | 0;
      const sums = [seriesSum(${n}), await seriesSumAsync(${n})];
      return [read, hash, sums.join(), failure(() => seriesSum(${n}, { backend: "wasm" }))?.limit];`;
    expect(run(body, pages(count))).toEqual(run(body).with(3, "host"));
  });
});

test("a large solve's memory is given back, while its solution lives on", () => {
  const result = run(
    `const prices = Array.from({ length: 12e4 }, (_, k) => 1 + (k * k * 7919) % 1009);
     const before = process.memoryUsage().external;
     let peak = 0;
     const onProgress = () => (peak = Math.max(peak, process.memoryUsage().external - before));
     const solution = await solveAsync({ prices }, { method: "quadratic", onProgress });
     for (let round = 0; round < 3; round++) await new Promise((done) => setTimeout(done, 10, gc()));
     return { peak, after: process.memoryUsage().external - before, cost: solution.cost };`,
    { flags: ["--expose-gc"] },
  );
  expect(result.peak).toBeGreaterThan(30e6);
  expect(result.after).toBeLessThan(2e6);
});

test("small solves share one instance", () => {
  const result = run(
    `let instances = 0;
     WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
       construct: (type, args) => (instances++, new type(...args)),
     });
     for (let n = 1; n < 50; n++) solve(n);
     return instances;`,
  );
  expect(result).toBe(1);
});

test("solveAsync works without MessageChannel", () => {
  expect(run("delete globalThis.MessageChannel; return (await solveAsync(10)).cost;")).toBe(16);
});
