// Whatever happens around a running search, its log holds only true answers, and loses none in silence.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { describe, expect, test } from "vitest";
import { hilo, MAIN, scratch } from "../support/hilo.js";

const { folder, save } = scratch();
const answersIn = (log) => readFileSync(log, "utf8").split("\n").slice(2, -1);

/** In `script`, $0 is the log and $1 the guess. */
const run = (log, script) => ["run", "20", "--log", log, "--", "sh", "-c", script, log, "{}"];
const TRUE_ANSWERS = ["17 fail", "13 fail", "9 fail", "7 fail", "5 pass", "6 pass"];
const TEST = "[ $1 -lt 7 ]";

describe.skipIf(process.platform === "win32")("the log's file", () => {
  test("gets no answer from a test that met a closed standard output", async () => {
    const log = join(folder, "closed.log");
    const script = `trap '' PIPE; if [ $1 = 5 ]; then echo five >&2; read go; echo x || exit 1; fi; ${TEST}`;
    const child = spawn(process.execPath, [MAIN, ...run(log, script)]);
    await once(child.stderr, "data");
    const stderr = text(child.stderr);
    await once(child.stdout.destroy(), "close");
    child.stdin.end("\n");

    expect(await once(child, "exit")).toEqual([1, null]);
    expect(await stderr).toMatch(/standard output is closed.* no answer for "5"/);
    expect(answersIn(log)).toEqual(TRUE_ANSWERS.slice(0, 4));
    expect(hilo(run(log, TEST)).stdout).toContain("Done: 7 is the first to fail.");
  });

  test("is written by the first of two processes, and the other stops with its line", async () => {
    const log = join(folder, "shared.log");
    const late = spawn(process.execPath, [MAIN, ...run(log, "echo begun >&2; read go; exit 0")]);
    await once(late.stderr, "data");
    const stderr = text(late.stderr);
    expect(hilo(run(log, TEST)).status).toBe(0);
    late.stdin.end("\n");

    expect(await once(late, "exit")).toEqual([1, null]);
    expect(await stderr).toMatch(/something else has changed it.*without this line: 17 pass\n$/);
    expect(answersIn(log)).toEqual(TRUE_ANSWERS);
  });

  test.each([
    ["the file", 'rm "$0"'],
    ["its folder", 'rm -r "$(dirname "$0")"'],
  ])("is written again when the test deletes %s", (name, deletion) => {
    mkdirSync(join(folder, name));
    const log = join(folder, name, "search.log");
    const { stderr, status } = hilo(run(log, `${deletion}; ${TEST}`));
    expect([status, answersIn(log)]).toEqual([0, TRUE_ANSWERS]);
    expect(stderr).toMatch(/was deleted, and is written again/);
  });

  test.each([
    ["stops the search", "exit 200"],
    ["is interrupted", "kill -TERM $(ps -o ppid= -p $PPID); exec sleep 9"],
  ])("is written again when a test deletes it, and then %s", (name, ending) => {
    const log = join(folder, `${name}.log`);
    hilo(run(log, `if [ $1 = 9 ]; then rm "$0"; ${ending}; fi; ${TEST}`));
    expect(answersIn(log)).toEqual(TRUE_ANSWERS.slice(0, 2));
  });

  test.each([
    ["answers", TEST, /without this line: 9 fail\n$/],
    ["stops the search", "exit 200", /no answer for "9"\n$/],
  ])("is printed once where it cannot be written again, and the test %s", (name, ending, last) => {
    mkdirSync(join(folder, name));
    const log = join(folder, name, "search.log");
    const block = 'rm -r "$(dirname "$0")"; touch "$(dirname "$0")"';
    const { stderr, status } = hilo(
      run(log, `if [ $1 = 9 ]; then ${block}; ${ending}; else ${TEST}; fi`),
    );
    expect({ stderr, status }).toEqual({ stderr: expect.stringMatching(last), status: 1 });

    const copy = save("copy.log", stderr.replace(/^hilo: .*\n/gm, ""));
    expect(hilo(run(copy, TEST)).stderr).toMatch(/resuming after 2 answers/);
    expect(answersIn(copy)).toEqual(TRUE_ANSWERS);
  });

  /** Plays the first answer, and waits until the second guess is asked. */
  async function playOne(log) {
    const child = spawn(process.execPath, [
      MAIN,
      "play",
      "20",
      "--rules",
      "threshold",
      "--log",
      log,
    ]);
    child.stdin.write("fail\n");
    for await (const chunk of child.stdout.iterator({ destroyOnReturn: false })) {
      if (String(chunk).includes("Guess 13")) return child;
    }
  }

  test.each(["SIGINT", "SIGTERM", "SIGHUP"])(
    "is written again when it is deleted, and %s ends a play",
    async (signal) => {
      const log = join(folder, `${signal}.log`);
      const child = await playOne(log);
      rmSync(log);
      child.kill(signal);
      expect(await once(child, "exit")).toEqual([null, signal]);
      expect(answersIn(log)).toEqual(["17 fail"]);
    },
  );

  test("gets an answer that play has read, though it cannot echo it", async () => {
    const log = join(folder, "unechoed.log");
    const child = await playOne(log);
    await once(child.stdout.destroy(), "close");
    child.stdin.end("fail\n");
    expect(await once(child, "exit")).toEqual([0, null]);
    expect(answersIn(log)).toEqual(TRUE_ANSWERS.slice(0, 2));
  });

  test("goes on in a copy that has taken its place", () => {
    const log = join(folder, "copied.log");
    expect(hilo(run(log, `cp "$0" "$0~"; mv "$0~" "$0"; ${TEST}`)).stderr).toBe("");
    expect(answersIn(log)).toEqual(TRUE_ANSWERS);
  });

  test("is left as an editor saved it, and the search stops with its line", () => {
    const log = join(folder, "edited.log");
    const edit = `[ $1 = 9 ] && sed s/13/14/ "$0" > "$0~" && mv "$0~" "$0"`;
    const stderr = expect.stringMatching(/has changed it.*without this line: 9 fail\n$/);
    expect(hilo(run(log, `${edit}; ${TEST}`))).toMatchObject({ stderr, status: 1 });
    expect(answersIn(log)).toEqual(["17 fail", "14 fail"]);
  });

  test("says which answer found no room, and resumes without it", () => {
    const header = "hilo search log, version 1\ngame: 1..20, threshold rules, objective worst\n";
    const log = save("full.log", `${`${header}#`.padEnd(500)}\n`);
    // A limit of 512 bytes stands in for a full disk, and cuts the second answer short.
    const limited = ['trap "" XFSZ; ulimit -f 1; exec "$@"', "sh", process.execPath, MAIN];
    const { stderr, status } = spawnSync("sh", ["-c", ...limited, ...run(log, TEST)]);
    expect(String(stderr)).toMatch(/limit on a file's size.*without this line: 13 fail\n$/);
    expect(status).toBe(1);
    expect(readFileSync(log, "utf8")).toMatch(/\n17 fail\n$/);
    expect(hilo(run(log, TEST)).status).toBe(0);
    expect(answersIn(log).slice(1)).toEqual(TRUE_ANSWERS);
  });
});
