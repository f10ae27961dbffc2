import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { solve } from "hilo-solver";
import { describe, expect, test, vi } from "vitest";
import { AWKWARD_LABELS, hilo, priceFile, scratch } from "../support/hilo.js";

const { folder, save } = scratch();
const sh = (script) => ["--", "sh", "-c", script, "sh", "{}"];
const script = (name, text) => {
  writeFileSync(join(folder, name), text, { mode: 0o755 });
  return join(folder, name);
};
const answersIn = (log) => readFileSync(log, "utf8").match(/^\d.*/gm) ?? [];

describe.skipIf(process.platform === "win32")("hilo run", () => {
  test.each(["worst", "average"])("finds every secret, and pays as play does: %s", (objective) => {
    const prices = [8, 24, 0, 12, 6, 30, 1];
    const game = [
      "--prices",
      save("seven.txt", prices.join("\n")),
      "--no-labels",
      "--objective",
      objective,
    ];
    const solution = solve({ prices, rules: "threshold", objective });
    for (let secret = 1; secret <= prices.length + 1; secret++) {
      const { stdout, status } = hilo(["run", ...game, "--", "test", "{}", "-lt", `${secret}`]);
      const verdict = secret > prices.length ? "none fails" : `${secret} is the first to fail`;
      expect(status).toBe(0);
      expect(stdout).toMatch(RegExp(`Done: ${verdict}\\. Spent ${solution.play(secret).paid}\\b`));
    }
  });

  test("passes the test's output through, in order", () => {
    expect(hilo(["run", "5..5", ...sh('echo "out $1"; echo err >&2; exit 124')])).toEqual({
      stdout:
        "5: spent 0, at most 5 more\nGuess 5 (price 5)\nout 5\n5: fail\n" +
        "Done: 5 is the first to fail. Spent 5 of at most 5.\n",
      stderr: "err\n",
      status: 0,
    });
  });

  test.each([
    [[save("bare.txt", "16\n32\n64\n")], "the list has no labels"],
    [[save("gap.csv", "name,price\na,5\n,6\nc,7"), "--label", "1"], "row 2 has no label"],
  ])("hands the test no row's number unasked: %j", (flags, cause) => {
    const stderr = expect.stringMatching(`${cause}.*--label.*--no-labels`);
    expect(hilo(["run", "--prices", ...flags, ...sh(":")])).toEqual({
      stdout: "",
      stderr,
      status: 2,
    });
  });

  test("hands the test the sizes in a file's only column, under --label", () => {
    const { stdout } = hilo("run --prices - --label 1 -- test {} -lt 32", "16\n32\n64\n");
    expect(stdout).toContain("Done: 32 is the first to fail.");
  });

  test("runs a program, and never a shell's built-in command, in the whole environment", () => {
    expect(hilo("run 1e30 -- test {} -lt 100000000000000000000").stdout).toContain(
      "Done: 100000000000000000000 is the first",
    );
    vi.stubEnv("odd.name", "kept");
    expect(hilo("run 1 -- printenv odd.name").stdout).toContain("\nkept\n1: pass");
    vi.unstubAllEnvs();
  });

  test.runIf(spawnSync("/bin/sh", ["-c", '[ -z "$BASH" ]']).status === 0)(
    "leaves an exported SHELLOPTS as it is",
    () => {
      vi.stubEnv("SHELLOPTS", "pipefail");
      expect(hilo("run 1 -- printenv SHELLOPTS").stdout).toContain("\npipefail\n1: pass");
      vi.unstubAllEnvs();
    },
  );

  test("skips on status 125, and names every candidate", () => {
    const { stdout } = hilo(["run", "20", ...sh("case $1 in 8|9) exit 125;; esac; [ $1 -lt 9 ]")]);
    expect(stdout).toMatch(
      /Done: 8, 9 or 10 is the first to fail\. Spent \d+, of which 17 on skips/,
    );
    expect(stdout).not.toContain("not proved");
  });

  test("works round a broken stretch, and says so", () => {
    const broken = "[ $1 -ge 750 -a $1 -le 900 ] && exit 125; [ $1 -lt 300 ]";
    const { stdout } = hilo(["run", "1024", ...sh(broken)]);
    expect(stdout).toMatch(/: spent \d+, working round skipped guesses\n/);
    expect(stdout).toContain("Done: 300 is the first to fail.");
    expect(stdout.match(/^Guess/gm).length).toBeLessThanOrEqual(30);
  });

  test("names every candidate to a pipe, however many", () => {
    const { stdout } = hilo(["run", "12", ...sh("exit 125")]);
    expect(stdout).toContain(
      "Done: 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11 or 12 is the first to fail, or",
    );
  });

  test.each([
    [1, "1 is the first to pass"],
    [6, "6 is the first to pass"],
    [10, "none passes"],
  ])("finds a fix at %d", (secret, verdict) => {
    const { stdout } = hilo(["run", "9", "--find-fix", ...sh(`[ $1 -ge ${secret} ]`)]);
    expect(stdout).toContain(`Done: ${verdict}.`);
  });

  test("pays each answer's own price, in either direction", () => {
    const prices = save("two.csv", "name,ok,hang\na,1,30\nb,2,40\n");
    const game = ["run", "--prices", prices, "--column", "ok", "--fail-column", "hang"];
    expect(hilo([...game, ...sh("[ $1 = a ]")]).stdout).toBe(
      "a..b: spent 0, at most 41 more\nGuess a (price 1 to pass, 30 to fail)\na: pass\n" +
        "b: spent 1, at most 40 more\nGuess b (price 2 to pass, 40 to fail)\nb: fail\n" +
        "Done: b is the first to fail. Spent 41 of at most 41.\n",
    );
    expect(hilo([...game, "--find-fix", ...sh("[ $1 = b ]")]).stdout).toMatch(
      /^a\.\.b: spent 0, at most 40 more\nGuess b \(price 2 to pass, 40 to fail\).*Spent 32 /s,
    );
  });

  test("leaves {} alone under --replace", () => {
    const test = ["--", "sh", "-c", '[ "{}" = "{""}" -a @ -lt 4 ]'];
    expect(hilo(["run", "9", "--replace", "@", ...test]).stdout).toContain("Done: 4 is the first");
  });

  test.each([
    [["run", "9", "--replace", "", "--", "true"], /--replace needs some text/],
    ["run 9 --find-fix --last-fails -- true", /'--find-fix' cannot be used with/],
    ["run 9 --log --find-fix -- true", /--log needs a value, but the flag --find-fix follows/],
    ["play 9 --log --", /--log needs a value/],
    ["--prices --json", /--prices needs a value.*write --prices=--json/],
    ["bisect --price --prices=a.csv", /--price needs a value/],
    ["help nope", /^hilo: there is no help on "nope"; hilo --help lists the commands\n$/],
    ["run 1 --last-fails -- true", /nothing to search/],
    ["play 9 --find-fix", /--find-fix needs --rules threshold/],
    ["9 --last-fails", /--last-fails needs --rules threshold/],
    ["--prices - --fail-column 2", /--fail-column needs --rules threshold/],
    ["play 9 --rules threshold --last-fails --secret none", /cannot be "none"/],
  ])("refuses %s", (args, message) => {
    expect(hilo(args)).toEqual({ stdout: "", stderr: expect.stringMatching(message), status: 2 });
  });

  test("offers no rules in its help", () => {
    expect(hilo("run --help").stdout).toMatch(/^(?!.*--rules).*--find-fix/s);
  });

  test("gives the test exact digits past 2^53", () => {
    const { stdout } = hilo([
      "run",
      "2^60..1152921504606846985",
      ...sh("[ $1 -lt 1152921504606846979 ]"),
    ]);
    expect(stdout).toContain("Done: 1152921504606846979 is the first to fail.");
  });

  test("hands each label over unchanged, and keeps it as text in the log", () => {
    const [seen, log] = [join(folder, "seen"), join(folder, "labels.log")];
    const script = `printf '%s\\n' "$1" "$2" "$HILO_GUESS" >> "$0"; exit 125`;
    const args = [
      "run",
      "--prices",
      "-",
      "--log",
      log,
      "--",
      "sh",
      "-c",
      script,
      seen,
      "{}",
      "<{}{}>",
    ];
    const prices = priceFile(AWKWARD_LABELS);
    expect(hilo(args, prices).status).toBe(0);

    const logged = answersIn(log).map((line) => JSON.parse(/^\d+ (.*) skip$/.exec(line)[1]));
    const expected = logged.map((label) => `${label}\n<${label}${label}>\n${label}\n`).join("");
    expect(logged.toSorted()).toEqual(AWKWARD_LABELS.toSorted());
    expect(hilo(args, prices).stderr).toMatch(/resuming after 11 answers/);
    expect(readFileSync(seen, "utf8")).toBe(expected);
    expect(existsSync("made")).toBe(false);
  });

  test.each([
    [sh("exit 126"), /status 126/],
    [sh("exit 255"), /status 255/],
    [sh("kill -SEGV $$"), /^hilo: the test ended with status 139, as after SIGSEGV/],
    [sh("kill -34 $$"), /status 162/],
    [["--", "./no-such-test"], /cannot start: there is no such program/],
    [["--", save("plain.txt", "")], /Permission denied.*status 126/s],
    [["--", script("crlf.sh", "#!/bin/sh\r\nexit 0\r\n")], /lines end in CRLF/],
    [["--", script("crlf-e.sh", "#!/bin/sh -e\r\nexit 0\r\n")], /lines end in CRLF/],
    [["--", script("crlf-env.sh", "#!/usr/bin/env sh\r\nexit 0\r\n")], /lines end in CRLF/],
    [["--", script("lost.sh", "#!/no/shell\n")], /cannot start: it needs "\/no\/shell"/],
  ])("%j stops the search, with no answer", (command, message) => {
    const log = save("stopped.log", "");
    const { stderr, status } = hilo(["run", "10", "--log", log, ...command]);
    expect({ stderr, status }).toEqual({ stderr: expect.stringMatching(message), status: 1 });
    expect(answersIn(log)).toEqual([]);
  });

  test("has each answer in the log before the next test starts", () => {
    const log = join(folder, "early.log");
    const { stderr } = hilo([
      "run",
      "7",
      "--log",
      log,
      "--",
      "sh",
      "-c",
      'grep -c "fail$" "$0" >&2; exit 1',
      log,
      "{}",
    ]);
    expect(stderr).toMatch(/^0\n1\n(2\n)?/);
  });
});
