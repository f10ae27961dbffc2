// The benchmark's command line. The times that are compared here are made up.

import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { listChanges, parseRun } from "../../bench/changes.js";
import { MAIN, scratch } from "../support/hilo.js";

const { folder, save } = scratch();
const timing = (ms, spread = 0.05) => ({ ms, spread, runs: spread === null ? 1 : 9 });
const runOf = (rows, machine = "here") => ({ machine, tables: [{ title: "Sums", rows }] });

function bench(...flags) {
  const args = ["--import", "tsx", "bench/main.ts", ...flags];
  return spawnSync(process.execPath, args, { encoding: "utf8" });
}

describe("a comparison", () => {
  test.each([
    [timing(100), timing(120), "the same"],
    [timing(100), timing(125), "slower"],
    [timing(125), timing(100), "faster"],
    [timing(100, 0.3), timing(150, 0), "the same"],
    [timing(100, null), timing(300), "run once"],
  ])("finds %j and then %j %s", (was, now, verdict) => {
    const text = listChanges(runOf([{ n: 1, Wasm: was }]), runOf([{ n: 1, Wasm: now }]));
    expect(text).toContain(`1 ${verdict}`);
    expect(text.includes("Sums: n 1, Wasm")).toBe(verdict !== "the same");
  });

  test("pairs rows by their labels, whatever their order and their ratios", () => {
    const row = (n, ratio) => ({ n, absent: undefined, Wasm: timing(n), ratio });
    const earlier = parseRun(JSON.stringify(runOf([row(10, Number.NaN), row(20, 2)], "there")));
    expect(listChanges(earlier, runOf([row(30, 3), row(20, 4), row(10, 5)]))).toBe(
      "The earlier run was on there.\n" +
        "Times compared: 0 slower, 0 faster, 2 the same, 0 run once, 1 new.",
    );
  });
});

test("--sizes needs no --suite, and a run prints tables, draws charts and writes JSON", () => {
  const tables = [{ title: "The cubic method on 1..n", rows: [{ n: 50, Wasm: timing(1e6, 0) }] }];
  const file = save("run.json", JSON.stringify({ machine: "slow", tables }));
  const flags = ["--compare", file, "--json", file, "--charts", folder];
  const { stdout, status } = bench("--sizes", "50", ...flags);
  expect(status).toBe(0);
  expect(stdout).toMatch(/^\| +50 \|/m);
  expect(stdout).toContain("### The budget method on 1..n");
  expect(readFileSync(join(folder, "cubic.svg"), "utf8")).toContain("n = 50");

  // --compare read the file before --json replaced it.
  expect(stdout).toMatch(/1\.\.n: n 50, Wasm \| +1000 s ±0% \|.+\| +(faster|run once) \|/);
  const written = parseRun(readFileSync(file, "utf8"));
  expect(written.machine).not.toBe("slow");
  expect(written.tables[0].rows).toMatchObject([{ n: 50 }]);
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
  ["--compare", "other.json", "it holds no tables"],
])("%s %s is refused in one line, before the run", (flag, name, cause) => {
  save("other.json", '{ "tables": [null] }');
  const unused = join(folder, "unused.json");
  const { stdout, stderr, status } = bench("--json", unused, flag, join(folder, name));
  expect(stderr).toMatch(new RegExp(`^error: cannot use ${flag} .+: ${cause}.*\n$`));
  expect([stdout, status, existsSync(unused)]).toEqual(["", 1, false]);
});
