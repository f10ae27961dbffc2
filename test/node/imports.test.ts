// Imports point one way, so that no folder and no file is part of a circle.

import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";

/** A layer may import itself, and those before it. */
const LAYERS = ["game", "runtime", "methods", "solution", "series", "(top)", "search", "cli"];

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

const layerOf = (file) => (file.includes("/") ? file.split("/")[0] : "(top)");

function mayImport(layer, target) {
  if (target.startsWith("node:")) return layer === "cli";
  if (!imports.has(target)) return layer === "cli" || layer === "search" || /\.wasm$/.test(target);
  if (layer === "search") return target === "index.ts" || layerOf(target) === "search";
  return LAYERS.indexOf(layerOf(target)) <= LAYERS.indexOf(layer);
}

test.each([...imports])("%s keeps to its layer, and is in no circle", (file, targets) => {
  expect(LAYERS).toContain(layerOf(file));
  expect(targets.filter((target) => !mayImport(layerOf(file), target))).toEqual([]);

  const reached = new Set(targets);
  for (const target of reached) for (const next of imports.get(target) ?? []) reached.add(next);
  expect(reached).not.toContain(file);
});
