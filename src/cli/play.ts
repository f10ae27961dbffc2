// hilo play: guides a search, one answer at a time.

import { createInterface } from "node:readline";
import type { Rules, Solution } from "../index.js";
import { InputError } from "../search/errors.js";
import type { Search } from "./search.js";
import { print } from "./terminal.js";

const ANSWERS: Record<Rules, string[]> = {
  guess: ["lower", "higher", "right"],
  threshold: ["pass", "fail"],
};

/** Where a search stands: at its next step, or at the secret that it has found. */
interface Position {
  next: Solution | number;
  spent: number;
}

export async function playAgainst(search: Search, secret: number): Promise<void> {
  search.solution.play(secret); // checks the secret before anything is printed
  let position: Position = { next: search.solution, spent: 0 };
  while (typeof position.next !== "number") {
    const answer = truthfulAnswer(position.next, secret);
    await print(`${question(search, position.next, position.spent)}${answer}\n`);
    position = advance(search, position.next, position.spent, answer);
  }
  await print(conclusion(search, position.next, position.spent));
}

export async function playWithUser(search: Search): Promise<void> {
  // The terminal itself edits the line, so Ctrl-C stays a signal and stops even a long solve.
  const reader = createInterface({ input: process.stdin, terminal: false });
  const lines = reader[Symbol.asyncIterator]();
  const ask = async (prompt: string, words: string[]): Promise<string | undefined> => {
    await print(prompt);
    const { value, done } = await lines.next();
    const typed = done ? "" : value.trim().toLowerCase();
    const word = words.find((candidate) => typed && candidate.startsWith(typed)) ?? "";
    if (done || !process.stdin.isTTY) await print(`${word}\n`);
    return done ? undefined : word;
  };
  try {
    await converse(search, ask);
  } finally {
    reader.close();
    process.stdin.destroy();
  }
}

/** `ask` returns one of the words, or "" for anything else, or undefined when input has ended. */
async function converse(
  search: Search,
  ask: (prompt: string, words: string[]) => Promise<string | undefined>,
): Promise<void> {
  const words = [...ANSWERS[search.solution.rules], "undo", "quit"];
  const history: Position[] = [{ next: search.solution, spent: 0 }];
  while (true) {
    const { next, spent } = history[history.length - 1];
    if (typeof next === "number") {
      await print(conclusion(search, next, spent));
      const prompt = "Press Enter to finish, or type undo: ";
      if (!process.stdin.isTTY || (await ask(prompt, ["undo"])) !== "undo") return;
      history.pop();
      continue;
    }

    const word = await ask(question(search, next, spent), words);
    if (word === undefined) throw new InputError("the input ended before the search did");
    if (word === "quit") return;
    if (word === "") {
      await print(`Type one of ${words.join(", ")}, or its first letter.\n`);
    } else if (word === "undo") {
      if (history.length > 1) history.pop();
      else await print("There is nothing to undo.\n");
    } else if (isRuledOut(next, word)) {
      await print(`Nothing ${word} is left. If an earlier answer was wrong, type undo.\n`);
    } else {
      history.push(advance(search, next, spent, word));
    }
  }
}

function advance(search: Search, step: Solution, spent: number, answer: string): Position {
  if (answer === "right") return { next: step.guess, spent };
  const down = answer === "lower" || answer === "fail";
  const next = down ? (step.lower() ?? step.guess) : (step.higher() ?? step.guess + 1);
  return { next, spent: spent + search.price(step.guess) };
}

function isRuledOut({ from, to, guess }: Solution, answer: string): boolean {
  return (answer === "lower" && guess === from) || (answer === "higher" && guess === to);
}

function truthfulAnswer({ rules, guess }: Solution, secret: number): string {
  if (rules === "threshold") return secret <= guess ? "fail" : "pass";
  if (secret === guess) return "right";
  return secret < guess ? "lower" : "higher";
}

function question(search: Search, step: Solution, spent: number): string {
  const answers = ANSWERS[step.rules];
  return (
    `${search.span(step)}: spent ${search.round(spent)}, at most ${search.round(step.cost)} more\n` +
    `Guess ${search.name(step.guess)} (price ${search.price(step.guess)}): ${answers.join("/")}? `
  );
}

function conclusion(search: Search, secret: number, spent: number): string {
  const most = search.round(search.solution.cost);
  return `Done: ${search.verdict(secret)}. Spent ${search.round(spent)} of at most ${most}.\n`;
}
