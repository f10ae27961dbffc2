// Follows the manual's "Finding a bad commit" word for word, in real repositories.

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { straightHistory } from "../../bench/git.js";
import { repositoryFor, verdictOf } from "../support/repository.js";

const page = readFileSync("docs/bisect.md", "utf8");
const blocks = (language) =>
  [...page.matchAll(RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "gs"))].map(([, block]) => block);
const [opening, fromGitHub, hang, flaky, ...more] = blocks("sh");

/** `testOf` gives each commit's test.sh. */
function history(size, testOf) {
  const filesOf = (k) => ({ "test.sh": `#!/bin/sh\n${testOf(k)}\n` });
  return repositoryFor(straightHistory(size), { filesOf });
}

const blamedBy = (repository, script) =>
  verdictOf(repository, repository.run(`git bisect start main v1.0; ${script}`)).named;

describe.skipIf(process.platform === "win32")("the manual", () => {
  test("opens with three commands, which end as it shows", () => {
    const repository = history(200, (k) => `exit ${k === 135 ? 125 : Number(k >= 137)} # ${k}`);
    const cached = repository.hashes.filter((_, k) => k % 10 === 0);
    repository.sh(`mkdir ../cache; cd ../cache; touch ${cached.join(" ")}`);
    const ending = repository.run(opening);
    // Between git's first line and hilo's total, each git writes its own summary of the commit.
    const [above, below] = blocks("text")[0].split("…\n");
    expect(ending.stdout.replace("first 'bad'", "first bad")).toContain(above);
    expect(ending.stdout.slice(-below.length)).toBe(below);
    expect(verdictOf(repository, ending)).toEqual({ named: [137], status: 0 });
    expect(repository.sh("git status --short --branch")).toBe("## main\n");
    expect(more).toEqual([]);
  });

  test.skipIf(spawnSync("jq", ["-n", "0"]).error)("turns GitHub's runs into prices", () => {
    const repository = history(6, (k) => `exit ${Number(k >= 3)}`);
    const runs = repository.hashes.map((headSha, k) => ({
      headSha,
      startedAt: "2026-03-01T23:59:00Z",
      updatedAt: `2026-03-02T00:0${k}:30Z`,
    }));
    repository.save("runs.json", JSON.stringify(runs.reverse()));
    repository.save("gh", '#!/bin/sh\nfor filter; do :; done\nexec jq -r "$filter" ../runs.json');
    const said = repository.sh(`git bisect start main v1.0; ${fromGitHub}`);
    expect(said).toContain("(price 270): Change 3\n");
    expect(said).toContain(`${repository.hashes[3]} is the first`);
  });

  test("finds a hang", () => {
    expect(
      blamedBy(
        history(6, (k) => `exit ${k < 3 ? 0 : 124}`),
        hang,
      ),
    ).toEqual([3]);
  });

  test("finds a fault that shows in one run of 24", () => {
    const seldom = "echo >> ../runs; [ $(($(wc -l < ../runs) % 24)) != 0 ]";
    expect(
      blamedBy(
        history(6, (k) => (k < 3 ? "true" : seldom)),
        flaky,
      ),
    ).toEqual([3]);
  });
});
