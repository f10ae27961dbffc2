// The package as a stranger gets it: packed, and installed in a folder outside the checkout.

import { execFile } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { beforeAll, inject } from "vitest";
import { scratch } from "../support/hilo.js";

/** No host reports home, or looks for a newer self. */
const QUIET = { DO_NOT_TRACK: "1", DENO_NO_UPDATE_CHECK: "1", npm_config_update_notifier: "false" };

/** Resolves to what the command printed, as `{ stdout, stderr }`. */
export async function outputIn(cwd, command, ...args) {
  const env = { ...process.env, ...QUIET, NO_COLOR: "1", FORCE_COLOR: undefined };
  try {
    return await promisify(execFile)(command, args, { cwd, env, timeout: 300_000 });
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`);
  }
}

export async function runIn(cwd, ...command) {
  return (await outputIn(cwd, ...command)).stdout.trim();
}

/** Makes a project of `folder`, and installs `source`, or a list of them, in it. */
export function install(folder, source, manifest = {}) {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "package.json"), JSON.stringify(manifest));
  const flags = ["--prefer-offline", "--no-audit", "--allow-git=root", "--allow-scripts="];
  return outputIn(folder, "npm", "install", ...flags, ...[source].flat());
}

/** A project that has the tarball, and lasts as long as the test file. */
export function project() {
  const { folder, save } = scratch();
  beforeAll(() => install(folder, inject("tarball")));
  return { folder, save, run: (...command) => runIn(folder, ...command) };
}
