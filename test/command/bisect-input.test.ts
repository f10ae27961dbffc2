// hilo bisect's prices, and what it says of bad input.

import { describe, expect, test } from "vitest";
import { straightHistory } from "../../bench/git.js";
import { repositoryFor } from "../support/repository.js";

const START = "git bisect start main v1.0";

/** A bisection of 8 commits, each of which changes one file. */
function started(start = START) {
  const repository = repositoryFor(straightHistory(8), { filesOf: (k) => ({ number: `${k}` }) });
  repository.sh(start);
  return repository;
}

describe.skipIf(process.platform === "win32")("hilo bisect", () => {
  test.each([
    [
      START,
      "ln -s $(command -v hilo) ../.hilo; PATH=/nowhere ../.hilo bisect",
      "git is not on the PATH",
    ],
    [START, "cd ..; hilo bisect", "run this in the repository to search"],
    [":", "hilo bisect", "no bisection is under way; start one with git bisect start"],
    ["git bisect start", "hilo bisect", "no bad commit is known yet; name one with git bisect bad"],
    ["git bisect start; git bisect new", "hilo bisect", "name one with git bisect old COMMIT"],
    [START, "hilo bisect --price 'echo oh >&2; exit 3'", "it ended with status 3 (oh); it must"],
    [START, "hilo bisect --price -2", '"-2" is negative'],
    [START, "hilo bisect -- ./test.sh {}", "add --replace {} for the commit's hash"],
    [
      "git bisect start; git bisect bad v1.0; git bisect good main || :",
      "hilo bisect -- true",
      "give --find-fix",
    ],
    [START, "hilo bisect --price cat", "it printed nothing; it must print one price"],
    [START, "hilo bisect --price 'echo soon'", '"soon" is not a number or a duration'],
    [START, "echo abcdef0,5 | hilo bisect --prices -", "standard input names none of the 8"],
    [START, "hilo bisect --other-price 3", "--other-price needs --prices"],
    [START, "hilo bisect ./test.sh", "the test goes after --"],
  ])("after %j, %j is refused, and changes nothing", (start, command, message) => {
    const repository = started(start);
    const state = () => repository.sh("cat number .git/HEAD .git/BISECT_* || :; git for-each-ref");
    const before = state();
    const { stdout, stderr, status } = repository.run(command);
    expect(stderr).toContain(message);
    expect([stdout, status, state()]).toEqual(["", 2, before]);
  });

  test("a test that gives no answer stops the search", () => {
    const repository = started();
    const { stderr, status } = repository.run("hilo bisect -- ./missing");
    expect([status, stderr]).toEqual([1, expect.stringMatching(/no such program.*write .\/NAME/)]);
    expect(repository.sh("git bisect log")).not.toMatch(/^git bisect (good|bad|skip)/m);
  });

  test("a test that leaves changes behind stops the search, with its answer kept", () => {
    const repository = started();
    const { stderr, status } = repository.run("hilo bisect -- sh -c 'echo x > number'");
    expect([status, stderr]).toEqual([1, expect.stringMatching(/number.*kept every answer/s)]);
    expect(repository.sh("git bisect log")).toContain("git bisect good");
  });

  test("--price runs once for each candidate, and the total counts fails and skips", () => {
    const repository = started();
    repository.plant(8, [7]);
    const price = "--price 'echo {} $HILO_GUESS >> ../priced; echo 1m30s' --fail-price 80.1";
    const { stdout } = repository.run(`hilo bisect ${price} -- ../try.sh`);
    const candidates = repository.hashes.slice(1).map((hash) => `${hash} ${hash}`);
    expect(repository.lines("priced").sort()).toEqual(candidates.sort());
    expect(repository.tried()).toEqual([4, 6, 7, 8]);
    expect(stdout).toMatch(
      /^4 commits left, about 2 tests, spent 90\nGuess \w+ \(price 90 to pass, 80.1 to fail\)/m,
    );
    expect(stdout).toMatch(
      /\nDone in 3 tests\. Spent 260.1, of which 80.1 on skips\. Confirming the verdict cost 80.1 more\.\n$/,
    );
  });

  test("a number or a duration is every commit's price, and needs no shell", () => {
    const repository = started();
    const withNoFiles = "TMPDIR=/nowhere hilo bisect"; // a command's output would need one
    expect(repository.sh(`${withNoFiles} --price 2.5`)).toContain("(price 2.5)");
    expect(repository.sh(`${withNoFiles} --price 2m --fail-price 1h`)).toContain(
      "(price 120 to pass, 3600 to fail)",
    );
  });

  test("a price command may write to /dev/stderr and /dev/stdout, at any length", () => {
    const price = "set -e; head -c 3000000 /dev/zero > /dev/stderr; echo 7 > /dev/stdout";
    const { stdout, stderr } = started().run(`hilo bisect --price '${price}'`);
    expect([stdout, stderr]).toEqual([expect.stringContaining("(price 7)"), ""]);
  });

  test("a file's rows may be in any order, repeat, and name other commits or too few", () => {
    const repository = started();
    const { hashes } = repository;
    const rows = [
      [hashes[0], "9h"],
      [hashes[2].slice(0, 7), "1s"],
      [hashes[5].slice(0, 12), "2m"],
      [hashes[2].toUpperCase(), "1h"],
      [hashes[2].slice(0, 7), "3s"],
    ].map(([hash, time], row) => `run-${row},2024-05-0${9 - row},${hash},${time}\n`);
    repository.save("builds.csv", `name,date,head,duration\n${rows.join("")}`);
    const { stdout, stderr } = repository.run("hilo bisect --prices ../builds.csv");
    expect(stdout).toContain("(price 3): Change 2\n");
    expect(stderr).toBe(
      "hilo: ../builds.csv lacks 6 of the 8 candidates, which get the price 120, its dearest; --other-price gives another\n",
    );

    // None of the file's commits is left, and the search still goes on at the same prices.
    const later = `git bisect good ${hashes[5]} > /dev/null; hilo bisect --prices ../builds.csv`;
    expect(repository.sh(later)).toContain("(price 120)");
    expect(repository.sh(`${later} --other-price 7`)).toContain("(price 7)");
  });

  test("a row with no usable price counts as missing, and a good end has its row's price", () => {
    const repository = started();
    const times = ["7s", "failed", "", "5s", "n/a", "-", "9s", "4s", "null"];
    const rows = repository.hashes.map((hash, k) => `${hash},${times[k]}\n`);
    repository.save("builds.csv", `commit,duration\n${rows.join("")}`);
    repository.plant(1);
    const { stdout, stderr } = repository.run("hilo bisect --prices ../builds.csv -- ../try.sh");
    expect(stderr).toContain("lacks 5 of the 8 candidates, which get the price 9,");
    expect(stdout).toMatch(/\(price 9\): Change 1\n.*Confirming the verdict cost 7 more/s);
  });

  test("a label that fits two candidates is named", () => {
    const repository = repositoryFor(straightHistory(600));
    const starts = repository.hashes.slice(1).map((hash) => hash.slice(0, 4));
    const label = starts.find((start, at) => starts.indexOf(start) < at);
    repository.save("builds.csv", `commit,minutes\n${label},5\n`);
    const { stderr } = repository.run(`${START}; hilo bisect --prices ../builds.csv`);
    expect(stderr).toContain(`"${label}" starts the hashes of several candidates`);
  });
});
