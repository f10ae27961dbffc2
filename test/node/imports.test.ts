// Imports point one way, so that no folder and no file is part of a circle.

import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";

/** A layer may import itself, and those before it. */
const LIBRARY = ["game", "runtime", "methods", "types.ts", "solution", "series", "search"];
const DOORS = ["index.ts", "internal.ts"];
const OUTSIDE = ["text", "prices", "compare", "race", "cli"];
const LAYERS = [...LIBRARY, ...DOORS, ...OUTSIDE];

const imports = new Map(
  readdirSync("src", { recursive: true })
    .filter((path) => path.endsWith(".ts"))
    .map((path) => {
      const file = path.replaceAll("\\", "/");
      const found = readFileSync(`src/${file}`, "utf8").matchAll(/(?:from |import\()"(.+?)"/g);
      const resolve = (name) => posix.join(file, "..", name.replace(/\.js$/, ".ts"));
      return [file, [...found].map(([, name]) => (name.startsWith(".") ? resolve(name) : name))];
    }),
);

const layerOf = (file) => file.split("/")[0];

function mayImport(layer, target) {
  if (target.startsWith("node:")) return layer === "cli";
  if (!imports.has(target)) return OUTSIDE.includes(layer) || /\.wasm$/.test(target);
  if (OUTSIDE.includes(layer) && LIBRARY.includes(layerOf(target))) return false;
  return LAYERS.indexOf(layerOf(target)) <= LAYERS.indexOf(layer);
}

test.each([...imports])("%s keeps to its layer, and is in no circle", (file, targets) => {
  expect(LAYERS).toContain(layerOf(file));
  expect(targets.filter((target) => !mayImport(layerOf(file), target))).toEqual([]);

  const reached = new Set(targets);
  for (const target of reached) for (const next of imports.get(target) ?? []) reached.add(next);
  expect(reached).not.toContain(file);
});
