// A real `git bisect run`, on a straight history in a scratch repository.

import { type ExecFileSyncOptions, execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** It notes each commit that it is asked about, and starts no process of its own. */
const TEST = `read hash < BISECT_HEAD; read k < "numbers/$hash"; echo $k >> tried
case " $BROKEN " in *" $k "*) exit 125;; esac
[ $k -lt $SECRET ]`;

export class History {
  readonly version: string;
  private readonly folder = mkdtempSync(join(tmpdir(), "hilo-git-"));
  private readonly hashes: string[];

  /** Commit 0 is known to be good, and commit `size` to be bad. */
  constructor(size: number) {
    const commit = (k: number): string =>
      `commit refs/heads/main\ncommitter hilo <> ${1e9 + k} +0000\ndata 0\n`;
    this.version = this.git(["--version"]).trim();
    this.git(["init", "--quiet", "--bare", "--initial-branch=main"]);
    const input = Array.from({ length: size + 1 }, (_, k) => commit(k)).join("");
    this.git(["fast-import", "--quiet"], { input });
    this.hashes = this.git(["rev-list", "--reverse", "main"]).trim().split("\n");
    mkdirSync(join(this.folder, "numbers"));
    for (const [k, hash] of this.hashes.entries()) {
      writeFileSync(join(this.folder, "numbers", hash), `${k}\n`);
    }
  }

  /** The commits that git tests, in order. */
  bisect(secret: number, broken: Iterable<number>): number[] {
    const tried = join(this.folder, "tried");
    writeFileSync(tried, "");
    this.git(["bisect", "start", "--no-checkout", "main", this.hashes[0]]);
    const env = { SECRET: String(secret), BROKEN: [...broken].join(" ") };
    const report = this.git(["bisect", "run", "sh", "-c", TEST], { env });
    if (!report.includes(`${this.hashes[secret]} is the first`)) throw new Error(report);
    return readFileSync(tried, "utf8").trim().split("\n").map(Number);
  }

  remove(): void {
    rmSync(this.folder, { recursive: true });
  }

  private git(args: string[], options: ExecFileSyncOptions = {}): string {
    // No setting of the user's may reach this repository.
    const own = { PATH: process.env.PATH, HOME: this.folder, GIT_CONFIG_NOSYSTEM: "1" };
    const env = { ...own, ...options.env };
    return String(execFileSync("git", args, { ...options, cwd: this.folder, env, stdio: "pipe" }));
  }
}
