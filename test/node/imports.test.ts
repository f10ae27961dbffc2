// Imports point one way, so that a folder's place says what it may touch.

import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";

const under = (folder, names) => names.map((name) => `${folder}/${name}`);

/** In a tier, a layer may import itself and those before it. */
const LIBRARY = [
  ...under("src/lib", ["game/", "runtime/", "methods/", "types.ts"]),
  ...under("src/lib", ["solution/", "series/", "search/"]),
  "src/index.ts",
];
const TOOLS = [
  ...under("src/tools", ["internal.ts", "errors.ts", "model/", "words/"]),
  ...under("src/tools", ["reader/", "compare/", "race/"]),
];
const PROGRAMS = ["src/cli/", "demo/", "bench/"];

const imports = new Map(
  ["assembly", "src", "demo", "bench"]
    .flatMap((top) => under(top, readdirSync(top, { recursive: true })))
    .map((path) => path.replaceAll("\\", "/"))
    .filter((file) => file.endsWith(".ts") && !file.includes("node_modules"))
    .map((file) => {
      const found = readFileSync(file, "utf8").matchAll(/(?:from |^import |import\()"(.+?)"/gm);
      const resolve = (name) => posix.join(file, "..", `${name.replace(/\.js$/, "")}.ts`);
      return [file, [...found].map(([, name]) => (name.startsWith(".") ? resolve(name) : name))];
    }),
);

const layerIn = (tier, file) => tier.findIndex((layer) => file.startsWith(layer));
const isIn = (tier, file) => layerIn(tier, file) >= 0;
const followsIn = (tier, file, target) =>
  isIn(tier, target) && layerIn(tier, target) <= layerIn(tier, file);

/** Such as "cubic". The frame is shared, and the series is no method. */
const folderOf = (file) => /^(?:assembly|src\/lib\/methods)\/(\w+)\//.exec(file)?.[1];
const SHARED = [undefined, "frame"];

function crossesMethods(file, target) {
  const [own, other] = [file, target].map(folderOf);
  return own !== undefined && own !== "series" && own !== other && !SHARED.includes(other);
}

function mayImport(file, target) {
  if (crossesMethods(file, target)) return false;
  if (file.startsWith("assembly/")) return target.startsWith("assembly/");
  if (isIn(LIBRARY, file)) return followsIn(LIBRARY, file, target);
  if (target.startsWith("node:")) return /^(src\/cli|bench)\//.test(file);
  if (!imports.has(target)) return true; // a dependency, or bench/ using scripts/
  if (target === "src/index.ts") return true;
  if (isIn(LIBRARY, target)) return file === "src/tools/internal.ts";
  if (isIn(TOOLS, file)) return followsIn(TOOLS, file, target);
  return isIn(TOOLS, target) || layerIn(PROGRAMS, target) === layerIn(PROGRAMS, file);
}

test.each([...imports])("%s keeps to its tier, and is in no circle", (file, targets) => {
  expect(isIn(["assembly/", ...LIBRARY, ...TOOLS, ...PROGRAMS], file)).toBe(true);
  expect(targets.filter((target) => !mayImport(file, target))).toEqual([]);

  const reached = new Set(targets);
  for (const target of reached) for (const next of imports.get(target) ?? []) reached.add(next);
  expect(reached).not.toContain(file);
});

test.each([
  ["src/lib/methods/sweep/driver.ts", "src/lib/methods/quadratic/driver.ts"],
  ["assembly/pruned/kernel.ts", "assembly/cubic/kernel.ts"],
  ["src/lib/game/game.ts", "src/lib/runtime/job.ts"],
  ["src/lib/search/plan.ts", "tinybench"],
  ["src/tools/race/race.ts", "node:os"],
  ["src/tools/model/labelled.ts", "src/tools/words/words.ts"],
  ["src/cli/run.ts", "src/lib/game/game.ts"],
  ["demo/worker/main.ts", "bench/suite.ts"],
  ["bench/main.ts", "src/cli/terminal.ts"],
])("%s may not import %s", (file, target) => expect(mayImport(file, target)).toBe(false));
