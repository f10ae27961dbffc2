// What parts a table's cells, and what stands between its rows.

import { describe, expect, test } from "vitest";
import { readPrices } from "../../src/tools/reader/index.js";
import { read, stopOf } from "./read.js";

const LIST = { prices: [5, 9, 7], labels: ["77ab", "0c1d", "e94f"] };

describe("the separator gives the header and the rows one width", () => {
  test.each([
    "sha,took,why\n77ab,5,fine\n0c1d,9,fine\ne94f,7,hung; 45s",
    "sha,took,why\n77ab,5,fine\n0c1d,9,slow; again\ne94f,7,hung; 45s",
    "sha,took,why\n77ab,5,a; 1\n0c1d,9,b; 2\ne94f,7,c; 3",
    "sha,took,why\n77ab,5\n0c1d,9\ne94f,7,hung; 45s",
    "sha,took,why\n77ab,5,fine\n0c1d,9,fine\ne94f,7,hung\t45",
    '77ab,5,"a; 1; b"\n0c1d,9,"a; 2; b"\ne94f,7,"a; 3; b"',
    '77ab,5,fine\n0c1d,9,fine\ne94f,7,"a;1\nb;2\nc;3\nd;4\ne;5"',
    "sha|took|why\n77ab|5|fine\n0c1d|9|fine\ne94f|7|hung, 45",
    "sha   took  why\n77ab  5     fine\n0c1d  9     fine\ne94f  7     hung; 45s",
    "sha took why\n77ab 5 fine\n0c1d 9 fine\ne94f 7 tries,2",
    'sha\ttook\twhy\n77ab\t5\t"a\tb\nc"\n0c1d\t9\tfine\ne94f\t7\tfine',
    "Timings, May\n\n77ab;5,0\n0c1d;9,0\ne94f;7,0",
    "sha;took;why\n77ab;5,0\n0c1d;9,0;fine\ne94f;7,0",
  ])("%j", (text) => expect(read(text)).toEqual(LIST));

  test("a title with a comma is no header over decimal commas", () => {
    expect(readPrices("Timings, May\n77ab;5,5\n0c1d;9,5").prices).toEqual([5.5, 9.5]);
  });
});

describe("joined files", () => {
  test.each([
    "sha,took\n77ab,5\nsha,took\n0c1d,9\nsha,took\ne94f,7\nsha,took\n",
    '\ufeff"sha","took"\r\n77ab,5\r\n\ufeff"sha","took"\r\n0c1d,9\r\ne94f,7',
    "sha,took\nsha,took\n77ab,5\n0c1d,9\ne94f,7",
    "Nightly\nsha;took\n77ab;5\n\nNightly\nsha;took\n0c1d;9\ne94f;7",
    "sha  wall time\n---  ----\n77ab  5\n---\nsha    wall time\n---  ----\n0c1d  9\ne94f  7\n=====",
    '[["sha", "took"], ["77ab", 5], ["sha", "took"], ["0c1d", 9], ["e94f", 7]]',
    "77ab,5\n0c1d,9\ne94f,7\n---,---\n\n",
    "77ab|5\n0c1d|9\ne94f|7\n--------",
    "77ab 5\n0c1d 9\ne94f 7\n--------\n--------",
    "sha,took,why\n77ab,5,\n0c1d,9,\ne94f,7,a|b\n--------",
  ])("%j", (text) => expect(read(text)).toEqual(LIST));

  test("a header with a number in it is no guess the second time", () => {
    expect(read("sha,2025\n77ab,5\nsha,2025\n0c1d,9\ne94f,7", { header: true })).toEqual(LIST);
    expect(read(",0\n0,5\n,0\n1,9").prices).toEqual([5, 9]);
    expect(read("5\n9\n5", { header: true }).prices).toEqual([9, 5]);
  });

  test("the summary counts what was skipped", () => {
    expect(readPrices("ms\n5\n\nms\n9\n---").summary).toMatch(/skipped lines 4, 6$/);
  });

  test.each([
    ["sha,took\n77ab,5\ntook,sha\n9,0c1d", /^line 3: /],
    ["sha,took\n77ab,5\n0c1d,---", /^line 3: the price "---"/],
  ])("%j is refused", (text, message) => expect(() => readPrices(text)).toThrow(message));
});

describe("a comment with a price", () => {
  test.each([
    "what,took\nstart,5\n# of jobs cut,9\nend,7",
    'what,took,why\nstart,5,\n# of jobs cut,9,"a, b"\nend,7,',
    'what,took\nstart,5\n## Notes,"1,200.5"\nend,7',
    "what\ttook\nstart\t5\n# of jobs cut\t9\nend\t7",
    "what took\nstart 5\n# of jobs cut 9\nend 7",
    "what | took\n--|--\n# of jobs cut | 9\nstart | 5\nend | 7",
  ])("stops it in %j", (text) => {
    expect(stopOf(text).message).toMatch(/^line 3: this comment has a price/);
  });

  test("is a guess once its label is in quotes", () => {
    expect(read('what,took\nstart,5\n"# of jobs",9').labels).toEqual(["start", "# of jobs"]);
  });

  test.each([
    "# made in May, 2025\nsha,took\n77ab,5",
    "77ab,5\n# slow, see below\n0c1d,9",
    "# run 12 of 2025\n77ab 5\n0c1d 9",
    "5\n# 12\n9",
  ])("%j has none", (text) => expect(read(text).prices[0]).toBe(5));
});
