// Finds the processes that a test has started, at any depth.
//
// A walk down from the test is not enough. Ctrl-C ends a shell script before hilo hears of it, and
// what the script started then has another parent. So a test gets a tag in its environment, which
// such orphans still carry.

import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";

export interface Member {
  pid: number;
  /** Whether it is in hilo's process group. `timeout`, for one, makes a group of its own. */
  isInOurGroup: boolean;
}

interface Row {
  pid: number;
  parent: number;
  group: number;
  ageSeconds: number;
}

/** In a second, a minute, an hour and a day. */
const SECONDS = [1, 60, 3600, 86_400];

export class ProcessTree {
  /** Whether ps has failed, so that only the test's own process is known. */
  isBlind = false;

  private readonly bornAt = Date.now();
  private known = new Set<number>();

  /** The test, `pid`, runs for as long as `child` does. `tag` stands in their environment alone. */
  constructor(
    private readonly child: ChildProcess,
    private readonly pid: Promise<number>,
    private readonly tag: string,
  ) {}

  /** Those that are still running. */
  async members(): Promise<Member[]> {
    const pid = await this.pid;
    const rows = await listProcesses().catch((): Row[] => []);
    this.isBlind = rows.length === 0;
    const { exitCode, signalCode } = this.child;
    const found = new Set([
      ...(pid && exitCode === null && signalCode === null ? [pid] : []),
      ...rows.map((row) => row.pid).filter((other) => this.known.has(other)),
      ...(await this.taggedAmong(rows)),
    ]);
    for (const parent of found) {
      for (const row of rows) if (row.parent === parent) found.add(row.pid);
    }
    this.known = found;

    const groups = new Map(rows.map((row) => [row.pid, row.group]));
    const ours = groups.get(process.pid);
    return [...found].map((pid) => ({ pid, isInOurGroup: groups.get(pid) === ours }));
  }

  /** It reads no environment of a process that is older than the test. */
  private async taggedAmong(rows: Row[]): Promise<number[]> {
    const oldest = (Date.now() - this.bornAt) / 1000 + 2; // ps gives whole seconds
    const young = rows.filter(({ ageSeconds }) => ageSeconds <= oldest).map(({ pid }) => pid);
    if (young.length === 0) return [];
    const lines = await ps("eww", "-o", "pid=", "-o", "command=", "-p", young.join()).catch(
      () => [],
    );
    return lines.filter((line) => line.includes(this.tag)).map((line) => Number.parseInt(line, 10));
  }
}

/** All but the zombies, which a container with no init keeps for ever. */
async function listProcesses(): Promise<Row[]> {
  const columns = ["pid=", "ppid=", "pgid=", "stat=", "etime="].flatMap((name) => ["-o", name]);
  return (await ps("-A", ...columns))
    .map((line) => line.trim().split(/\s+/))
    .filter(([, , , state, age]) => age && !state.startsWith("Z"))
    .map(([pid, parent, group, , age]) => ({
      pid: Number(pid),
      parent: Number(parent),
      group: Number(group),
      ageSeconds: secondsIn(age),
    }));
}

/** From [[days-]hours:]minutes:seconds. */
function secondsIn(age: string): number {
  const parts = age.split(/[-:]/).reverse();
  return parts.reduce((sum, part, place) => sum + Number(part) * SECONDS[place], 0);
}

/** Detached, so that a second Ctrl-C does not cut the list short. */
async function ps(...args: string[]): Promise<string[]> {
  const child = spawn("ps", args, { stdio: ["ignore", "pipe", "ignore"], detached: true });
  const [output] = await Promise.all([text(child.stdout), once(child, "exit")]);
  return output.split("\n");
}
