// Seeded histories, and scratch repositories that hold them. A commit goes by its number.

import { type SpawnSyncReturns, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { seededRandom } from "../src/tools/race/shapes.js";

/** Each commit's parents, all of lower number. Commit 0 is the root, and the last is the tip. */
export type History = number[][];

export interface Contents {
  /** The files that a commit writes, by their paths. */
  filesOf?: (commit: number) => Record<string, string>;
  /** The folder of the git to use, if not the first on the PATH. */
  gitFolder?: string;
}

const MAIN = resolve(import.meta.dirname, "../dist/cli/main.js");

export function straightHistory(size: number): History {
  return Array.from({ length: size + 1 }, (_, k) => (k === 0 ? [] : [k - 1]));
}

/** One step in five merges a branch of 1 to 12 commits, which forked up to 20 steps before. */
export function mergingHistory(size: number, seed = 375): History {
  const random = seededRandom(seed);
  const upTo = (most: number): number => 1 + Math.floor(random() * most);
  const history: History = [[]];
  const trunk = [0];
  while (history.length <= size) {
    const parents = [trunk[trunk.length - 1]];
    const length = upTo(12);
    if (random() < 0.2 && history.length + length <= size) {
      let tip = trunk.at(-upTo(20)) ?? 0;
      for (let left = length; left > 0; left--) tip = history.push([tip]) - 1;
      parents.push(tip);
    }
    trunk.push(history.push(parents) - 1);
  }
  return history;
}

/** For each commit, whether it is `secret` or comes from it. */
export function faultsOf(history: History, secret: number): boolean[] {
  const faults: boolean[] = [];
  for (const [k, parents] of history.entries()) {
    faults.push(k === secret || parents.some((parent) => faults[parent]));
  }
  return faults;
}

/** Its tip is the branch main, and its root the tag v1.0. Fixed dates give fixed hashes. */
export class Repository {
  /** The folder around the work tree, which no checkout changes. */
  readonly home = mkdtempSync(join(tmpdir(), "hilo-git-"));
  readonly top = join(this.home, "repository");
  readonly env: NodeJS.ProcessEnv;
  readonly hashes: string[];

  constructor(
    readonly history: History,
    { filesOf = () => ({}), gitFolder }: Contents = {},
  ) {
    // No setting of the user's, nor of a git hook that runs this, may reach the repository.
    const PATH = [this.home, gitFolder ?? [], process.env.PATH].flat().join(delimiter);
    this.env = { PATH, HOME: this.home, GIT_CONFIG_NOSYSTEM: "1" };
    mkdirSync(this.top);
    this.save("hilo", `#!/bin/sh\nexec "${process.execPath}" "${MAIN}" "$@"\n`);
    this.save("stream", history.map((parents, k) => commitOf(k, parents, filesOf(k))).join(""));
    this.sh("git init -q -b main; git fast-import --quiet --export-marks=../marks < ../stream");
    this.hashes = this.lines("marks").map((line) => line.split(" ")[1]);
    this.sh(`git reset -q --hard; git tag v1.0 ${this.hashes[0]}`);
  }

  /** Runs a script in the work tree, with `hilo` on its PATH. */
  run(script: string): SpawnSyncReturns<string> {
    return spawnSync("sh", ["-ec", script], { cwd: this.top, env: this.env, encoding: "utf8" });
  }

  /** The same, for a script that must succeed. Returns what it printed. */
  sh(script: string): string {
    const { status, stdout, stderr } = this.run(script);
    if (status !== 0) throw new Error(`${script} ended with status ${status}: ${stderr}`);
    return stdout;
  }

  save(name: string, text: string): void {
    writeFileSync(join(this.home, name), text, { mode: 0o755 });
  }

  lines(name: string): string[] {
    return readFileSync(join(this.home, name), "utf8").split("\n").filter(Boolean);
  }

  /** Writes ../try.sh, a test that notes each commit that it is asked about. */
  plant(secret: number, broken: number[] = []): void {
    const faults = faultsOf(this.history, secret);
    const pattern = (hashes: string[]): string => [...hashes, "none"].join("|");
    const script = `#!/bin/sh
hash=$(git rev-parse -q --verify BISECT_HEAD || git rev-parse HEAD)
echo $hash >> "$HOME/tried"
case $hash in
  ${pattern(broken.map((k) => this.hashes[k]))}) exit 125;;
  ${pattern(this.hashes.filter((_, k) => faults[k]))}) exit 1;;
esac`;
    this.save("try.sh", script);
    this.save("tried", "");
  }

  /** The commits that have been tested since the fault was planted. */
  tried(): number[] {
    return this.lines("tried").map((hash) => this.hashes.indexOf(hash));
  }

  remove(): void {
    rmSync(this.home, { recursive: true });
  }
}

/** In the language of git fast-import. */
function commitOf(k: number, parents: number[], files: Record<string, string>): string {
  const data = (text: string): string => `data ${Buffer.byteLength(text)}\n${text}\n`;
  return [
    `commit refs/heads/main\nmark :${k + 1}\ncommitter hilo <> ${1e9 + k} +0000\n`,
    data(`Change ${k}`),
    ...parents.map((parent, at) => `${at === 0 ? "from" : "merge"} :${parent + 1}\n`),
    ...Object.entries(files).map(([path, text]) => `M 755 inline ${path}\n${data(text)}`),
  ].join("");
}
