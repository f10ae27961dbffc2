// Records a release from a built checkout of it: npx tsx test/release/record.ts FOLDER

import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { CALLS, COMMANDS, GAMES } from "./cases.js";

const cwd = resolve(process.argv[2]);
const commit = execFileSync("git", ["rev-parse", "--short", "HEAD"], { cwd, encoding: "utf8" });
const build = {
  library: await import(pathToFileURL(resolve(cwd, "dist/index.js")).href),
  main: resolve(cwd, "dist/cli/main.js"),
};

const lines = [];
for (const [name, run] of Object.entries({ ...GAMES, ...CALLS, ...COMMANDS })) {
  lines.push(`${JSON.stringify([name, await run(build)])}\n`);
}
writeFileSync(new URL(`${commit.trim()}.jsonl`, import.meta.url), lines.join(""));
