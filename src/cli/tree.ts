// hilo tree: the strategy as text, JSON, Graphviz or Mermaid. Each is written as it is solved.

import { labelOf, priceOf } from "../search/game.js";
import type { Answer, Position } from "../search/position.js";
import { Words } from "../text/words.js";
import { print, printable, toJson, withProgress } from "./terminal.js";

interface Node {
  position: Position;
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

export async function printTree(root: Position, depth: number, format: Format): Promise<void> {
  for await (const text of WRITERS[format](walk(root, depth), new Words(root.game))) {
    await print(text);
  }
}

/** With a stack of its own, since steep prices make a strategy as deep as it is long. */
async function* walk(root: Position, most: number): Nodes {
  const sides: Answer[] = root.game.rules === "guess" ? ["lower", "higher"] : ["fail", "pass"];
  const pending: Omit<Node, "cut">[] = [{ position: root, depth: 0 }];
  for (let id = 0, node = pending.pop(); node; id++, node = pending.pop()) {
    const { position, depth } = node;
    const { next, span } = position;
    const cut = depth + 1 === most && span.from < span.to;
    yield { ...node, id, cut };
    if (!next || cut) continue;

    const answers = sides.filter((answer) => position.allows(next.guess, answer)).reverse();
    for (const [index, answer] of answers.entries()) {
      const part = await withProgress((onProgress) =>
        position.after(next.guess, answer, { onProgress }),
      );
      const branch = { parent: id, answer, last: index === 0 };
      pending.push({ position: part, depth: depth + 1, branch });
    }
  }
}

function caption({ position, cut }: Node, words: Words): string {
  if (!position.next) return printable(words.verdict(position));
  return printable(`${words.span(position)}: ${words.advice(position.next)}${cut ? " …" : ""}`);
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

function fieldsOf({ position, branch, cut }: Node, words: Words): object {
  const { game, next, span, known } = position;
  if (!next) {
    const secret = known.first;
    return secret > game.to ? { secret, none: true } : { secret, label: labelOf(game, secret) };
  }
  return {
    ...(!branch && { rules: game.rules, objective: game.objective }),
    ...span,
    guess: next.guess,
    label: labelOf(game, next.guess),
    price: priceOf(game, next.guess),
    cost: words.cost(next.cost),
    ...(cut && { cut }),
  };
}

async function* writeDot(nodes: Nodes, words: Words): AsyncIterable<string> {
  yield "digraph strategy {\n  ordering=out;\n  node [shape=box];\n";
  for await (const node of nodes) {
    const { id, branch, position } = node;
    // Graphviz reads both escapes and HTML entities in a quoted label.
    const label = caption(node, words).replace(/["\\]/g, "\\$&").replaceAll("&", "&amp;");
    yield `  n${id} [label="${label}"${position.next ? "" : ", style=rounded"}];\n`;
    if (branch) yield `  n${branch.parent} -> n${id} [label="${branch.answer}"];\n`;
  }
  yield "}\n";
}

/**
 * Mermaid looks inside quotes for Markdown, HTML, formulas, icons, list numbers and even the
 * statement "direction". So all of ASCII becomes an entity, except where it is known to be plain.
 */
const MERMAID_SYNTAX = /[!-+\-/;-@[-`{-~]|:(?! )|(?<!\.)\.(?![.\d])|(?<=direction)\s|^\s/g;

async function* writeMermaid(nodes: Nodes, words: Words): AsyncIterable<string> {
  yield "flowchart TD\n";
  for await (const node of nodes) {
    const { id, branch, position } = node;
    const label = caption(node, words).replace(MERMAID_SYNTAX, (mark) => `#${mark.charCodeAt(0)};`);
    const box = position.next ? `n${id}["${label}"]` : `n${id}("${label}")`;
    yield branch ? `  n${branch.parent} -->|${branch.answer}| ${box}\n` : `  ${box}\n`;
  }
}
