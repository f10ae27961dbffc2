// Runs a program to its end. If hilo is told to stop meanwhile, it first stops all that the program started.
//
// The program stays in hilo's process group, so that it keeps the terminal: for a password, or for
// Ctrl-Z. A signal to that group, as Ctrl-C is, thus reaches it without hilo, and a second one might
// cut its clean-up short. Node does not tell where a signal was sent, so a witness in the group does.

import type { ChildProcess, SpawnOptions } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { existsSync } from "node:fs";
import type { Readable } from "node:stream";
import { setImmediate, setTimeout } from "node:timers/promises";
import spawn from "cross-spawn";
import { Interrupted } from "./errors.js";
import { ProcessTree } from "./processes.js";
import { note, STOP_SIGNALS } from "./terminal.js";

/** How long a test may take to clean up after a signal, before it is killed. */
const GRACE_MS = 5000;

const POLL_MS = 50;

/** A process may start another just as it is killed. One of another user cannot be killed at all. */
const MOST_KILLS = 5;

/**
 * Node takes a death by a real-time signal for status 0, so a shell waits for the program and reports
 * it. The shell outlasts a signal to the group, prints nothing, and tells the program's id on
 * descriptor 3. With `exec`, the program is never one of its built-in commands.
 */
const WAITER = `trap 'exit 255' HUP INT QUIT TERM
exec 4>&2 2>/dev/null
(echo \${BASHPID:-$(exec /bin/sh -c 'echo $PPID')} >&3; exec "$@" 2>&4 3>&- 4>&-)
exit $?`;

/**
 * dash would drop each variable whose name it cannot use, such as an exported function. But bash would
 * add its POSIX mode to an exported SHELLOPTS, and so change how the test's own scripts run.
 */
const SHELL = existsSync("/bin/bash") && !("SHELLOPTS" in process.env) ? "/bin/bash" : "/bin/sh";

/** Ends the witness, and tells whether a signal had ended it before. */
type Witness = () => Promise<boolean>;

/** Returns the status. Throws an `Interrupted` after a signal, since many programs then exit with 0 or 1. */
export async function supervise(
  command: string[],
  cwd: string,
  variables: Record<string, string>,
): Promise<number> {
  let received: NodeJS.Signals | undefined;
  let wake = (): void => {};
  const onSignal = (signal: NodeJS.Signals): void => {
    received ??= signal;
    wake();
  };
  for (const signal of STOP_SIGNALS) process.on(signal, onSignal);
  const witness = startWitness();
  try {
    const tag = randomUUID();
    const env = { ...process.env, ...variables, HILO_TEST_ID: tag };
    const { child, pid } = start(command, { env, cwd });
    const tree = new ProcessTree(child, pid, tag);
    await new Promise<void>((resolve, reject) => {
      wake = resolve;
      child.on("exit", resolve).on("error", reject);
    });
    // A signal sent to both may be seen after the exit that it caused.
    if (!received) await witness().then(() => setImmediate());
    if (!received) {
      if (child.exitCode === null) throw new Error(`the test was ended by ${child.signalCode}`);
      return child.exitCode;
    }
    await stop(tree, received, witness);
    throw new Interrupted(received);
  } finally {
    await witness();
    for (const signal of STOP_SIGNALS) process.off(signal, onSignal);
  }
}

/** `child` ends when the program does, and `pid` is the program's own. */
function start(
  [program, ...args]: string[],
  options: SpawnOptions,
): { child: ChildProcess; pid: Promise<number> } {
  if (process.platform === "win32") {
    const child = spawn(program, args, { ...options, stdio: "inherit" });
    return { child, pid: Promise.resolve(Number(child.pid)) };
  }
  const child = spawn(SHELL, ["-c", WAITER, "sh", program, ...args], {
    ...options,
    argv0: "sh", // so that bash reads no start-up file
    stdio: ["inherit", "inherit", "inherit", "pipe"],
  });
  const told = child.stdio[3] as Readable;
  return { child, pid: once(told, "readable").then(() => Number(told.read())) };
}

function startWitness(): Witness {
  // Windows has no such signals but those of its console, which go to every process there.
  if (process.platform === "win32") return async () => true;
  const cat = spawn("cat", { stdio: ["pipe", "ignore", "ignore"] });
  const wasSignalled = once(cat, "exit").then(
    ([, signal]) => signal !== null,
    () => false,
  );
  return () => {
    cat.stdin?.destroy();
    return wasSignalled;
  };
}

/** Each process gets the signal once, and those that outlast it are killed. */
async function stop(tree: ProcessTree, signal: NodeJS.Signals, witness: Witness): Promise<void> {
  let left = await tree.members();
  const groupHasIt = await witness();
  for (const { pid, isInOurGroup } of left) {
    if (!(groupHasIt && isInOurGroup)) send(pid, signal);
    send(pid, "SIGCONT"); // outside the group, a read from the terminal has suspended it
  }
  const deadline = performance.now() + GRACE_MS;
  while (left.length > 0 && performance.now() < deadline) {
    await setTimeout(POLL_MS);
    left = await tree.members();
  }
  for (let round = 0; left.length > 0 && round < MOST_KILLS; round++) {
    for (const { pid } of left) send(pid, "SIGKILL");
    await setTimeout(POLL_MS);
    left = await tree.members();
  }
  if (tree.isBlind) note("ps lists no processes here, so what the test started may still run");
  else if (left.length > 0) note(`could not end process ${left.map(({ pid }) => pid).join(", ")}`);
}

function send(pid: number, signal: NodeJS.Signals): void {
  try {
    process.kill(pid, signal);
  } catch {
    // It has just ended, or else the next look will find it again.
  }
}
