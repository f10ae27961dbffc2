// hilo run and hilo play give no verdict that rests on what they were only told.

import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { hilo, scratch } from "../support/hilo.js";

const { save } = scratch();

const stopped = (message) => ({
  stdout: expect.not.stringContaining("Done"),
  stderr: expect.stringMatching(message),
  status: 1,
});

describe.skipIf(process.platform === "win32")("hilo run", () => {
  const run = (log, secret, flags = "") =>
    hilo(`run 100 --log ${log} ${flags} -- test {} -lt ${secret}`);
  const logOf = (secret) => {
    const log = save("finished.log", "");
    expect(run(log, secret).stdout).not.toMatch(/confirm/i);
    return log;
  };

  test.each([
    [70, 20, /the log says that "69" should pass, but it failed.* delete .*finished.log/],
    [70, 90, /the log says that "70" should fail, but it passed/],
    [101, 20, /"100" should pass, but it failed/],
    [1, 20, /"1" should fail, but it passed/],
  ])("stops where the log found %d, and the test would find %d", (logged, secret, message) => {
    const log = logOf(logged);
    const before = readFileSync(log, "utf8");
    expect(run(log, secret)).toEqual(stopped(message));
    expect(readFileSync(log, "utf8")).toBe(before);
  });

  test("repeats a true verdict, and bills its two tests apart", () => {
    const log = save("true.log", "");
    const done = run(log, 70).stdout.trimEnd().split("\n").at(-1);
    expect(run(log, 70).stdout).toContain(
      `\n69: pass\n${done} Confirming the verdict cost 139 more.\n`,
    );
  });

  test("stops at a wrong answer by hand, and pays nothing for one that its own tests bear out", () => {
    const log = (game, answer) =>
      save(
        "hand.log",
        `hilo search log, version 1\ngame: 1..100, ${game}, objective worst\n${answer}\n`,
      );
    expect(run(log("threshold rules", "50 pass"), 20)).toEqual(stopped(/"50" should pass/));
    expect(run(log("threshold rules", "10 pass"), 20).stdout).toMatch(/Done: 20 .* Spent \d+\.\n$/);
    const ofFix = log("threshold rules, finding a fix", "50 pass");
    expect(run(ofFix, 20, "--find-fix")).toEqual(stopped(/"50" should pass, but it failed/));
  });

  test("tests a last guess that is said to fail only if it would blame it", () => {
    const within = (secret, flags = "") =>
      hilo(`run 9 --last-fails ${flags} -- test {} -lt ${secret}`);
    expect(within(10)).toEqual(stopped(/--last-fails says that "9" should fail, but it passed/));
    expect(within(8).stdout).not.toContain("Guess 9");
    expect(within(9).stdout).toMatch(
      /Done: 9 .* Spent 15 of at most 19\. Confirming the verdict cost 9 /,
    );
    expect(within(9, "--fail-price 2.5").stdout).toMatch(
      /9 \(price 9 to pass, 2.5 to fail\).*cost 2.5 more/s,
    );
    const { stdout } = hilo("run --prices - --last-fails -- test {} != c", "a,1\nb,2\nc,3.25\n");
    expect(stdout).toMatch(/Done: c is the first to fail.* cost 3.25 more/);
  });

  test("lets a verdict stand that a skip leaves unconfirmed, and says so", () => {
    const script = "[ $0 = 9 ] && exit 125; exit 0";
    expect(hilo(["run", "9", "--last-fails", "--", "sh", "-c", script, "{}"])).toEqual({
      stdout: expect.stringContaining("Done: 9 is the first to fail."),
      stderr: expect.stringMatching(/^hilo: the verdict is not confirmed: .*"9".* skipped\n$/),
      status: 0,
    });
  });
});

describe("after two rows were swapped and a third renamed", () => {
  const gameOf = (labels) => {
    const rows = [...labels].map((label) => `patch-${label},5\n`);
    return ["--prices", save("rows.csv", `name,minutes\n${rows.join("")}`), "--rules", "threshold"];
  };
  /** Its one answer is that d passes, which it no longer does: the fault, f, now comes before it. */
  const resumed = () => {
    const log = save("swapped.log", "");
    hilo(["play", ...gameOf("abcdefg"), "--log", log], "pass\nquit\n");
    return [...gameOf("Xfcdebg"), "--log", log];
  };
  const contradiction = /the log says that "patch-d" should pass, but it failed/;

  test.skipIf(process.platform === "win32")("run stops", () => {
    expect(hilo(["run", ...resumed(), "--", "test", "{}", "=", "patch-X"])).toEqual(
      stopped(contradiction),
    );
  });

  test("play asks again for the answer in doubt, in this sitting or a later one", () => {
    const play = ["play", ...resumed()];
    expect(hilo(play, "fail\nfail\nfail\n")).toEqual(stopped(contradiction));
    expect(hilo(play, "quit\n").stdout).toMatch(/^To confirm the verdict, patch-d must pass\n/);
    expect(hilo(play, "pass\n").stdout).toContain("Done: patch-e is the first to fail.");
  });

  test("play does not ask again where newer answers make the verdict", () => {
    expect(hilo(["play", ...resumed()], "fail\npass\n").stdout).toContain(
      "Done: patch-b is the first",
    );
  });
});
