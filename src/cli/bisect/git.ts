// A bisection as git keeps it. Nothing else in the command calls git or knows its files.

import { type SpawnSyncReturns, spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { InputError } from "../../tools/errors.js";
import type { TestAnswer } from "../test-program.js";
import { indexOf } from "./hashes.js";

/** A word as git quotes it for a shell: 'it'\''s'. */
const QUOTED_WORD = /'((?:[^']|'\\.')*)'(?= |$)/gm;

export interface Graph {
  /** Parents stand before their children, and so the bad commit last. */
  hashes: string[];
  /** Where each one's parents stand, if they are candidates. */
  parents: number[][];
}

export interface Ends {
  bad: string;
  good: string[];
}

/** What `git bisect` printed on standard output, and its exit status. */
export interface Report {
  text: string;
  status: number;
}

export class Bisection {
  /** The top of the work tree, or in a bare repository, where hilo was started. */
  readonly top: string = resolve();
  private readonly gitFolder: string;
  private readonly terms: Record<TestAnswer, string>;
  /** The last list of candidates, which takes git a while on a large history. */
  private listed?: { key: string; graph: Graph };

  /** Finds the bisection that is under way, and changes nothing. */
  constructor() {
    const found = this.run(["rev-parse", "--absolute-git-dir", "--show-cdup"]);
    if (found.status !== 0) {
      throw new InputError(
        `run this in the repository to search; git says: ${found.stderr.trim()}`,
      );
    }
    const [gitFolder, up] = found.stdout.split("\n");
    this.gitFolder = gitFolder;
    this.top = resolve(up);
    if (!this.has("BISECT_START")) {
      throw new InputError("no bisection is under way; start one with git bisect start BAD GOOD");
    }
    const [fail = "bad", pass = "good"] = linesOf(this.read("BISECT_TERMS"));
    this.terms = { fail, pass, skip: "skip" };
  }

  state(): Ends & { skipped: Set<string> } {
    const format = "--format=%(refname:lstrip=2) %(objectname)";
    const refs = linesOf(this.git(["for-each-ref", format, "refs/bisect/"]));
    const starting = (prefix: string): string[] =>
      refs.filter((ref) => ref.startsWith(prefix)).map((ref) => ref.split(" ")[1]);
    const { pass, fail } = this.terms;
    const [[bad], good] = [starting(`${fail} `), starting(`${pass}-`)];
    if (!bad || good.length === 0) {
      const term = bad ? pass : fail;
      throw new InputError(
        `no ${term} commit is known yet; name one with git bisect ${term} COMMIT`,
      );
    }
    return { bad, good, skipped: new Set(starting("skip-")) };
  }

  /** The first bad commit and the first good one that git was told of. */
  start(): Ends {
    const log = linesOf(this.read("BISECT_LOG"));
    const first = (term: string): string | undefined =>
      log.find((line) => line.startsWith(`# ${term}: [`))?.match(/\[(\w+)\]/)?.[1];
    const now = this.state();
    const [bad = now.bad, good = now.good[0]] = [this.terms.fail, this.terms.pass].map(first);
    return { bad, good: [good] };
  }

  /** The commits that may be the first bad one. */
  candidates(ends: Ends): Graph {
    const key = [ends.bad, ...ends.good].join();
    if (this.listed?.key !== key) this.listed = { key, graph: this.list(ends) };
    return this.listed.graph;
  }

  /** Whether git is content that every good commit is an ancestor of the fault, if it has one. */
  hasCheckedBases(): boolean {
    return this.has("BISECT_ANCESTORS_OK");
  }

  /** The commit that git itself last asked for. */
  expected(): string {
    return this.git(["rev-parse", "--verify", "BISECT_EXPECTED_REV"]).trim();
  }

  describe(hash: string): { short: string; subject: string } {
    const text = this.git(["rev-list", "--no-walk", "--format=%h%n%s", hash, "--"]);
    const [, short, subject = ""] = text.split("\n");
    return { short, subject };
  }

  checkOut(hash: string): void {
    if (this.run(["rev-parse", "--verify", "BISECT_HEAD"]).status === 0) {
      this.git(["update-ref", "BISECT_HEAD", hash]); // the bisection is under --no-checkout
    } else if (this.run(["checkout", "--quiet", hash, "--"], "inherit").status !== 0) {
      const cure = "if changes are in the way, commit, stash or undo them, and run this again";
      throw new InputError(`git could not check out ${hash}; ${cure}`);
    }
    // Told of a commit that it does not expect, git would ask for the merge bases anew.
    this.git(["update-ref", "BISECT_EXPECTED_REV", hash]);
  }

  answer(hash: string, answer: TestAnswer): Report {
    return this.bisect(this.terms[answer], hash);
  }

  /** Has git say where the bisection stands. On a large history, this takes it long. */
  next(): Report {
    return this.bisect("next");
  }

  /** The commands with which to answer by hand. */
  answers(): string {
    return `git bisect ${this.terms.pass}, ${this.terms.fail} or skip`;
  }

  private list({ bad, good }: Ends): Graph {
    const flags = ["--parents", "--topo-order", "--reverse"];
    if (this.has("BISECT_FIRST_PARENT")) flags.push("--first-parent");
    const paths = [...this.read("BISECT_NAMES").matchAll(QUOTED_WORD)].map(([, word]) =>
      word.replace(/'\\(.)'/g, "$1"),
    );
    const ends = [bad, ...good.map((hash) => `^${hash}`)];
    const lines = linesOf(this.git(["rev-list", ...flags, ...ends, "--", ...paths]));
    // git leaves out a bad commit that changes none of the paths.
    const [top] = (lines.at(-1) ?? "").split(" ");
    if (top !== bad) lines.push(`${bad} ${top}`);
    const width = bad.length;
    const hashes = lines.map((line) => line.slice(0, width));
    const placesOf = indexOf(hashes);
    const parents = lines.map((line) => {
      let places: number[] = [];
      for (let at = width + 1; at < line.length; at += width + 1) {
        places = places.concat(placesOf(line.slice(at, at + width)));
      }
      return places;
    });
    return { hashes, parents };
  }

  private bisect(...args: string[]): Report {
    const { stdout, status } = this.run(["-c", "color.diff=false", "bisect", ...args], "inherit");
    // The other statuses are verdicts, such as that only skipped commits are left.
    if (status === null || status === 1 || status > 127) {
      process.stderr.write(stdout);
      throw new Error("git cannot go on, for the reason above; it has kept every answer");
    }
    return { text: stdout, status };
  }

  private git(args: string[]): string {
    const { status, stdout, stderr } = this.run(args);
    if (status !== 0) throw new Error(`git ${args[0]} failed: ${stderr.trim()}`);
    return stdout;
  }

  private run(args: string[], stderr: "pipe" | "inherit" = "pipe"): SpawnSyncReturns<string> {
    const result = spawnSync("git", args, {
      cwd: this.top,
      stdio: ["ignore", "pipe", stderr],
      encoding: "utf8",
      maxBuffer: Infinity,
    });
    const { code } = (result.error ?? {}) as NodeJS.ErrnoException;
    if (code === "ENOENT") throw new InputError("git is not on the PATH; install it, or add it");
    if (result.error) throw result.error;
    return result;
  }

  private has(file: string): boolean {
    return existsSync(join(this.gitFolder, file));
  }

  private read(file: string): string {
    return this.has(file) ? readFileSync(join(this.gitFolder, file), "utf8") : "";
  }
}

const linesOf = (text: string): string[] => text.split("\n").filter(Boolean);
