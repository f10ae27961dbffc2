// Today's build does what each release did, as recorded from that release's own commit.

import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import * as library from "../../src/index.js";
import * as reader from "../../src/tools/reader/index.js";
import { MAIN } from "../support/hilo.js";
import { BACKENDS } from "../support/oracle.js";
import { CASES } from "./cases.js";
import { GAMES } from "./library.js";

const build = { library, reader, main: MAIN };
const records = readdirSync("test/release").filter((name) => /^[\da-f]+\.jsonl$/.test(name));

const linesOf = (path) =>
  readFileSync(`test/release/${path}`, "utf8")
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));

/** Where a release was wrong, or a warning is reworded: the case, why, and today's outcome. */
const corrections = new Map(
  readdirSync("test/release/corrections")
    .flatMap((file) => linesOf(`corrections/${file}`))
    .map(([name, , outcome]) => [name, outcome]),
);

describe.each(records)("%s", (record) => {
  test.each(linesOf(record))("%s", async (name, recorded) => {
    const outcome = corrections.get(name) ?? recorded;
    for (const backend of name in GAMES ? BACKENDS : [undefined]) {
      expect(await CASES[name](build, backend)).toEqual(outcome);
    }
  });
});
