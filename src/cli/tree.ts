// hilo tree: the strategy as text.

import type { Solution } from "../index.js";
import type { Search } from "./search.js";
import { print } from "./terminal.js";

export async function printTree(search: Search, depth: number): Promise<void> {
  for (const line of draw(search, search.solution, depth, "", "")) await print(`${line}\n`);
}

/** `lead` starts the step's own line, and `indent` every line below it. */
function* draw(
  search: Search,
  step: Solution,
  depth: number,
  lead: string,
  indent: string,
): Generator<string> {
  const threshold = step.rules === "threshold";
  const cut = depth === 1 && step.from < step.to;
  const advice = `guess ${search.name(step.guess)}, cost ${search.round(step.cost)}`;
  yield `${lead}${search.span(step)}: ${advice}${cut ? " …" : ""}`;
  if (cut) return;

  const branches = [
    { answer: threshold ? "fail" : "lower", part: step.lower(), secret: step.guess },
    { answer: threshold ? "pass" : "higher", part: step.higher(), secret: step.guess + 1 },
  ].filter(({ part }) => part || threshold);

  for (const [index, { answer, part, secret }] of branches.entries()) {
    const last = index === branches.length - 1;
    const branch = `${indent}${last ? "└─" : "├─"} ${answer} → `;
    if (part) yield* draw(search, part, depth - 1, branch, indent + (last ? "   " : "│  "));
    else yield branch + search.verdict(secret);
  }
}
