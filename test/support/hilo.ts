// Runs the built command as a real process.

import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { afterAll } from "vitest";

export const MAIN = resolve("dist/cli/main.js");

export function hilo(args, input = "", nodeFlags = []) {
  const words = Array.isArray(args) ? args : args.split(" ").filter(Boolean);
  const options = { input, encoding: "utf8", maxBuffer: 1e8 };
  const { stdout, stderr, status } = spawnSync(
    process.execPath,
    [...nodeFlags, MAIN, ...words],
    options,
  );
  return { stdout, stderr, status };
}

/** A folder that lasts as long as the test file, and a function that saves a file in it. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "hilo-"));
  afterAll(() => rmSync(folder, { recursive: true }));
  const save = (name, content) => {
    writeFileSync(join(folder, name), content);
    return join(folder, name);
  };
  return { folder, save };
}

/** A price file whose labels may hold anything. */
export function priceFile(labels) {
  const rows = labels.map((label, index) => `"${label.replaceAll('"', '""')}",${index + 1}\n`);
  return `name,price\n${rows.join("")}`;
}

/** Labels that a shell, a pattern, an option parser or a drawing might take for its own syntax. */
export const AWKWARD_LABELS = [
  "two words",
  `"double" and 'single'`,
  "$(touch made) `touch made`",
  "$& $1 {} $$x$$",
  "--help",
  "- item",
  "back\\slash \\N\\",
  "<b>&amp;</b> #35; *a* _b_",
  '"]; x -> y; %% z',
  "1. direction LR style:#f; fa:fa-car",
  "é 日本 🙂 pass",
];
