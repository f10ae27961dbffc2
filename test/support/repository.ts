// Real repositories for the tests of hilo bisect.

import { expect, onTestFinished } from "vitest";
import { Repository } from "../../bench/git.js";

/** .ci/run sets NEWEST_GIT to the folder of a second git. */
export const GITS = [
  { name: "the system's git", gitFolder: undefined },
  ...(process.env.NEWEST_GIT
    ? [{ name: "the newest git", gitFolder: process.env.NEWEST_GIT }]
    : []),
];

// 0 ── 1 ── 2 ────── 5 ── 6 ── 7 ── 8 ── 10
//       \           / \                 /
//        3 ────── 4    9 ──────────────
export const TANGLED = [[], [0], [1], [1], [3], [2, 4], [5], [6], [7], [5], [8, 9]];

/** It lasts as long as the test. */
export function repositoryFor(history, contents = {}) {
  const repository = new Repository(history, contents);
  onTestFinished(() => repository.remove());
  if (contents.gitFolder) expect(repository.sh("command -v git")).toContain(contents.gitFolder);
  return repository;
}

/** The commits that git's report names, by number, and the status. */
export function verdictOf({ hashes }, { stdout, status }) {
  const found = stdout.matchAll(/^(\w{40})(?:$| is the first)/gm);
  const named = Array.from(found, ([, hash]) => hashes.indexOf(hash));
  return { named: named.sort((a, b) => a - b), status };
}
