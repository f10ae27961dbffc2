// --compare and --chart. The times that are judged here are made up.

import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { compareRuns } from "../../src/tools/race/changes.js";
import { toSvg } from "../../src/tools/race/chart.js";
import { parseRun } from "../../src/tools/race/runs.js";
import { stoppedAt } from "../../src/tools/race/timing.js";
import { hilo, scratch } from "../support/hilo.js";

const { folder, save } = scratch();
const timing = (ms, spread = 0.05) => ({ ms, spread, runs: spread === null ? 1 : 9 });
const runOf = (rows, machine = "here") => ({ machine, tables: [{ title: "Sums", rows }] });

/** As `hilo bench 60 --method cubic --json` and `--sizes 30,60` wrote them. */
const [OF_GAME, OF_SIZES] = ["game", "sizes"].map((kind) => `test/bench/runs/0.2.0-${kind}.txt`);
const earlier = JSON.parse(readFileSync(OF_GAME, "utf8"));

describe("a comparison", () => {
  test.each([
    [timing(100), timing(119), "within noise"],
    [timing(100), timing(125), "slower"],
    [timing(125), timing(100), "faster"],
    [timing(100, 0), timing(104, 0), "within noise"],
    [timing(100, 0.3), timing(150, 0), "within noise"],
    [timing(100, 0.3), timing(300, 0), "~slower"],
    [timing(100), timing(700, 0.5), "~slower"],
    [timing(100, null), timing(300), "too few runs"],
    [timing(100), stoppedAt(1000), "slower"],
    [stoppedAt(1000), timing(100), "faster"],
    [stoppedAt(1000), timing(2000), "too few runs"],
    [stoppedAt(1000), stoppedAt(4000), "too few runs"],
  ])("finds %j and then %j %s", (was, now, verdict) => {
    const { rows } = compareRuns(runOf([{ n: 1, Wasm: was }]), runOf([{ n: 1, Wasm: now }]));
    expect(rows).toMatchObject([{ game: "Sums, n 1", rival: "Wasm", verdict }]);
  });

  test("pairs rows by their labels, whatever their order and their ratios", () => {
    const row = (n, ratio) => ({ n, absent: undefined, Wasm: timing(n), ratio });
    const before = parseRun(JSON.stringify(runOf([row(10, Number.NaN), row(20, 2)], "there")));
    const after = { ...runOf([row(30, 3), row(20, 4), row(10, 5)]), version: "1.0.0" };
    expect(compareRuns(before, after).notes).toEqual([
      "Earlier: there, hilo before 0.3.0.",
      "Now: here, hilo 1.0.0.",
      "Times compared: 2 within noise, 1 new.",
    ]);
  });

  test("does not pair two games that have one name and another cost", () => {
    const { rows, notes } = compareRuns(earlier, { ...earlier, cost: earlier.cost + 1 });
    expect([rows, notes.at(-1)]).toEqual([[], expect.stringContaining("cost something else")]);
  });
});

