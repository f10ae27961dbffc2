// hilo bisect beside git itself, in real repositories.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { straightHistory } from "../../bench/git.js";
import { GITS, repositoryFor, TANGLED, verdictOf } from "../support/repository.js";

const START = "git bisect start main v1.0";
const BY_HILO = "hilo bisect -- ../try.sh";

describe.skipIf(process.platform === "win32").each(GITS)("with $name", ({ gitFolder }) => {
  const open = (history = TANGLED, filesOf = undefined) =>
    repositoryFor(history, { gitFolder, filesOf });

  /** Runs git's search and then hilo's, expects one verdict, and returns it. */
  function bothSay(repository, start, secret, broken = [], byHilo = BY_HILO) {
    const [git, hilo] = ["git bisect run ../try.sh", byHilo].map((command) => {
      repository.plant(secret, broken);
      return verdictOf(repository, repository.run(`(${start}) > /dev/null; ${command}`));
    });
    expect(hilo).toEqual(git);
    expect(new Set(repository.tried()).size).toBe(repository.tried().length);
    return hilo;
  }

  test("the verdict is git's for every secret, with a skip and a stretch that does not build", () => {
    const repository = open();
    const { hashes } = repository;
    repository.save("prices", hashes.map((hash, k) => `${hash},${1 + ((k * 7) % 10)}`).join("\n"));
    const start = `${START}; git bisect skip ${hashes[3]}`;
    const byHilo = "hilo bisect --prices ../prices -- ../try.sh";
    const verdicts = hashes.slice(1).map((_, k) => {
      const { named, status } = bothSay(repository, start, k + 1, [6, 7], byHilo);
      expect(repository.tried()).not.toContain(3);
      expect(status).toBe(named.length > 1 ? 2 : 0);
      return named.join();
    });
    expect(verdicts).toEqual(["1", "2", "3,4", "3,4", "5", "6,7,8", "6,7,8", "6,7,8", "9", "10"]);
  });

  describe("where the good commit is on a branch of its own", () => {
    // Commit 3 is a release, which forked at 2 and was never merged.
    const FORKED = [[], [0], [1], [2], [2], [4], [5], [6], [7], [8], [9], [10]];
    const startOf = ({ hashes }) => `git bisect start main ${hashes[3]}`;

    test("a bad merge base ends the search, now and on a rerun", () => {
      const repository = open(FORKED);
      const { hashes } = repository;
      repository.sh(startOf(repository));
      repository.plant(1);
      for (const _ of ["now", "on a rerun"]) {
        const fixedInRelease = `sh -c '../try.sh || [ $HILO_GUESS = ${hashes[3]} ]'`;
        const { stderr, status } = repository.run(`hilo bisect -- ${fixedInRelease}`);
        expect([stderr, status]).toEqual([
          expect.stringContaining(`The merge base ${hashes[2]} is`),
          3,
        ]);
      }
      expect(repository.tried()).toEqual([2, 3, 2, 3]);
      expect(repository.run(BY_HILO).status).toBe(1); // the release is not good after all
    });

    test.each([[[]], [[2]]])("any other is tested first, and once (broken: %j)", (broken) => {
      const repository = open(FORKED);
      expect(bothSay(repository, startOf(repository), 9, broken).named).toEqual([9]);
      expect(repository.tried()[0]).toBe(2);
    });
  });

  test("git asks for no merge base after a pick that is not its own", () => {
    // After 4 passes and 8 fails, their merge base 1 is known to be good, but has no ref.
    const repository = open([[], [0], [1], [1], [3], [2], [5], [6], [7], [8, 4]]);
    const { hashes } = repository;
    repository.save("prices", `${hashes[4]},1\n${hashes[8]},2\n${hashes[1]},99`);
    bothSay(repository, START, 2, [], "hilo bisect --prices ../prices -- ../try.sh");
    expect(repository.tried().slice(0, 2)).toEqual([4, 8]);
    expect(repository.tried()).not.toContain(1);
  });

  test("a search by hand, with other terms, may switch between hilo and git", () => {
    const repository = open();
    repository.plant(4);
    const answer = "if ../try.sh; then git bisect old; else git bisect new; fi";
    repository.sh("git bisect start; git bisect new main; git bisect old v1.0");
    const said = repository.sh(
      `hilo bisect --price 'git log -1 --format=%s {} | grep -q 9 && echo 0 || echo 9'`,
    );
    expect(said).toMatch(/^10 commits left, about \d tests\nGuess \w+ \(price 0\): Change 9\n/);
    expect(said).toContain("git bisect old if it passes, new if it fails, or skip");
    repository.sh(`${answer}; ${answer}`);
    expect(repository.tried()[0]).toBe(9);
    expect(verdictOf(repository, repository.run(BY_HILO)).named).toEqual([4]);

    const replay = "git bisect log > ../log; git bisect reset; git bisect replay ../log";
    expect(verdictOf(repository, repository.run(replay)).named).toEqual([4]);
    expect(verdictOf(repository, repository.run("hilo bisect")).named).toEqual([4]);
    expect(repository.sh("git bisect reset; git status --short --branch")).toBe("## main\n");
  });

  test("after a kill -9, a rerun repeats only the test that was cut short", () => {
    const repository = open();
    repository.plant(9);
    const killer = "[ $(wc -l < ../tried) = 2 ] && kill -9 $HILO_PID";
    repository.save("kill.sh", `#!/bin/sh\n../try.sh; status=$?\n${killer}\nexit $status`);
    const command = "export HILO_PID=$$; exec hilo bisect -- ../kill.sh";
    expect(repository.run(`${START}; ${command}`).signal).toBe("SIGKILL");
    expect(verdictOf(repository, repository.run(command)).named).toEqual([9]);
    const tried = repository.tried();
    expect(tried.filter((k, at) => tried.indexOf(k) < at)).toEqual([tried[1]]);
  });

  test("paths narrow the candidates, even if the bad commit changes none of them", () => {
    const filesOf = (k) => ({ [[2, 4, 7].includes(k) ? "it's here/a!" : "b"]: `${k}` });
    const repository = open(TANGLED, filesOf);
    expect(bothSay(repository, `${START} -- "it's here/a!"`, 7).named).toEqual([7]);
    expect(repository.tried().filter((k) => ![2, 4, 7].includes(k))).toEqual([6]); // its parent
  });

  test("one term may start with the other", () => {
    const start = "git bisect start --term-old=works --term-new=works-not main v1.0";
    expect(bothSay(open(), start, 4).named).toEqual([4]);
  });

  test("--find-fix finds the first commit to pass, and a fail's price is still a fail's", () => {
    const repository = open(straightHistory(20));
    repository.sh("git bisect start --term-old=broken --term-new=fixed main v1.0");
    const flags = "--find-fix --fail-price 99";
    expect(repository.sh(`hilo bisect ${flags}`)).toMatch(
      /Change 19\n.*fixed if it passes, broken if/,
    );
    repository.plant(13);
    const ending = repository.run(`hilo bisect ${flags} -- sh -c '! ../try.sh'`);
    expect(verdictOf(repository, ending)).toEqual({ named: [13], status: 0 });
    expect(ending.stdout).toMatch(/first '?fixed'? commit.*Done in 8 tests\. Spent 106\.\n$/s);
  });

  test("--first-parent blames the merge", () => {
    const start = "git bisect start --first-parent main v1.0";
    expect(bothSay(open(), start, 3).named).toEqual([5]);
  });

  test("--no-checkout leaves HEAD alone", () => {
    const repository = open();
    expect(bothSay(repository, "git bisect start --no-checkout main v1.0", 4).named).toEqual([4]);
    expect(repository.sh("git status --short --branch")).toBe("## main\n");
  });

  test("in a worktree's subfolder, the test runs at the top, and is told the full hash", () => {
    const repository = open(TANGLED, (k) => ({ number: `${k}`, ...(k === 10 && { "new/a": "" }) }));
    const check = `[ "$1 $HILO_GUESS" = "$(git rev-parse HEAD HEAD | xargs)" ] || exit 200`;
    repository.save("top.sh", `#!/bin/sh\n${check}\n[ $(cat number) -lt 8 ]`);
    repository.sh(`git worktree add -q --detach ../other; cd ../other; ${START}`);
    const ending = repository.run(
      "cd ../other; mkdir new; cd new; hilo bisect --replace {} -- ../top.sh {}",
    );
    expect(ending.stdout).toMatch(/ is the first .*\nDone in \d tests\. Spent \d\.\n$/s);
    expect(ending.status).toBe(0);
    expect(existsSync(join(repository.top, ".git/BISECT_START"))).toBe(false);
  });
});
