// hilo bisect names the true culprit, or stops.

import { describe, expect, test } from "vitest";
import { faultsOf, straightHistory } from "../../bench/git.js";
import { GITS, repositoryFor, TANGLED, verdictOf } from "../support/repository.js";

const START = "git bisect start main v1.0";
const BY_HILO = "hilo bisect -- ../try.sh";

describe.skipIf(process.platform === "win32").each(GITS)("with $name", ({ gitFolder }) => {
  /** By default, commit 13 of 20 is the first bad one. */
  function open(history = straightHistory(20), secret = 13, filesOf = undefined) {
    const repository = repositoryFor(history, { gitFolder, filesOf });
    repository.plant(secret);
    return repository;
  }

  function expectStop(repository, start, command, message) {
    const ending = repository.run(`(${start}) > /dev/null; ${command}`);
    expect(verdictOf(repository, ending)).toEqual({ named: [], status: 1 });
    expect(ending.stderr).toMatch(message);
  }

  const denial = ({ hashes }, k, answer) =>
    RegExp(`no verdict: .*"${hashes[k].slice(0, 7)}" should ${answer}, but it .* git bisect start`);

  test("a sound test names every secret, and confirms with one test at most", () => {
    const repository = open(TANGLED);
    for (let secret = 1; secret < TANGLED.length; secret++) {
      repository.plant(secret);
      const ending = repository.run(`${START} > /dev/null; ${BY_HILO}`);
      expect(verdictOf(repository, ending)).toEqual({ named: [secret], status: 0 });
      const confirming = ending.stdout.match(/^To confirm/gm) ?? [];
      expect(confirming).toHaveLength([1, 10].includes(secret) ? 1 : 0);
    }
  });

  test.each([
    ["the newer, if one comes from the other", [[], [0], [1], [0, 2], [3]], [], [3, 2]],
    ["the older too, if the newer is skipped", [[], [0], [1], [0, 2], [3]], [2], [3, 2, 0]],
    ["both, if neither does", [[], [0], [0], [1, 2], [3]], [], [3, 1, 2]],
  ])("of a merge's two good parents, it tests %s", (_, history, broken, tried) => {
    const repository = open(history);
    repository.plant(3, broken);
    const ending = repository.run(`git bisect start main main~^1 main~^2; ${BY_HILO}`);
    expect(verdictOf(repository, ending)).toEqual({ named: [3], status: 0 });
    expect(repository.tried()).toEqual(tried);
  });

  test("a test with one answer blames nobody, nor does a rerun once it is mended", () => {
    const repository = open();
    expectStop(repository, START, "hilo bisect -- false", denial(repository, 0, "pass"));
    expectStop(repository, ":", BY_HILO, denial(repository, 1, "fail"));
    expectStop(repository, START, "hilo bisect -- true", denial(repository, 20, "fail"));
    expectStop(repository, ":", BY_HILO, denial(repository, 19, "pass"));
  });

  test.each([
    ["good end", "git bisect start main main~5", 15, "pass"],
    ["bad end", "git bisect start main~10 v1.0", 10, "fail"],
    ["good by hand", `${START}; git bisect good main~3`, 17, "pass"],
    ["bad by hand", `${START}; git bisect bad main~15`, 5, "fail"],
  ])("a wrong %s stops the search", (_, start, k, answer) => {
    const repository = open();
    expectStop(repository, start, BY_HILO, denial(repository, k, answer));
  });

  test("so does a wrong good end that a pass on another branch would hide", () => {
    const repository = open(TANGLED, 6);
    const { hashes } = repository;
    for (const good of [6, 7, 8]) {
      expect(faultsOf(TANGLED, 6)[good]).toBe(true);
      const start = `git bisect start main ${hashes[good]}`;
      expectStop(repository, start, BY_HILO, denial(repository, good, "pass"));
    }
  });

  test("so do paths that leave out the culprit", () => {
    const repository = open(undefined, 13, (k) => ({ [k % 5 ? "other" : "watched"]: `${k}` }));
    expectStop(
      repository,
      `${START} -- watched`,
      BY_HILO,
      /should pass, but it failed.* the paths/,
    );
  });

  test("where a skip hides whether they do, hilo says so", () => {
    const repository = open(undefined, 13, (k) => ({ [k % 5 ? "other" : "watched"]: `${k}` }));
    repository.plant(13, [10]);
    const ending = repository.run(`${START} -- watched; ${BY_HILO}`);
    expect(verdictOf(repository, ending)).toEqual({ named: [10, 15], status: 2 });
    expect(ending.stderr).toMatch(/not confirmed: .* outside the paths/);
  });

  test("a commit whose parents a shallow clone lacks gets no verdict, until they are fetched", () => {
    // Commits 1 to 5 are a branch, which the merge 8 brings in. The clone is cut off at 4.
    const repository = open([[], [0], [1], [2], [3], [4], [0], [6], [7, 5]], 2);
    const start = `git clone -q --depth 3 file://$PWD ../clone; cd ../clone; git bisect start main main~2`;
    expectStop(repository, start, `cd ../clone; ${BY_HILO}`, /lacks the parents.*--unshallow/);
    const ending = repository.run(`cd ../clone; git fetch -q --unshallow; ${BY_HILO}`);
    expect(verdictOf(repository, ending)).toEqual({ named: [2], status: 0 });
  });

  test("a skip leaves the verdict standing, and hilo says what it could not confirm", () => {
    const repository = open();
    repository.plant(1, [0]);
    const ending = repository.run(`${START}; ${BY_HILO}`);
    expect(verdictOf(repository, ending)).toEqual({ named: [1], status: 0 });
    expect(ending.stderr).toMatch(
      `not confirmed: the bisection says that "${repository.hashes[0].slice(0, 7)}"`,
    );
  });

  test.each([
    ["checks out the tip", "git checkout -q main", "moved HEAD"],
    ["checks out the parent", "git checkout -q HEAD~", "moved HEAD"],
    [
      "merges the tip",
      "git -c user.name=a -c user.email= merge -q --no-ff --no-edit main",
      "moved HEAD",
    ],
    ["answers git", "git bisect skip", "ran git bisect itself"],
    ["ends the bisection", "git bisect reset", "ran git bisect itself"],
    ["dies by a real-time signal", "kill -34 $$", "status 162"],
  ])("a test that %s gives no answer", (_, script, message) => {
    const repository = open();
    expectStop(repository, START, `hilo bisect -- sh -c '${script}'`, message);
    expect(repository.run("git bisect log").stdout).not.toMatch(/^git bisect (good|bad)/m);
  });

  test.each([
    [
      "commits a patch on top",
      "sh -c '../try.sh; s=$?; git -c user.name=a -c user.email= commit -q --allow-empty -m Patch; exit $s'",
    ],
    [
      "holds braces",
      `${process.execPath} -e 'const o = {}; o.k = +fs.readFileSync("sub/number"); process.exit(+(o.k >= 13))'`,
    ],
    [
      "reads PWD",
      `${process.execPath} -e 'process.exit(+(fs.readFileSync(process.env.PWD + "/sub/number") >= 13))'`,
    ],
  ])("a test that %s finds the culprit, from a subfolder", (_, command) => {
    const repository = open(undefined, 13, (k) => ({ "sub/number": `${k}` }));
    const ending = repository.run(`${START}; cd sub; export PWD; hilo bisect -- ${command}`);
    expect(verdictOf(repository, ending)).toEqual({ named: [13], status: 0 });
  });

  test.each(["./t.sh", "sh t.sh"])("%s is refused where it names two files", (command) => {
    const repository = open(undefined, 13, () => ({ "t.sh": "exit 0", "sub/t.sh": "exit 1" }));
    const { stderr, status } = repository.run(`${START}; cd sub; hilo bisect -- ${command}`);
    expect([stderr, status]).toEqual([
      expect.stringContaining("names one file here and another"),
      2,
    ]);
  });
});