describe("hilo bench --compare", () => {
  const rivalsIn = (text) => text.match(/(?<=^1\.\.60 {2})\w.+?(?= {2})/gm);
  const compare = (line, file) => hilo([...line.split(" "), "--compare", file]);

  test.each([
    ["bench 60 --method cubic", OF_GAME],
    ["bench 60 --method cubic", OF_SIZES],
    ["bench --sizes 20,60", OF_GAME],
  ])("%s takes %s", (line, file) => {
    const { stdout, stderr, status } = compare(line, file);
    expect([stderr, status]).toEqual(["", 0]);
    expect(rivalsIn(stdout)).toEqual(["cubic on wasm", "cubic on js", "textbook"]);
    expect(stdout).toContain(`\nEarlier: ${earlier.machine}, hilo before 0.3.0.\nNow: `);
  });

  test("takes its own JSON, lane by lane, as PowerShell saves it, and leaves --json one object", () => {
    const own = hilo("bench 60 --method cubic --backend wasm --json").stdout;
    const file = save("own.json", Buffer.from(`\ufeff${own}`, "utf16le"));
    const { stdout, stderr } = compare("bench 60 --method cubic --backend wasm --json", file);
    const lanes = JSON.parse(stdout).standings.map((standing) => standing.lanes);
    expect(lanes).toEqual(["16-bit", "32-bit", "float", undefined]);
    expect(rivalsIn(stderr)).toEqual([
      "cubic on wasm",
      "cubic on wasm with 32-bit lanes",
      "cubic on wasm with float lanes",
      "textbook",
    ]);
  });

  const withTime = (fields) => ({
    ...earlier,
    standings: [{ ...earlier.standings[0], ...fields }],
  });

  // The game is one that no method takes, so any other message shows that no race began.
  test.each([
    ["", "holds no times"],
    ["1..60, guess rules", "holds no times"],
    ...[null, [], { cost: 16 }, { machine: "m", tables: [] }, { machine: "m", sizes: [{}] }]
      .concat(withTime({ ms: "1" }), withTime({ ms: 0 }), withTime({ spread: undefined }))
      .map((json) => [JSON.stringify(json), "holds no times"]),
    [JSON.stringify(earlier), "has no time for 1..1000000000: race what that run did (1..60)"],
  ])("refuses file %# before the race", (content, cause) => {
    const result = compare("bench 1e9 --method cubic", save("bad.json", content));
    expect(result).toEqual({ stdout: "", stderr: expect.stringContaining(cause), status: 2 });
  });

  test("refuses a run under other rules", () => {
    expect(compare("bench 60 --rules threshold", OF_GAME).stderr).toContain("has no time for");
  });
});

describe("a chart", () => {
  const dotsIn = (svg) =>
    [...svg.matchAll(/<circle cx="(\d+)" cy="(\d+)"/g)].map(([, x, y]) => [Number(x), Number(y)]);

  test("over sizes has log axes, on which a power of n is a straight line", () => {
    const rows = [10, 100, 10000].map((n) => ({ n, Wasm: timing(n ** 2) }));
    const [[x0, y0], [x1, y1], [x2, y2]] = dotsIn(toSvg({ rows, by: "n", captions: [] }));
    expect([x1 > x0, y1 < y0]).toEqual([true, true]);
    expect((x2 - x1) / (x1 - x0)).toBeCloseTo(2, 1);
    expect((y2 - y1) / (y1 - y0)).toBeCloseTo(2, 1);
  });

  test("keeps text as text", () => {
    const rows = [{ case: "<b>&", time: timing(1) }];
    expect(toSvg({ rows, by: "case", captions: ["<i>"] })).not.toMatch(/<[bi]>|&(?!#)/);
  });

  test.each([
    ["--sizes 20,60", ["32-bit lanes", "16-bit lanes", "textbook"], 6],
    ["60 --method cubic", ["cubic, 16-bit lanes", "cubic, float lanes", "textbook"], 5],
  ])("of hilo bench %s names the lanes, and has a dot for each time", (game, labels, times) => {
    const file = join(folder, "chart.svg");
    expect(hilo(["bench", ...game.split(" "), "--chart", file]).status).toBe(0);
    const svg = readFileSync(file, "utf8");
    for (const label of labels) expect(svg).toContain(`>${label}</text>`);
    expect(dotsIn(svg)).toHaveLength(times + 3); // with the legend's
    expect(svg).not.toMatch(/NaN|Infinity|undefined/);
  });

  test.each([
    ["missing/chart.svg", "ENOENT"],
    ["folder.svg", "EISDIR"],
    ["chart.png", "must end in .svg"],
  ])("to %s is refused before the race", (name, cause) => {
    mkdirSync(join(folder, "folder.svg"), { recursive: true });
    const result = hilo(["bench", "1e9", "--method", "cubic", "--chart", join(folder, name)]);
    expect(result).toEqual({ stdout: "", stderr: expect.stringContaining(cause), status: 2 });
  });
});
