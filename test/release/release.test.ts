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

describe.each(records)("%s", (record) => {
  const lines = readFileSync(`test/release/${record}`, "utf8").trim().split("\n");

  test.each(lines.map((line) => JSON.parse(line)))("%s", async (name, outcome) => {
    for (const backend of name in GAMES ? BACKENDS : [undefined]) {
      expect(await CASES[name](build, backend)).toEqual(outcome);
    }
  });
});
