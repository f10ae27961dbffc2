// What hilo bisect does to the work tree, and what a crash leaves there.

import { describe, expect, test } from "vitest";
import { straightHistory } from "../../bench/git.js";
import { GITS, repositoryFor, verdictOf } from "../support/repository.js";

const START = "git bisect start main v1.0";
const BY_HILO = "hilo bisect -- ../try.sh";
const COMMIT = "git -c user.name=hilo -c user.email= commit -q --allow-empty";

describe.skipIf(process.platform === "win32").each(GITS)("with $name", ({ gitFolder }) => {
  /** Commit 13 of 20 is the first bad one. */
  function open() {
    const filesOf = (k) => ({ number: `${k}` });
    const repository = repositoryFor(straightHistory(20), { gitFolder, filesOf });
    repository.plant(13);
    return repository;
  }

  const expectCulprit = (repository, script) =>
    expect(verdictOf(repository, repository.run(script))).toEqual({ named: [13], status: 0 });

  function hook(repository, name, script) {
    repository.save(`repository/.git/hooks/${name}`, `#!/bin/sh\n${script}\n`);
  }

  test("only what is tested is checked out, and the log replays", () => {
    const repository = open();
    // After an answer that git did not ask for, it would look for merge bases and then pick again.
    repository.sh(`${START}; git bisect good main~19; rm .git/BISECT_ANCESTORS_OK`);
    hook(repository, "post-checkout", "echo $2 >> ../checkouts");
    expectCulprit(repository, "hilo bisect --fail-price 5 -- ../try.sh");
    expect(repository.lines("checkouts")).toEqual(repository.lines("tried"));
    expectCulprit(
      repository,
      "git bisect log > ../log; git bisect reset; git bisect replay ../log",
    );
  });

  /** Of five commits after v1.0, the first alone tracks .env, and is the first bad one. */
  function withIgnoredFile(start) {
    const repository = repositoryFor(straightHistory(0), { gitFolder });
    repository.sh(`echo old > .env; touch fault; git add .; ${COMMIT} -m Track; git rm -q .env
      for k in 2 3 4 5 6; do ${COMMIT} -m $k; done
      echo .env > .git/info/exclude; ${start}`);
    return repository;
  }
  const FIND_FAULT = "hilo bisect -- test ! -e fault";

  test("an ignored file that old commits tracked is left as it is", () => {
    const repository = withIgnoredFile(`${START}; echo mine > .env`);
    const { stderr, status } = repository.run(FIND_FAULT);
    expect([stderr, status]).toEqual([expect.stringMatching(/\.env.*kept every answer/s), 1]);
    expect(repository.sh("cat .env")).toBe("mine\n");
    expect(repository.sh(`mv .env ..; ${FIND_FAULT}`)).toMatch(/is the first.*Track/s);
  });

  describe.runIf(gitFolder)("under --reset-when-found", () => {
    test.each([
      ["original", "main"],
      ["found", "main~7"],
    ])("=%s, the verdict is given and the bisection ends", (where, commit) => {
      const repository = open();
      expectCulprit(
        repository,
        `git bisect start --reset-when-found=${where} main v1.0; ${BY_HILO}`,
      );
      expect(repository.sh("git rev-parse HEAD")).toBe(repository.sh(`git rev-parse ${commit}`));
      expect(repository.sh("git status")).toMatch(
        where === "found" ? /^HEAD detached/ : /^On branch main/,
      );
      expect(repository.run("git bisect log").status).toBe(1);
    });

    test("the last checkout overwrites nothing either", () => {
      const repository = withIgnoredFile("git bisect start --reset-when-found=found main v1.0");
      const script = "test -e fault && exit 1; echo mine > .env";
      expect(repository.run(`hilo bisect -- sh -c '${script}'`).status).toBe(1);
      expect(repository.sh("cat .env")).toBe("mine\n");
    });
  });

  describe("with a submodule", () => {
    function withSubmodule() {
      const filesOf = (k) => ({ "test.sh": `#!/bin/sh\nexit ${k}\n`, ...(k && { ".env": "" }) });
      const library = repositoryFor(straightHistory(1), { filesOf });
      const repository = repositoryFor(straightHistory(0), { gitFolder });
      repository.sh(`git -c protocol.file.allow=always submodule -q add ${library.top} library
        git -C library checkout -q v1.0; ${COMMIT} -am Add; git tag -f v1.0
        for k in 1 2 3 4; do ${COMMIT} -m Idle; done
        git -C library checkout -q main; ${COMMIT} -am Update; ${COMMIT} -m Idle; ${START}`);
      return repository;
    }
    const blamesUpdate = /is the first.*\n {4}Update\n/s;

    test("one that lags stops the search, which goes on once submodule.recurse is set", () => {
      const repository = withSubmodule();
      const search = "hilo bisect -- library/test.sh";
      expect(repository.run(search)).toMatchObject({
        stdout: "",
        stderr: expect.stringMatching(/submodule library does not match.*submodule.recurse true/),
        status: 1,
      });
      expect(repository.sh(`git config submodule.recurse true; ${search}`)).toMatch(blamesUpdate);
    });

    test("an ignored file in it is left as it is", () => {
      const repository = withSubmodule();
      repository.sh(`git config submodule.recurse true; git submodule update
        echo .env > .git/modules/library/info/exclude; echo mine > library/.env`);
      const { stderr, status } = repository.run("hilo bisect -- library/test.sh");
      expect([stderr, status]).toEqual([expect.stringMatching(/\.env.* in library/s), 1]);
      expect(repository.sh("cat library/.env")).toBe("mine\n");
    });

    test("a test may update it itself", () => {
      const search = "hilo bisect -- sh -c 'git submodule update; library/test.sh'";
      const said = withSubmodule().sh(`git config submodule.recurse false; ${search}`);
      expect(said).toMatch(blamesUpdate);
    });
  });

  test.each(["git bisect run ../try.sh", BY_HILO])(
    "after a kill -9 of its whole group, while git holds any of its locks, %s goes on",
    (goOn) => {
      const repository = open();
      const count = 'echo >> "$HOME/calls"; [ $(wc -l < "$HOME/calls") = "$KILL_AT" ]';
      hook(
        repository,
        "reference-transaction",
        `[ $1 = prepared ] && ${count} && kill -9 -$GROUP\nexit 0`,
      );
      for (let at = 1; at <= 5; at++) {
        const search = `KILL_AT=${at} setsid sh -c 'export GROUP=$$; exec hilo bisect --fail-price 5 -- ../try.sh'`;
        expect(repository.run(`${START}; : > ../calls; ${search}`).status).toBe(137);
        expectCulprit(repository, goOn);
      }
    },
  );
});
