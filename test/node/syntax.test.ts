// Babel's preset-env turns `a ** b` into `Math.pow(a, b)`, which throws on bigints. TypeScript lets
// no number meet a bigint, so a power is safe if one of its sides is plainly a number.

import { readdirSync, readFileSync } from "node:fs";
import { parseAst } from "vite";
import { expect, test } from "vitest";

function isNumber({ type, value, argument, left, right }) {
  if (type === "UnaryExpression") return isNumber(argument);
  if (type === "BinaryExpression") return isNumber(left) || isNumber(right);
  return type === "Literal" && typeof value === "number";
}

function doubtfulPowers(source) {
  const within = (node) => {
    if (typeof node !== "object" || node === null) return [];
    const doubtful = node.operator?.startsWith("**") && ![node.left, node.right].some(isNumber);
    return doubtful ? source.slice(node.start, node.end) : Object.values(node).flatMap(within);
  };
  return within(parseAst(source, { lang: "ts" }));
}

test("each power in the library has a number literal on one side", () => {
  const files = readdirSync("src/lib", { recursive: true }).filter((name) => name.endsWith(".ts"));
  const sources = files.map((name) => readFileSync(`src/lib/${name}`, "utf8"));
  expect(sources.length).toBeGreaterThan(0);
  expect(sources.flatMap(doubtfulPowers)).toEqual([]);
});

test("the check tells a power that may be of bigints from one that cannot be", () => {
  const source = "f(10n ** 100n, a ** b, 2 ** -a, a ** (2 / 3)); a **= 2n; /** a ** b */";
  expect(doubtfulPowers(source)).toEqual(["10n ** 100n", "a ** b", "a **= 2n"]);
});
