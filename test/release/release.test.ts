// Today's build does what each release did, as recorded from that release's own commit.

import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import * as library from "../../src/index.js";
import { MAIN } from "../support/hilo.js";
import { BACKENDS } from "../support/oracle.js";
import { CALLS, COMMANDS, GAMES } from "./cases.js";

const build = { library, main: MAIN };
const records = readdirSync("test/release").filter((name) => name.endsWith(".jsonl"));

describe.each(records)("%s", (record) => {
  const lines = readFileSync(`test/release/${record}`, "utf8").trim().split("\n");

  test.each(lines.map((line) => JSON.parse(line)))("%s", async (name, outcome) => {
    if (name in GAMES) {
      for (const backend of BACKENDS) expect(GAMES[name](build, backend)).toEqual(outcome);
    } else {
      expect(await (CALLS[name] ?? COMMANDS[name])(build)).toBe(outcome);
    }
  });
});
