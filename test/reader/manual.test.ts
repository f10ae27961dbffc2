import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { CHECKS } from "../../src/tools/reader/checks.js";
import { COMMA_RULES } from "../../src/tools/reader/commas.js";
import { FORMATS } from "../../src/tools/reader/formats.js";
import { KIND_RULES } from "../../src/tools/reader/kinds.js";
import { LABEL_RULES } from "../../src/tools/reader/labels.js";

test("the manual has each rule, by its name in the code and in its order", () => {
  const stated = readFileSync("docs/price-files.md", "utf8").match(/(?<=\*\*)\w[\w ]*(?=\*\*)/g);
  const rules = [...FORMATS, ...COMMA_RULES, ...KIND_RULES, ...LABEL_RULES, ...CHECKS];
  expect(stated.map((name) => name.toLowerCase())).toEqual(
    rules.map(({ name }) => name.toLowerCase()),
  );
});
