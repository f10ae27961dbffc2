// A bisection as git keeps it. hilo writes each answer as git would, and calls git bisect only for the
// verdict, since every other call of it checks out a pick of git's own.

import { appendFileSync, writeFileSync } from "node:fs";
import type { Answer } from "../../index.js";
import { InputError } from "../../tools/errors.js";
import { ALOUD, type Git, linesOf } from "./git.js";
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

export class Bisection {
  /** Those to which the search is limited, if any. */
  readonly paths: string[];
  private readonly terms: { bad: string; good: string };
  private readonly isFirstParent: boolean;
  /** The last list of candidates, which takes git a while on a large history. */
  private listed?: { key: string; graph: Graph };

  /** Finds the bisection that is under way, and changes nothing. */
  constructor(private readonly git: Git) {
    if (!git.has("BISECT_START")) {
      throw new InputError("no bisection is under way; start one with git bisect start BAD GOOD");
    }
    const [bad = "bad", good = "good"] = linesOf(git.read("BISECT_TERMS"));
    this.terms = { bad, good };
    this.isFirstParent = git.has("BISECT_FIRST_PARENT");
    this.paths = [...git.read("BISECT_NAMES").matchAll(QUOTED_WORD)].map(([, word]) =>
      word.replace(/'\\(.)'/g, "$1"),
    );
  }

  /** git's word for an answer of the game, in which the later commits fail. */
  termFor(answer: Answer): string {
    if (answer === "skip") return answer;
    return answer === "fail" ? this.terms.bad : this.terms.good;
  }

  state(): Ends & { skipped: Set<string> } {
    const format = "--format=%(refname:lstrip=2) %(objectname) %(*objectname)";
    const [bad, good, skipped]: string[][] = [[], [], []];
    for (const line of this.git.lines(["for-each-ref", format, "refs/bisect/"])) {
      const [name, hash, tagged] = line.split(" ");
      // In git's order, as one term may start with another.
      if (name === this.terms.bad) bad.push(tagged || hash);
      else if (name.startsWith(`${this.terms.good}-`)) good.push(tagged || hash);
      else if (name.startsWith("skip-")) skipped.push(tagged || hash);
    }
    if (bad.length === 0 || good.length === 0) {
      const term = bad.length > 0 ? this.terms.good : this.terms.bad;
      throw new InputError(
        `no ${term} commit is known yet; name one with git bisect ${term} COMMIT`,
      );
    }
    return { bad: bad[0], good, skipped: new Set(skipped) };
  }

  /** The first bad commit and the first good one that git was told of. */
  start(): Ends {
    const log = linesOf(this.log());
    const first = (term: string): string | undefined =>
      log.find((line) => line.startsWith(`# ${term}: [`))?.match(/\[(\w+)\]/)?.[1];
    const now = this.state();
    const [bad = now.bad, good = now.good[0]] = [this.terms.bad, this.terms.good].map(first);
    return { bad, good: [good] };
  }

  log(): string {
    return this.git.read("BISECT_LOG");
  }

  /** The commits that may be the first bad one. */
  candidates(ends: Ends): Graph {
    const key = [ends.bad, ...ends.good].join();
    if (this.listed?.key !== key) this.listed = { key, graph: this.list(ends) };
    return this.listed.graph;
  }

  /**
   * Where a good commit is no ancestor of the bad one, their common past must be shown good first.
   * Returns a merge base that is not, which is the bad commit itself if the search has ended there.
   */
  openBase(): string | undefined {
    const { git } = this;
    if (git.has("BISECT_ANCESTORS_OK")) return undefined;
    const { bad, good, skipped } = this.state();
    const bases = git.mergeBases(bad, good);
    if (bases.includes(bad)) {
      if (git.hashOf("BISECT_EXPECTED_REV") === bad) return bad;
      const { terms } = this;
      const cure = "start again with the later commit first, and give --find-fix if it passes";
      throw new InputError(
        `the ${terms.bad} commit is an ancestor of a ${terms.good} one; ${cure}`,
      );
    }
    const open = bases.find((base) => !good.includes(base) && !skipped.has(base));
    if (!open) writeFileSync(git.pathOf("BISECT_ANCESTORS_OK"), "");
    return open;
  }

  /** The commits just before the candidates, which a verdict takes to be good. */
  boundary({ hashes, parents }: Graph): string[] {
    // Under paths, a commit that is no candidate may still come after one.
    const oldest = hashes.filter((_, at) => this.paths.length === 0 || parents[at].length === 0);
    const followed = this.isFirstParent ? 1 : Infinity;
    const all = this.git.parentsOf(oldest).flatMap((own) => own.slice(0, followed));
    const inside = new Set(hashes);
    return all.filter((hash) => !inside.has(hash));
  }

  /** Told of a commit that it does not expect, git would ask for the merge bases anew. */
  expect(hash: string): void {
    this.git.lines(["update-ref", "BISECT_EXPECTED_REV", hash]);
  }

  /** The log comes first, so that after a crash it replays to all that the refs hold. */
  record(hash: string, subject: string, answer: Answer): void {
    const term = this.termFor(answer);
    const lines = `# ${term}: [${hash}] ${subject}\ngit bisect ${term} ${hash}\n`;
    appendFileSync(this.git.pathOf("BISECT_LOG"), lines);
    const name = answer === "fail" ? term : `${term}-${hash}`;
    this.git.lines(["update-ref", `refs/bisect/${name}`, hash]);
  }

  /** What git will check out along with its verdict, under --reset-when-found. */
  resetTarget(): string | undefined {
    const where = this.git.read("BISECT_RESET_WHEN_FOUND").trim();
    const state = this.state();
    if (!where || this.openBase() || this.candidates(state).hashes.length > 1) return undefined;
    return where === "found" ? state.bad : this.git.read("BISECT_START").trim();
  }

  /** What git prints, and its exit status. Only for when nothing is left to test. */
  verdict(): { text: string; status: number } {
    const { stdout, status } = this.git.run(["-c", "color.diff=false", "bisect", "next"], ALOUD);
    // The other statuses are verdicts, such as that only skipped commits are left.
    if (status === null || status === 1 || status > 127) {
      process.stderr.write(stdout);
      throw new Error("git cannot go on, for the reason above; it has kept every answer");
    }
    return { text: stdout, status };
  }

  private list({ bad, good }: Ends): Graph {
    const flags = ["--parents", "--topo-order", "--reverse"];
    if (this.isFirstParent) flags.push("--first-parent");
    const ends = [bad, ...good.map((hash) => `^${hash}`)];
    const lines = this.git.lines(["rev-list", ...flags, ...ends, "--", ...this.paths]);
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
}
