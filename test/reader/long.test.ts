// A long list of plain numbers takes a short cut, which must not show.

import { expect, test, vi } from "vitest";
import { readPrices } from "../../src/tools/reader/index.js";
import * as tail from "../../src/tools/reader/tail.js";
import { hilo, scratch } from "../support/hilo.js";

const { save } = scratch();
const numbers = Array.from({ length: 500 }, (_, k) => ((k * 37) % 101) + (k % 4) / 4);
const sum = numbers.reduce((a, b) => a + b);
const LINES = numbers.join("\n");

function outcomeOf(text, settings) {
  try {
    return readPrices(text, settings);
  } catch ({ message }) {
    return message;
  }
}

test.each([
  ["bare", LINES],
  ["under a title and a name", `Nightly\n# of May\nminutes\n${LINES}`],
  ["saved on Windows", `\ufeff${LINES.replaceAll("\n", "\r\n")}\r\n`],
  ["with carriage returns", `${numbers.join(" ")}\r 5`],
  ["under its count", `500\n${LINES}`],
  ["with a total", `${LINES}\n${sum}`],
  ["with a blank line", `${LINES}\n\n${LINES}`],
  ["with a closing comment", `${LINES}\n# "done", at 5; 6\n`],
  ["with comments and blank lines above a total", `${LINES}\n\n# a\n\n\n0\n# b\n${sum}\n(9 rows)`],
  ["with asides, saved on Windows", `${LINES}\n# a\n\n${LINES}`.replaceAll("\n", "\r\n")],
  ["with a carriage return in a comment", `${LINES}\n# a\r5\n${LINES}`],
  ["with a comment above a price that needs the rules", `${LINES}\n# a\n007\n${LINES}`],
  ["double spaced", numbers.join("\n\n")],
  ["with a bad price", `${LINES}\nsoon\n${LINES}`],
  ["under a decimal comma", `1,5\n${LINES}`],
  ["under a duration", `8s\n${LINES}`],
  ["under a label", `a,8\n${LINES}`],
  ...[",", ", ", ";", "\t", " "].map((gap) => [`parted by "${gap}"`, numbers.join(gap)]),
  ["between semicolons, with what may be thousands", `${numbers.join(";")};1.234;5`],
])("a list %s reads as it does the long way", (_, text) => {
  const all = [
    {},
    { reverse: true },
    { header: true },
    { allRows: true },
    { column: "1" },
    { column: "1", weights: "1" },
  ];
  const short = all.map((settings) => outcomeOf(text, settings));
  const cut = vi.spyOn(tail, "cutTail").mockReturnValue(undefined);
  const long = all.map((settings) => outcomeOf(text, settings));
  expect(cut).toHaveBeenCalled();
  cut.mockRestore();
  expect(short).toEqual(long);
});

test("two million numbers, with comments and a blank line, are solved in a small heap", () => {
  const half = "1\n".repeat(2 ** 20 - 1);
  const path = save("ones.txt", `minutes\n${half}# May\n${half}\n1\n# done\n`);
  const { stdout } = hilo(["--prices", path, "--all-rows"], "", ["--max-old-space-size=128"]);
  expect(stdout).toBe("20\n");
});
