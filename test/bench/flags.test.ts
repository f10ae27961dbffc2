// The benchmark's command line. The times that are compared here are made up.

import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parseRun } from "../../src/tools/race/runs.js";
import { hilo, MAIN, scratch } from "../support/hilo.js";

const { folder, save } = scratch();

function bench(...flags) {
  const args = ["--import", "tsx", "bench/main.ts", ...flags];
  return spawnSync(process.execPath, args, { encoding: "utf8" });
}

test("--sizes needs no --suite, and a run prints tables, draws charts and writes JSON", () => {
  const Wasm = { ms: 1e6, spread: 0, runs: 9 };
  const tables = [{ title: "The cubic method on 1..n", rows: [{ n: 50, Wasm }] }];
  const file = save("run.json", JSON.stringify({ machine: "slow", tables }));
  const flags = ["--compare", file, "--json", file, "--charts", folder];
  const { stdout, status } = bench("--sizes", "50", ...flags);
  expect(status).toBe(0);
  expect(stdout).toMatch(/^\| +50 \|/m);
  expect(stdout).toContain("### The budget method on 1..n");
  expect(readFileSync(join(folder, "cubic.svg"), "utf8")).toContain("n = 50");

  // --compare read the file before --json replaced it.
  expect(stdout).toMatch(/1\.\.50 +\| cubic on wasm \| +1000 s ±0% \|.+\| +~?faster \|/);
  const written = parseRun(readFileSync(file, "utf8"));
  expect(written.machine).not.toBe("slow");
  expect(written.tables[0].rows).toMatchObject([{ n: 50 }]);
  const installed = hilo(["bench", "--sizes", "50", "--compare", file]).stdout;
  expect(installed.match(/(?<=^1\.\.50 +)\w.+?(?= {2})/gm)).toEqual([
    "cubic on wasm",
    "cubic on js",
    "textbook",
  ]);
});

test("--help builds nothing", () => {
  const [, script] = /"bench": "tsx bench\/main.ts (.*)"/.exec(
    readFileSync("package.json", "utf8"),
  );
  const built = statSync(MAIN).mtimeMs;
  expect(bench(script, "--help").stdout).toContain("--suite");
  expect(statSync(MAIN).mtimeMs).toBe(built);
});

test("a size that is too large for one suite leaves the next to run", () => {
  const { stdout, stderr, status } = bench("--suite", "cubic", "budget", "--sizes", "1e6");
  expect(stderr).toMatch(/^error: the cubic suite cannot run these sizes: .+ memory/);
  expect(stdout).toContain("### The budget method on 1..n");
  expect(status).toBe(1);
});

test.each([
  ["--json", "missing/run.json", "ENOENT"],
  ["--json", ".", "EISDIR"],
  ["--charts", "other.json/charts", "ENOTDIR"],
  ["--compare", "missing.json", "ENOENT"],
  ["--compare", "other.json", "it holds no times"],
])("%s %s is refused in one line, before the run", (flag, name, cause) => {
  save("other.json", '{ "tables": [null] }');
  const unused = join(folder, "unused.json");
  const { stdout, stderr, status } = bench("--json", unused, flag, join(folder, name));
  expect(stderr).toMatch(new RegExp(`^error: cannot use ${flag} .+: ${cause}.*\n$`));
  expect([stdout, status, existsSync(unused)]).toEqual(["", 1, false]);
});
