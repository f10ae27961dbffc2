import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { solve } from "hilo-solver";
import { describe, expect, test } from "vitest";
import { AWKWARD_LABELS, hilo, MAIN, priceFile, scratch } from "../support/hilo.js";

const { folder, save } = scratch();
const sh = (script) => ["--", "sh", "-c", script, "sh", "{}"];
const answersIn = (log) => readFileSync(log, "utf8").split("\n").slice(2, -1);

describe.skipIf(process.platform === "win32")("hilo run", () => {
  test.each(["worst", "average"])("finds every secret, and pays as play does: %s", (objective) => {
    const prices = [8, 24, 0, 12, 6, 30, 1];
    const game = ["--prices", save("seven.txt", prices.join("\n")), "--objective", objective];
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

  test("doubts a test that never passes", () => {
    expect(hilo(["run", "20", ...sh("exit 2")]).stderr).toMatch(/^hilo: no guess passed/);
    expect(hilo(["run", "20", ...sh("[ $1 -lt 2 ]")]).stderr).toBe("");
  });

  test("skips on status 125, and names every candidate", () => {
    const { stdout } = hilo(["run", "20", ...sh("case $1 in 8|9) exit 125;; esac; [ $1 -lt 9 ]")]);
    expect(stdout).toMatch(
      /Done: 8, 9 or 10 is the first to fail\. Spent \d+, of which 17 on skips/,
    );
    expect(stdout).not.toContain("not proved");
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
    [sh("kill -SEGV $$"), /ended by SIGSEGV/],
    [["--", "./no-such-test"], /cannot start: there is no such program/],
    [["--", save("plain.txt", "")], /cannot start: permission/],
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
    ]);
    expect(stderr).toMatch(/^0\n1\n(2\n)?/);
  });

  test.each([
    ["SIGINT", "process.exit(1)"],
    ["SIGTERM", "process.exit(0)"],
    ["SIGINT", "'ignored'"],
  ])("%s ends a test that answers it with %s, and is no answer", async (signal, reaction) => {
    const log = save("signal.log", "");
    const script = `process.on("${signal}", () => ${reaction});
      setTimeout(() => {}, 60_000); console.error(process.pid)`;
    const args = ["run", "10", "--log", log, "--", process.execPath, "-e", script];
    const child = spawn(process.execPath, [MAIN, ...args]);
    const pid = Number(await once(child.stderr, "data"));
    child.kill(signal);
    expect(await once(child, "exit")).toEqual([null, signal]);
    expect(() => process.kill(pid, 0)).toThrow("ESRCH");
    expect(answersIn(log)).toEqual([]);
  });
});
