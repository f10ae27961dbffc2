// A stopped search leaves no test behind. util-linux's `script` gives these a real terminal.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { describe, expect, test, vi } from "vitest";
import { MAIN, scratch } from "../support/hilo.js";

const { folder, save } = scratch();

/** Notes each signal, takes half a second to clean up, and exits as if it had passed. */
const HUNG = save(
  "hung.cjs",
  `const { appendFileSync } = require("node:fs");
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"]) {
    process.on(signal, () => {
      appendFileSync("heard", signal + " ");
      setTimeout(() => process.exit(appendFileSync("cleaned", "")), 500);
    });
  }
  setTimeout(() => {}, 100_000);
  appendFileSync("test.pid", process.pid + "\\n");`,
);

const RUN = `sh -c 'echo $$ > hilo.pid; exec "$@"' sh "$NODE" "$MAIN" run 10 --log search.log --`;

/** The shell outlasts hilo, since the end of a terminal would stop what hilo has missed. */
function onTerminal(line) {
  const cwd = mkdtempSync(join(folder, "terminal-"));
  const env = { ...process.env, SHELL: "/bin/sh", NODE: process.execPath, MAIN, HUNG };
  const shell = `ulimit -c 0; trap : INT QUIT; ${line}; echo $? > status; read end`;
  const terminal = spawn("script", ["-qec", shell, "/dev/null"], { cwd, env });
  terminal.stdout.resume();
  const read = (name) => (existsSync(join(cwd, name)) ? readFileSync(join(cwd, name), "utf8") : "");
  const awaited = (name) => vi.waitUntil(() => read(name).endsWith("\n") && read(name), 60_000);
  return {
    read,
    has: (name) => existsSync(join(cwd, name)),
    number: async (name) => Number(await awaited(name)),
    type: (keys) => terminal.stdin.write(keys),
    hangUp: () => terminal.kill("SIGKILL"),
  };
}

function isRunning(pid) {
  return /^\s*[^\sZ]/.test(spawnSync("ps", ["-o", "stat=", "-p", `${pid}`]).stdout);
}

const typing = (keys) => (terminal) => terminal.type(keys);
const sending = (signal) => async (terminal) =>
  process.kill(await terminal.number("hilo.pid"), signal);

/** Starts the line, and stops it once its test is under way. */
async function stopped(line, stop) {
  const terminal = onTerminal(line);
  const pid = await terminal.number("test.pid");
  await stop(terminal);
  const status = await terminal.number("status");
  const outcome = { status, isLeft: isRunning(pid), isClean: terminal.has("cleaned") };
  terminal.hangUp();
  return { ...outcome, heard: terminal.read("heard").trim(), log: terminal.read("search.log") };
}

describe.runIf(process.platform === "linux").concurrent("a stopped search", () => {
  test.each([
    ["Ctrl-C", "", typing("\x03"), "SIGINT", 130],
    [
      "Ctrl-C, with every stream redirected",
      "< /dev/null > out 2>&1",
      typing("\x03"),
      "SIGINT",
      130,
    ],
    ["Ctrl-\\", "", typing("\x1c"), "SIGQUIT", 131],
    ["kill -INT", "", sending("SIGINT"), "SIGINT", 130],
    ["kill", "", sending("SIGTERM"), "SIGTERM", 143],
    ["kill -HUP", "", sending("SIGHUP"), "SIGHUP", 129],
  ])("%s reaches the test once, and is no answer", async (_, streams, stop, heard, status) => {
    const outcome = await stopped(`${RUN} "$NODE" "$HUNG" {} ${streams}`, stop);
    expect(outcome).toEqual({ status, heard, isLeft: false, isClean: true, log: "" });
  });

  test.each([
    ["under timeout", 'timeout 30m "$NODE" "$HUNG"', typing("\x03")],
    ["under timeout in a script", `sh -c 'timeout 30m "$NODE" "$HUNG"; :'`, typing("\x03")],
    ["in a session of its own", `sh -c '(setsid "$NODE" "$HUNG" &); sleep 100'`, typing("\x03")],
    ["with no environment", `sh -c 'env -i "$NODE" "$HUNG"; :'`, sending("SIGINT")],
  ])("lets a test %s clean up, and waits for it", async (_, command, stop) => {
    const outcome = await stopped(`${RUN} ${command} {}`, stop);
    expect(outcome).toMatchObject({ status: 130, isLeft: false, isClean: true, log: "" });
  });

  test.each([
    ["a test", `sh -c 'trap "" INT; echo $$ > test.pid; exec sleep 100'`],
    ["a server that a test has started", `sh -c 'sleep 100 & echo $! > test.pid; wait'`],
  ])("kills %s, which ignores Ctrl-C", async (_, command) => {
    const outcome = await stopped(`${RUN} ${command} {}`, typing("\x03"));
    expect(outcome).toMatchObject({ status: 130, isLeft: false, log: "" });
  });

  test("spares a process that is not the test's, though it is as young and in the same group", async () => {
    const terminal = onTerminal(`sleep 100 & echo $! > other.pid; ${RUN} "$NODE" "$HUNG" {}`);
    await terminal.number("test.pid");
    await sending("SIGTERM")(terminal);
    await terminal.number("status");
    expect(isRunning(await terminal.number("other.pid"))).toBe(true);
    process.kill(await terminal.number("other.pid"));
    terminal.hangUp();
  });

  test("ends the test when the terminal closes, even under nohup", async () => {
    const terminal = onTerminal(`nohup ${RUN} timeout 30m "$NODE" "$HUNG" {}`);
    const pids = [await terminal.number("test.pid"), await terminal.number("hilo.pid")];
    terminal.hangUp();
    await vi.waitUntil(() => !pids.some(isRunning), { timeout: 60_000, interval: 250 });
    expect([terminal.has("cleaned"), terminal.read("search.log")]).toEqual([true, ""]);
  });

  test("ends the test where there is no ps, and says what it cannot see", async () => {
    const script = "console.log('begun'); setTimeout(() => {}, 100_000) // {}";
    const args = [MAIN, "run", "10", "--", process.execPath, "-e", script];
    const child = spawn(process.execPath, args, { env: { PATH: folder } });
    child.stdout.on("data", (data) => String(data).includes("begun") && child.kill("SIGINT"));
    const [stderr, ending] = await Promise.all([text(child.stderr), once(child, "close")]);
    expect(ending).toEqual([null, "SIGINT"]);
    expect(stderr).toMatch(/^hilo: ps lists no processes here/);
  });
});

describe.runIf(process.platform === "linux").concurrent("a search on a terminal", () => {
  test("lets the test ask there, as for a password", async () => {
    const ask = "echo $$ > test.pid; read word < /dev/tty; echo $word > typed; exit 200";
    const terminal = onTerminal(`${RUN} sh -c '${ask}' {} < /dev/null`);
    await terminal.number("test.pid");
    terminal.type("42\n");
    expect([await terminal.number("typed"), await terminal.number("status")]).toEqual([42, 1]);
    terminal.hangUp();
  });

  test("outlives it under setsid", async () => {
    const wait = 'while ps -o stat= -p "$LOGIN" | grep -qv Z; do sleep 0.1; done';
    const command = `sh -c 'echo $$ > test.pid; ${wait}; [ $0 -lt 8 ]' {}`;
    const terminal = onTerminal(`LOGIN=$$ setsid ${RUN} ${command} < /dev/null > out 2>&1`);
    await terminal.number("test.pid");
    terminal.hangUp();
    await vi.waitUntil(() => terminal.read("out").includes("Done"), 60_000);
    expect(terminal.read("out")).toContain("Done: 8 is the first to fail.");
  });
});
