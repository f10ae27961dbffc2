// Gives the test the tree that hilo names, and costs the user no file in doing so.

import { existsSync, realpathSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { InputError, quote } from "../../tools/errors.js";
import { ALOUD, type Git } from "./git.js";

/** An entry of git ls-tree for a submodule. */
const GITLINK = /160000 commit (\w+)\t([^\0]+)/g;

export class WorkTree {
  /** The ref that names the commit to test. Under --no-checkout, no file changes. */
  private readonly head: "HEAD" | "BISECT_HEAD";

  /** git's submodule.recurse: "true", "false", or "" where it is unset. */
  private readonly recurse: string;

  constructor(private readonly git: Git) {
    this.head = git.hashOf("BISECT_HEAD") ? "BISECT_HEAD" : "HEAD";
    this.recurse = git.run(["config", "--bool", "submodule.recurse"]).stdout.trim();
  }

  /** Puts a commit in place for its test. */
  present(hash: string): void {
    const { git, head } = this;
    if (head === "BISECT_HEAD") return void git.lines(["update-ref", head, hash]);
    this.checkOut(hash);
    if (this.recurse) return; // under "false", the test sees to the submodules
    const [lagging] = this.laggingSubmodules(hash, ".");
    if (!lagging) return;
    const problem = `the submodule ${lagging.folder} does not match the commit to test`;
    const cure = "run git config submodule.recurse true (or false, if the test updates it)";
    throw new Error(`${problem}; ${cure}, and run this again`);
  }

  checkOut(commit: string, folder = "."): void {
    const flags = ["--quiet", "--detach", "--no-overwrite-ignore"];
    if (this.recurse === "true") {
      // git's own recursion overwrites ignored files, and passes over a submodule that lagged before.
      for (const one of this.laggingSubmodules(commit, folder)) this.checkOut(one.link, one.folder);
      flags.push("--recurse-submodules");
    }
    if (this.git.run(["-C", folder, "checkout", ...flags, commit, "--"], ALOUD).status === 0)
      return;
    const what = folder === "." ? commit : `${commit} in ${folder}`;
    const cure = "if files are in the way, move, commit or stash them, and run this again";
    throw new Error(`git could not check out ${what}, and has kept every answer; ${cure}`);
  }

  /** Throws unless the head is `hash`, or a patch on top that brings in no more of the history of `tip`. */
  checkHead(hash: string, tip: string): void {
    const { git, head } = this;
    const now = git.hashOf(head);
    if (now === hash || git.mergeBases(now, [hash, tip]).join() === hash) return;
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

  /** Those that are initialised, and are not at the `link` that this commit has for them. */
  private laggingSubmodules(commit: string, parent: string): { folder: string; link: string }[] {
    const { git } = this;
    const { stdout } = git.run(["-C", parent, "ls-tree", "-r", "-d", "-z", commit]);
    return [...stdout.matchAll(GITLINK)]
      .map(([, link, path]) => ({ folder: join(parent, path), link }))
      .filter(({ folder }) => existsSync(resolve(git.top, folder, ".git")))
      .filter(({ folder, link }) => git.lines(["-C", folder, "rev-parse", "HEAD"])[0] !== link);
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
