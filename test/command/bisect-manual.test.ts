// Follows the manual's "Finding a bad commit" word for word, in real repositories.

import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { straightHistory } from "../../bench/git.js";
import { repositoryFor, verdictOf } from "../support/repository.js";

const page = readFileSync("docs/bisect.md", "utf8");
const blocks = (language) =>
  [...page.matchAll(RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "gs"))].map(([, block]) => block);
const [opening, submodules, hang, flaky, ...more] = blocks("sh");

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

  test("finds a fault that comes with a submodule", () => {
    const library = history(1, (k) => `exit ${k}`);
    const repository = history(0, () => "exec library/test.sh");
    const commit = "git -c user.name=hilo -c user.email= commit -q --allow-empty -am";
    repository.sh(`git -c protocol.file.allow=always submodule -q add ${library.top} library
      git -C library checkout -q v1.0; ${commit} Add; git tag -f v1.0; ${commit} Idle
      git -C library checkout -q main; ${commit} Update; ${commit} Idle`);
    const search = "git bisect start main v1.0; hilo bisect -- ./test.sh";
    const [update] = repository.sh("git rev-parse main~").split("\n");
    expect(repository.sh(submodules + search)).toContain(`${update} is the first`);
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
