// The built library in real processes, where Wasm cannot start or memory is short.

import { spawnSync } from "node:child_process";
import { describe, expect, test } from "vitest";

const linux = process.platform === "linux";

function run(body, { flags = [], addressSpace } = {}) {
  const script = `
    import { series, solve, solveAsync } from "hilo-solver";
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

test.each([
  [
    "wasm",
    "40000, { method: 'cubic', maxMemory: Infinity }",
    { flags: ["--wasm-max-mem-pages=64"] },
  ],
  ["wasm", "{ prices: valley }", { flags: ["--wasm-max-mem-pages=64"] }],
  ...(linux
    ? [["js", "32000, { method: 'cubic', maxMemory: Infinity }", { addressSpace: 4e6 }]]
    : []),
])("memory that the host refuses %s for solve(%s) is a RangeError", (backend, call, host) => {
  const result = run(
    `const valley = Array.from({ length: 6000 }, (_, k) => Math.abs(k - 3000));
     const error = failure(() => solve(${call}));
     return { error: String(error), next: solve(10) };`,
    host,
  );
  expect(result.error).toMatch(/^RangeError: the host refused [\d,]+ bytes/);
  expect(result.next).toMatchObject({ cost: 16, backend });
});

test("a large solve's memory is given back, while its solution lives on", () => {
  const result = run(
    `const before = process.memoryUsage().external;
     let peak = 0;
     const onProgress = () => (peak = Math.max(peak, process.memoryUsage().external - before));
     const solution = await solveAsync(6000, { method: "cubic", onProgress });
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
