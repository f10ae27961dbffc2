// Gives the test the tree that hilo names, and costs the user no file in doing so.

import { realpathSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { InputError, quote } from "../../tools/errors.js";
import { ALOUD, type Git } from "./git.js";

/** A line of git diff-files about a submodule that is at another commit. */
const STALE_SUBMODULE = /^:160000 160000 .*\t(.*)/;

export class WorkTree {
  /** The ref that names the commit to test. Under --no-checkout, no file changes. */
  private readonly head: "HEAD" | "BISECT_HEAD";

  constructor(private readonly git: Git) {
    this.head = git.hashOf("BISECT_HEAD") ? "BISECT_HEAD" : "HEAD";
  }

  /** Puts a commit in place for its test. */
  present(hash: string): void {
    if (this.head === "BISECT_HEAD") {
      this.git.lines(["update-ref", this.head, hash]);
    } else {
      this.checkOut(hash);
      this.matchSubmodules();
    }
  }

  checkOut(commit: string): void {
    const args = ["checkout", "--quiet", "--detach", "--no-overwrite-ignore", commit, "--"];
    if (this.git.run(args, ALOUD).status === 0) return;
    const cure = "if files are in the way, move, commit or stash them, and run this again";
    throw new Error(`git could not check out ${commit}, and has kept every answer; ${cure}`);
  }

  /** Throws unless the head is `hash`, or a patch on top that brings in no more of the `history`. */
  checkHead(hash: string, history: string[]): void {
    const { git, head } = this;
    const now = git.hashOf(head);
    if (now === hash || git.mergeBases(now, [hash, ...history]).join() === hash) return;
    throw new Error(`the test moved ${head} to another commit; it may only commit a patch on top`);
  }

  /** The test runs at the top, and a word that the user meant for a file here would name another. */
  checkPaths([program, ...args]: string[]): void {
    const words = program?.includes("/") ? [program, ...args] : args;
    for (const word of words) {
      const [here, atTop] = [".", this.git.top].map((folder) => fileAt(resolve(folder, word)));
      if (!here || !atTop || here === atTop) continue;
      const problem =
        "names one file here and another at the top of the work tree, where the test runs";
      throw new InputError(
        `${quote(word)} ${problem}; run hilo from there, with the path from there`,
      );
    }
  }

  private matchSubmodules(): void {
    const { git } = this;
    const stale = this.staleSubmodule();
    if (!stale) return;
    const setting = git.run(["config", "--bool", "submodule.recurse"]).stdout.trim();
    if (setting === "false") return; // the test sees to them
    const problem = `the submodule ${stale} does not match the commit to test`;
    if (!setting) {
      const cure = "run git config submodule.recurse true (or false, if the test updates it)";
      throw new Error(`${problem}; ${cure}, and run this again`);
    }
    // A checkout moves only those that differ between its two commits, and not one that lagged before.
    git.run(["submodule", "--quiet", "update", "--checkout", "--recursive", "--no-fetch"], ALOUD);
    if (this.staleSubmodule()) throw new Error(`${problem}; update it, and run this again`);
  }

  private staleSubmodule(): string | undefined {
    if (!fileAt(resolve(this.git.top, ".gitmodules"))) return undefined;
    const changes = this.git.lines(["diff-files", "--ignore-submodules=dirty"]);
    return changes.map((line) => STALE_SUBMODULE.exec(line)?.[1]).find(Boolean);
  }
}

/** The real path of a file. Any other word, even one too long for a path, has none. */
function fileAt(path: string): string | undefined {
  try {
    return statSync(path).isFile() ? realpathSync(path) : undefined;
  } catch {
    return undefined;
  }
}
