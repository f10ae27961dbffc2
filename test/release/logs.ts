// What users may rely on in a release's search log: what it holds, and which lists resume it.

import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const BUILDS = "commit,pass,fail\nant,8,1\nbee,24,30\ncat,12,2\ndog,6,40\neel,9,5\n";
const DEARER = BUILDS.replace("eel,9", "eel,19");
const EVEN = "commit,pass,fail\nant,5,1\nbee,5,2\ncat,5,3\n";

const list = "--prices builds.csv --rules threshold --column pass";
const both = `${list} --fail-column fail`;

/** Each sitting is a command line, its standard input, and the price file at that time. */
const stories = {
  "a range": [
    ["play 100", "h\nl\nu\nq\n"],
    ["play 100", "h\nr\n"],
    ["play 101", ""],
  ],
  "a list with a skip": [
    [`play ${list}`, "skip\nq\n", BUILDS],
    [`play ${list} --objective average`, "pass\nq\n"],
    [`play ${list} --no-labels`, "q\n"],
  ],
  "a list whose prices change": [
    [`play ${list}`, "pass\nq\n", BUILDS],
    [`play ${list} --last-fails`, "q\n", DEARER],
  ],
  "two prices": [
    [`play ${both}`, "fail\nq\n", BUILDS],
    [`play ${both}`, "pass\npass\n"],
  ],
  "two prices, turned round": [
    [`play ${both}`, "pass\nq\n", EVEN],
    [`play ${both} --reverse`, "q\n"],
  ],
  "a search for a fix": [
    [`play ${both} --find-fix`, "fail\nq\n", BUILDS],
    [`play ${both}`, "q\n"],
    [`play ${both} --find-fix`, "pass\npass\n"],
  ],
  "a run that stops": [
    ["run 20 -- node -e process.exit({}>13?126:0)"],
    ["run 20 -- node -e process.exit(+({}>17))"],
  ],
};

function tell(sittings, main) {
  const cwd = mkdtempSync(join(tmpdir(), "hilo-"));
  try {
    return sittings.map(([line, input, prices]) => {
      if (prices) writeFileSync(join(cwd, "builds.csv"), prices);
      const args = [main, ...line.split(" ").toSpliced(1, 0, "--log", "search.log")];
      const options = { cwd, input, encoding: "utf8" };
      const { status, stdout, stderr } = spawnSync(process.execPath, args, options);
      // A line that starts with # is a remark, which every release passes over.
      const log = readFileSync(join(cwd, "search.log"), "utf8").replace(/^#.*\n/gm, "");
      return { status, stdout, stderr, log };
    });
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

export const LOGS = Object.fromEntries(
  Object.entries(stories).map(([name, sittings]) => [
    `the log of ${name}`,
    ({ main }) => tell(sittings, main),
  ]),
);
