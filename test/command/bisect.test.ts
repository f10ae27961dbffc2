// Follows the manual's "Finding a bad commit" word for word, in a real repository.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { MAIN, scratch } from "../support/hilo.js";

const COMMITS = 200;
const FIRST_BAD = 137;
const BROKEN = 133;

const { folder, save } = scratch();
const cwd = join(folder, "repository");
// No setting of the user's, nor of a git hook that runs these tests, may reach this repository.
const env = { PATH: process.env.PATH, HOME: folder, GIT_CONFIG_NOSYSTEM: "1" };

const page = readFileSync("docs/bisect.md", "utf8");
const blocks = (language) =>
  [...page.matchAll(RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "gs"))].map(([, block]) => block);

const withHilo = (script) => ["-ec", `hilo() { "${process.execPath}" "${MAIN}" "$@"; }\n${script}`];
const sh = (script, input = "") =>
  execFileSync("sh", withHilo(script), { cwd, env, input, encoding: "utf8", stdio: "pipe" });

/** Each build notes its commit, and hangs if it is the fourth. Fixed dates give fixed hashes. */
function commit(n) {
  const file = (name, text) => `M 755 inline ${name}\ndata ${text.length}\n${text}\n`;
  const build = `#!/bin/sh
echo ${n} >> ../built
if [ $(wc -l < ../built) -eq 4 ]; then echo hanging >&2; sleep 60; fi
exit ${n === BROKEN ? 1 : 0}`;
  const header = `commit refs/heads/main\ncommitter hilo <> ${1e9 + n} +0000\ndata 0\n`;
  return header + file("build.sh", build) + file("test.sh", `#!/bin/sh\n[ ${n} -lt ${FIRST_BAD} ]`);
}

function buildRepository() {
  mkdirSync(cwd);
  const history = Array.from({ length: COMMITS + 1 }, (_, n) => commit(n)).join("");
  sh("git init -q && git fast-import --quiet && git checkout -q main", history);
  sh(`git tag v1.0 main~${COMMITS}`);
  const hashes = sh("git rev-list --reverse main").trim().split("\n");
  mkdirSync(join(folder, "cache"));
  for (let n = 10; n <= COMMITS; n += 10) save(`cache/${hashes[n]}`, "");
  return hashes;
}

test.skipIf(process.platform === "win32")("with a skip, a kill -9 and a resume", async () => {
  const hashes = buildRepository();
  const [price, compare, script, run, goBack, ...more] = blocks("sh");
  const [table, ending] = blocks("text");
  expect(more).toEqual([]);
  sh(price);
  expect(sh(compare)).toBe(table);
  sh(script);

  const first = spawn("sh", withHilo(run), { cwd, env, detached: true });
  const [said] = await once(first.stderr, "data");
  process.kill(-first.pid, "SIGKILL");
  await once(first, "close");
  expect(String(said)).toBe("hanging\n");
  appendFileSync(join(folder, "search.log"), "13"); // as if the power had failed in mid-line

  expect(sh(run).slice(-ending.length)).toBe(ending);
  expect(ending).toContain(`Done: ${hashes[FIRST_BAD].slice(0, 7)} is the first to fail.`);
  const built = readFileSync(join(folder, "built"), "utf8").trim().split("\n").map(Number);
  expect(built).toContain(BROKEN);
  expect(built.filter((n, index) => built.indexOf(n) < index)).toEqual([built[3]]);

  sh(goBack);
  expect(sh("git status --short --branch")).toBe("## main\n");
});
