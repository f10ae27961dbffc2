// hilo bench, as a real process. No time is judged.

import { cpus } from "node:os";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { hilo, scratch } from "../support/hilo.js";

const { save } = scratch();
const preload = (name, source) => ["--import", String(pathToFileURL(save(name, source)))];

test("with no game, it names the machine, races each lane, and says where the speed comes from", () => {
  const { stdout, stderr, status } = hilo("bench --method cubic --time-limit 2");
  expect([stderr, status]).toEqual(["", 0]);
  expect(stdout).toContain(`${cpus()[0].model.trim()}, `);
  expect(stdout).toContain("\n1..500, guess rules, worst case\n");
  expect(stdout).toMatch(/^ {2}method +back end +lanes +time +vs fallback +vs textbook$/m);
  expect(stdout.match(/^. cubic +wasm +\S+(?= +[\d.]+ .?s ±\d+% +\S+× +\S+×$)/gm)).toEqual(
    ["* 16-bit", "  32-bit", "  float"].map((row) =>
      row.replace(/(?<=^. )/, "cubic     wasm      "),
    ),
  );
  const [, onFloats] = / float .+% +(\S+×) /.exec(stdout);
  expect(stdout).toContain(`: ${onFloats} with both on floats, and the rest from 16-bit lanes (`);
});

test("a rival that takes too long is stopped, and its row says so", () => {
  const { stdout, status } = hilo("bench 4000 --method ladder --backend wasm --time-limit 1.5");
  expect(stdout).toMatch(/^\* ladder +wasm .+ >~?[\d,]+×$/m);
  expect(stdout).toMatch(/^ {2}textbook +over 1.5 s$/m);
  expect(stdout).toContain("\n> is a lower bound: the slower rival was stopped.\n");
  expect(status).toBe(0);
});

test("--json gives a price file's standings, and who is left out", () => {
  const { stdout } = hilo("bench --prices - --rules threshold --backend js --json", "8,24,12,6");
  const result = JSON.parse(stdout);
  expect(result).toMatchObject({ game: "4 prices", rules: "threshold", cost: 42, timeLimit: 4 });
  expect(result.standings.find(({ method }) => method === "cubic")).toMatchObject({
    backend: "js",
    stopped: false,
    ms: expect.any(Number),
    versusTextbook: { times: expect.any(Number), atLeast: false, noisy: expect.any(Boolean) },
  });
  expect(result.version).toBe(hilo("--version").stdout.trim());
  expect(result.leftOut.map(({ method }) => method)).toContain("budget");
});

test("without Wasm it times the fallback, and says why", () => {
  const flags = preload("no-wasm.mjs", "delete globalThis.WebAssembly;");
  const { stdout } = hilo("bench 1e12 --method ladder", "", flags);
  expect(stdout).toMatch(/^\* ladder +js +[\d.]+ .?s/m);
  expect(stdout).not.toContain("wasm");
  expect(stdout).toContain("cannot start here (WebAssembly is not defined).\n");
  expect(stdout).toContain("Left out: the textbook solution takes at most 10000 numbers.\n");
});

test("a rival that meets a limit is named, with the cause", () => {
  const { stdout, status } = hilo("bench 200 --method cubic --max-memory 100kB");
  expect(stdout).toMatch(/^Left out: .*cubic on js, as this needs .+ than --max-memory /m);
  expect(status).toBe(0);
});

test("each method that does not take a game is named once, with the reason", () => {
  const methods = hilo("bench 1e30").stdout.match(/(?<=^Left out: the )\w+(?= \w+ .+\.$)/gm);
  expect(methods.join(" ")).toBe("ladder budget sweep quadratic zoom pruned cubic textbook");
});

test("--markdown gives the table and its notes, with their marks escaped", () => {
  const { stdout } = hilo("bench 1e12 --method ladder --backend js --markdown");
  const [about, title, table, notes] = stdout.split("\n\n");
  expect(title).toBe("### 1..1000000000000, guess rules, worst case");
  expect(about).toContain(`Node ${process.version}, hilo ${hilo("--version").stdout.trim()}`);
  expect(table).toMatch(/^\| +method +\|.+\n\| -+ \| -+ \| -+: \|\n\| \\\* ladder \| js .+\|$/);
  expect(notes).toMatch(/^- \\\* is what solve uses.\n- Left out: /);
});

test("on a busy machine, no ratio is trusted", () => {
  const flags = preload("busy.mjs", "process.cpuUsage = () => ({ user: 0, system: 0 });");
  const { stdout } = hilo("bench 1e6 --method ladder", "", flags);
  expect(stdout).toMatch(/^\* ladder +wasm .+ ~[\d.]+×$/m);
  expect(stdout).toContain("~ is too noisy to trust: the machine was busy.\n");
});

test("a rival with a wrong answer makes it fail", () => {
  const source = `const { Instance } = WebAssembly;
    WebAssembly.Instance = function (...args) {
      const { exports } = new Instance(...args);
      return { exports: { ...exports, budgetCost: () => exports.budgetCost() + 1 } };
    };`;
  expect(hilo("bench 100 --method budget", "", preload("wrong.mjs", source))).toEqual({
    stdout: "",
    stderr: "hilo: the answers differ: budget on wasm 401, budget on js 400, textbook 400\n",
    status: 1,
  });
});

test.each([
  ["bench 10 --time-limit 0", "--time-limit must be from 1 to"],
  ["bench 10 --time-limit 0.5", "--time-limit must be from 1 to"],
  ["bench 10 --time-limit soon", "--time-limit must be from 1 to"],
  ["bench 100,200", "give --sizes 100,200, or one number without commas"],
  ["bench 250,500,1000", "give --sizes 250,500,1000"],
  ["bench 1,500,000 --method cubic", "the cubic method takes at most"],
  ["bench 100,000 --method cubic", "the cubic method takes at most"],
  ["bench 10 --markdown --json", "cannot be used with"],
  ["bench 1e9 --method cubic", "the cubic method takes at most"],
])("hilo %s is refused", (line, cause) => {
  expect(hilo(line)).toEqual({ stdout: "", stderr: expect.stringContaining(cause), status: 2 });
});

test("no other command loads the racing code", () => {
  const source = `import { readFileSync } from "node:fs";
    import { createRequire } from "node:module";
    const { cache } = createRequire(import.meta.url);
    const races = (file) => readFileSync(file, "utf8").includes('require("tinybench")');
    process.on("exit", () => console.log(Object.keys(cache).some(races)));`;
  const flags = preload("watch.mjs", source);
  expect(hilo("10", "", flags).stdout).toBe("16\nfalse\n");
  expect(hilo("bench 0", "", flags).stdout).toBe("true\n");
});
