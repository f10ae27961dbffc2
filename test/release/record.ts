// Records a release from a built checkout of it: npx tsx test/release/record.ts FOLDER
// A case that an earlier release has recorded holds for this one too, and is left out.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { CASES } from "./cases.js";

const cwd = resolve(process.argv[2]);
const commit = execFileSync("git", ["rev-parse", "--short", "HEAD"], { cwd, encoding: "utf8" });
const build = {
  library: await import(pathToFileURL(resolve(cwd, "dist/index.js")).href),
  reader: await import(pathToFileURL(resolve(cwd, "src/tools/reader/index.ts")).href),
  main: resolve(cwd, "dist/cli/main.js"),
};

const record = `${commit.trim()}.jsonl`;
const earlier = readdirSync("test/release")
  .filter((name) => /^[\da-f]+\.jsonl$/.test(name) && name !== record)
  .flatMap((name) => readFileSync(`test/release/${name}`, "utf8").split(/^/m));

const lines = [];
for (const [name, run] of Object.entries(CASES)) {
  const line = `${JSON.stringify([name, await run(build)])}\n`;
  if (!earlier.includes(line)) lines.push(line);
}
writeFileSync(`test/release/${record}`, lines.join(""));
