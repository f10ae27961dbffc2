// hilo tree: the strategy as text, JSON, Graphviz or Mermaid. Each is written as it is solved.

import type { Answer, Search } from "../index.js";
import { type Amount, SIDES } from "../tools/internal.js";
import { labelOf, meansNone, priceOf } from "../tools/model/labelled.js";
import { openAnswers, openGuesses } from "../tools/model/position.js";
import type { Words } from "../tools/words/words.js";
import type { GuidedSearch } from "./guided-search.js";
import { note, print, printable, toJson, withProgress } from "./terminal.js";

interface Node {
  at: Search<Amount>;
  depth: number;
  /** Whether the depth hides steps below this one. */
  cut: boolean;
  /** How the node hangs from its parent. The root has none. */
  branch?: { parent: number; answer: Answer; last: boolean };
}

/** Nodes come with their ids, each before all that hang from it. */
type Nodes = AsyncIterable<Node & { id: number }>;

const WRITERS = { text: writeText, json: writeJson, dot: writeDot, mermaid: writeMermaid };

export type Format = keyof typeof WRITERS;
export const FORMATS = Object.keys(WRITERS);

export async function printTree(
  { at, words }: GuidedSearch,
  depth: number,
  format: Format,
): Promise<void> {
  for await (const text of WRITERS[format](walk(at, depth, words), words)) await print(text);
}

/** With a stack of its own, since steep prices make a strategy as deep as it is long. */
async function* walk(root: Search<Amount>, most: number, words: Words): Nodes {
  const pending: Omit<Node, "cut">[] = [{ at: root, depth: 0 }];
  for (let id = 0, node = pending.pop(); node; id++, node = pending.pop()) {
    const { at, depth } = node;
    const { from, to } = openGuesses(words.game, at);
    const cut = depth + 1 === most && from < to;
    yield { ...node, id, cut };
    if (at.guess === null || cut) continue;

    const answers = SIDES[words.game.rules].filter((side) =>
      openAnswers(words.game, at).includes(side),
    );
    for (const [index, answer] of answers.reverse().entries()) {
      const part = await withProgress((onProgress) => at.after(answer, { onProgress }));
      const branch = { parent: id, answer, last: index === 0 };
      pending.push({ at: part, depth: depth + 1, branch });
    }
  }
}

function caption({ at, cut }: Node, words: Words): string {
  if (at.guess === null) return printable(words.verdict(at));
  const advice = words.advice(at.guess, at.remaining ?? 0);
  return printable(`${words.span(at)}: ${advice}${cut ? " …" : ""}`);
}

async function* writeText(nodes: Nodes, words: Words): AsyncIterable<string> {
  let indent = "";
  for await (const node of nodes) {
    const { branch, depth } = node;
    let lead = "";
    if (branch) {
      indent = indent.slice(0, 3 * (depth - 1));
      lead = `${indent}${branch.last ? "└─" : "├─"} ${branch.answer} → `;
      indent += branch.last ? "   " : "│  ";
    }
    yield `${lead}${caption(node, words)}\n`;
  }
}

async function* writeJson(nodes: Nodes, words: Words): AsyncIterable<string> {
  let open = 0;
  for await (const node of nodes) {
    const { branch, depth } = node;
    const key = branch ? `,"${branch.answer}":` : "";
    yield "}".repeat(open - depth) + key + toJson(fieldsOf(node, words)).slice(0, -1);
    open = depth + 1;
  }
  yield `${"}".repeat(open)}\n`;
}

function fieldsOf({ at, branch, cut }: Node, words: Words): object {
  const { guess, first: secret } = at;
  if (guess === null) {
    return meansNone(words.labelled, secret)
      ? { secret, none: true }
      : { secret, label: labelOf(words.labelled, secret) };
  }
  return {
    ...(!branch && { rules: words.game.rules, objective: words.game.objective }),
    ...openGuesses(words.game, at),
    guess,
    label: labelOf(words.labelled, guess),
    price: priceOf(words.labelled, guess),
    cost: words.cost(at.remaining ?? 0),
    ...(cut && { cut }),
  };
}

async function* writeDot(nodes: Nodes, words: Words): AsyncIterable<string> {
  yield "digraph strategy {\n  ordering=out;\n  node [shape=box];\n";
  for await (const node of nodes) {
    const { id, branch, at } = node;
    // Graphviz reads both escapes and HTML entities in a quoted label.
    const label = caption(node, words).replace(/["\\]/g, "\\$&").replaceAll("&", "&amp;");
    yield `  n${id} [label="${label}"${at.guess !== null ? "" : ", style=rounded"}];\n`;
    if (branch) yield `  n${branch.parent} -> n${id} [label="${branch.answer}"];\n`;
  }
  yield "}\n";
}

/**
 * Mermaid looks inside quotes for Markdown, HTML, formulas, icons, list numbers and even the
 * statement "direction". So all of ASCII becomes an entity, except where it is known to be plain.
 */
const MERMAID_SYNTAX = /[!-+\-/;-@[-`{-~]|:(?! )|(?<!\.)\.(?![.\d])|(?<=direction)\s|^\s/g;

/** The defaults of `maxEdges` and `maxTextSize` up to Mermaid 12. Past either, it draws nothing. */
const MERMAID_EDGES = 500;
const MERMAID_CHARACTERS = 50_000;

async function* writeMermaid(nodes: Nodes, words: Words): AsyncIterable<string> {
  const title = "flowchart TD\n";
  let [edges, characters] = [0, title.length];
  yield title;
  for await (const node of nodes) {
    const { id, branch, at } = node;
    const label = caption(node, words).replace(MERMAID_SYNTAX, (mark) => `#${mark.charCodeAt(0)};`);
    const box = at.guess !== null ? `n${id}["${label}"]` : `n${id}("${label}")`;
    const line = branch ? `  n${branch.parent} -->|${branch.answer}| ${box}\n` : `  ${box}\n`;
    [edges, characters] = [id, characters + line.length];
    yield line;
  }
  if (edges <= MERMAID_EDGES && characters <= MERMAID_CHARACTERS) return;
  const limits = `${MERMAID_EDGES} edges or ${MERMAID_CHARACTERS} characters`;
  const cure = "lower --depth, or raise its maxEdges and maxTextSize";
  note(
    `warning: before version 13, Mermaid draws at most ${limits}, and this has ${edges} and ${characters}; ${cure}`,
  );
}
