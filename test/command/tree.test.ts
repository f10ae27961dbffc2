import { execFileSync, spawnSync } from "node:child_process";
import { solve } from "hilo-solver";
import { describe, expect, test } from "vitest";
import { AWKWARD_LABELS, hilo, priceFile } from "../support/hilo.js";

const hasDot = spawnSync("dot", ["-V"]).status === 0;

const labelled = (format) =>
  hilo(`tree --prices - --rules threshold --depth 20 --format ${format}`, priceFile(AWKWARD_LABELS))
    .stdout;

/** Each line of the text form, without its branches. */
const captions = () =>
  labelled("text")
    .trimEnd()
    .replace(/^.*? → /gm, "")
    .split("\n");

test("JSON holds the library's strategy, to the depth asked", () => {
  const expected = (step, depth) => {
    if (!step) return undefined;
    const { from, to, guess, cost } = step;
    const fields = { from, to, guess, price: guess, cost };
    if (depth === 1) return from < to ? { ...fields, cut: true } : fields;
    const [lower, higher] = [step.lower(), step.higher()].map((part) => expected(part, depth - 1));
    return { ...fields, lower, higher };
  };
  const tree = JSON.parse(hilo("tree 30 --depth 4 --format json").stdout);
  expect(tree).toEqual({ rules: "guess", objective: "worst", ...expected(solve(30), 4) });
});

test("JSON ends in the secrets, with their labels unchanged", () => {
  const leaves = (node) => (node.guess ? [...leaves(node.fail), ...leaves(node.pass)] : [node]);
  expect(leaves(JSON.parse(labelled("json")))).toEqual([
    ...AWKWARD_LABELS.map((label, index) => ({ secret: index + 1, label })),
    { secret: AWKWARD_LABELS.length + 1, none: true },
  ]);
});

test("JSON keeps control characters, but only as escapes", () => {
  const label = "a\x1b\x9b\u202eb";
  const { stdout } = hilo("tree --prices - --format json", priceFile([label]));
  expect(stdout).toMatch(/^[ -~]+\n$/);
  expect(JSON.parse(stdout).label).toBe(label);
});

test.skipIf(!hasDot && !process.env.CI)("Graphviz draws the text's lines (needs dot)", () => {
  const drawing = execFileSync("dot", ["-Tjson"], { input: labelled("dot"), encoding: "utf8" });
  const { objects, edges } = JSON.parse(drawing);
  const drawn = ({ _ldraw_ }) => _ldraw_.flatMap(({ text }) => text ?? []).join("\n");
  expect(objects.map(drawn)).toEqual(captions());
  expect(edges.map(drawn).toSorted()).toEqual(
    ["fail", "pass"].flatMap((answer) => AWKWARD_LABELS.map(() => answer)),
  );
});

test("Mermaid has the text's lines, with all that it might read as syntax in entities", () => {
  const [title, ...lines] = labelled("mermaid").trimEnd().split("\n");
  const node = /^ {2}(?:n\d+ -->\|(?:fail|pass)\| )?n\d+[[(]"(.*)"[\])]$/;
  const texts = lines.map((line) => node.exec(line)[1]);
  const decode = (text) => text.replace(/#(\d+);/g, (_, code) => String.fromCharCode(code));
  expect(title).toBe("flowchart TD");
  expect(texts.map(decode)).toEqual(captions());
  expect(texts.join().replace(/#\d+;/g, "")).not.toMatch(/["`$<&*_\\#;%-]|\d\. |:\S|direction /);
});

describe("hilo tree", () => {
  test("stops at --depth, and marks what it cut", () => {
    expect(hilo("tree 10 --depth 2").stdout.split("\n")).toEqual([
      "1..10: guess 7, cost 16",
      "├─ lower → 1..6: guess 3, cost 8 …",
      "└─ higher → 8..10: guess 9, cost 9 …",
      "",
    ]);
  });

  test("fits a screen or so at any n", () => {
    expect(hilo("tree 1e12").stdout.trim().split("\n")).toHaveLength(31);
  });

  test("speaks in labels, with no control characters", () => {
    const prices = 'ok,0.1\n"a\x1b[31m\n\u202e\x9b",0.2\n';
    const { stdout } = hilo("tree --prices - --rules threshold", prices);
    expect(stdout).toMatch(/^ok\.\.a\ufffd\[31m \ufffd\ufffd: guess .*, cost 0\.3\n/);
    expect(stdout).toContain("└─ pass → none fails\n");
  });
});

test("a tree with two prices shows both", () => {
  const game = "tree --prices - --rules threshold --column ok --fail-column hang --no-labels";
  const prices = "ok,hang\n2,30\n";
  expect(hilo(game, prices).stdout).toMatch(/^1: guess 1 \(2 to pass, 30 to fail\), cost 30\n/);
  const { price } = JSON.parse(hilo(`${game} --format json`, prices).stdout);
  expect(price).toEqual({ pass: 2, fail: 30 });
});

test("a last guess that is known to fail ends a branch by its name", () => {
  const game = "tree --prices - --rules threshold --last-fails --format json";
  const { pass } = JSON.parse(hilo(game, "commit,minutes\nant,8\nbee,24\n").stdout);
  expect(pass).toEqual({ secret: 2, label: "bee" });
});

test.each([
  ["501", /^$/],
  ["502", /at most 500 edges or 50000 characters, and this has 501 and/],
  ["1e40..10000000000000000000000000000000000000400", /this has 400 and \d{5};/],
])("a Mermaid tree of %s warns only past Mermaid's limits", (game, warning) => {
  expect(hilo(`tree ${game} --depth 99 --format mermaid`).stderr).toMatch(warning);
});
