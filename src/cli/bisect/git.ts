// Calls git, reads its folder, and asks it about commits.

import { type SpawnSyncOptions, type SpawnSyncReturns, spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { isatty } from "node:tty";
import { InputError } from "../../tools/errors.js";

/**
 * Killed along with hilo, git would leave a lock and half a checkout. So it gets a session of its
 * own, unless there is a terminal, where it may have to ask for a password.
 */
const SHELTER = { detached: process.platform !== "win32" && ![0, 1, 2].some(isatty) };

/** For a call whose standard error the user should see. */
export const ALOUD: SpawnSyncOptions = { stdio: ["ignore", "pipe", "inherit"] };

export const linesOf = (text: string): string[] => text.split("\n").filter(Boolean);

export class Git {
  /** The top of the work tree, or in a bare repository, where hilo was started. */
  readonly top: string = resolve();
  private readonly folder: string;

  constructor() {
    const found = this.run(["rev-parse", "--absolute-git-dir", "--show-cdup"]);
    if (found.status !== 0) {
      throw new InputError(
        `run this in the repository to search; git says: ${found.stderr.trim()}`,
      );
    }
    const [folder, up] = found.stdout.split("\n");
    this.folder = folder;
    this.top = resolve(up);
  }

  run(args: string[], options?: SpawnSyncOptions): SpawnSyncReturns<string> {
    const all = { ...SHELTER, ...options, cwd: this.top, maxBuffer: Infinity };
    const result = spawnSync("git", args, { ...all, encoding: "utf8" });
    const { code } = (result.error ?? {}) as NodeJS.ErrnoException;
    if (code === "ENOENT") throw new InputError("git is not on the PATH; install it, or add it");
    if (result.error) throw result.error;
    return result;
  }

  /** What a call that must succeed prints. */
  lines(args: string[], input?: string): string[] {
    const { status, stdout, stderr } = this.run(args, { input });
    if (status !== 0) throw new Error(`git ${args[0]} failed: ${stderr.trim()}`);
    return linesOf(stdout);
  }

  pathOf(file: string): string {
    return join(this.folder, file);
  }

  has(file: string): boolean {
    return existsSync(this.pathOf(file));
  }

  read(file: string): string {
    return this.has(file) ? readFileSync(this.pathOf(file), "utf8") : "";
  }

  /** Empty if there is no such ref. */
  hashOf(ref: string): string {
    return this.run(["rev-parse", "--quiet", "--verify", ref]).stdout.trim();
  }

  describe(hash: string): { short: string; subject: string } {
    const [, short, subject = ""] = this.lines(["rev-list", "-1", "--format=%h%n%s", hash, "--"]);
    return { short, subject };
  }

  /** The newest commits that `hash` has in common with the others. It is among them if it is their ancestor. */
  mergeBases(hash: string, others: string[]): string[] {
    return linesOf(this.run(["merge-base", "--all", hash, ...others]).stdout);
  }

  /** Those that are no ancestor of another. */
  newestOf(hashes: string[]): string[] {
    return hashes.length > 1 ? this.lines(["merge-base", "--independent", ...hashes]) : hashes;
  }

  parentsOf(hashes: string[]): string[][] {
    const lines = this.lines(["rev-list", "--no-walk", "--parents", "--stdin"], hashes.join("\n"));
    return lines.map((line) => line.split(" ").slice(1));
  }

  /** Whether a commit has parents that a shallow clone lacks. */
  isCutOff(hash: string): boolean {
    const [, secondLine] = this.lines(["cat-file", "commit", hash]);
    return secondLine.startsWith("parent ") && this.parentsOf([hash])[0].length === 0;
  }
}
