// hilo play: guides a search, one answer at a time.

import { createInterface } from "node:readline";
import type { Rules } from "../index.js";
import { type Answer, truthfulAnswer } from "../search/position.js";
import { InputError } from "../text/errors.js";
import type { Search } from "./search.js";
import { note, print } from "./terminal.js";

/** The answers that the prompt lists. Programs read it, so the others are told of elsewhere. */
const LISTED: Record<Rules, Answer[]> = {
  guess: ["lower", "higher", "right"],
  threshold: ["pass", "fail"],
};

const UNLISTED: Record<Rules, Record<string, Answer>> = {
  guess: {},
  threshold: { good: "pass", bad: "fail", skip: "skip" },
};

/** Returns one of the words, or "" for anything else, or undefined when input has ended. */
type Listen = (words: string[]) => Promise<string | undefined>;

export async function playAgainst(search: Search, secret: bigint): Promise<void> {
  const { game } = search.position;
  for (let next = search.position.next; next; next = search.position.next) {
    const answer = truthfulAnswer(game, next.guess, secret);
    await search.announce(next, `${prompt(game.rules)}${answer}\n`);
    await search.answer(next.guess, answer);
  }
  await search.conclude();
}

export async function playWithUser(search: Search): Promise<void> {
  if (search.position.game.rules === "threshold" && process.stderr.isTTY) {
    note("answer pass (or good), fail (or bad), or skip if it cannot be tested; or undo, or quit");
  }
  // The terminal itself edits the line, so Ctrl-C stays a signal and stops even a long solve.
  const reader = createInterface({ input: process.stdin, terminal: false });
  const lines = reader[Symbol.asyncIterator]();
  const listen: Listen = async (words) => {
    const { value, done } = await lines.next();
    const typed = done ? "" : value.trim().toLowerCase();
    const word = words.find((candidate) => typed && candidate.startsWith(typed)) ?? "";
    if (done || !process.stdin.isTTY) await print(`${word}\n`);
    return done ? undefined : word;
  };
  try {
    await converse(search, listen);
  } finally {
    reader.close();
    process.stdin.destroy();
  }
}

async function converse(search: Search, listen: Listen): Promise<void> {
  const { rules } = search.position.game;
  const listed = [...LISTED[rules], "undo", "quit"];
  while (true) {
    const { next } = search.position;
    if (!next) {
      await search.conclude();
      if (!process.stdin.isTTY) return;
      await print("Press Enter to finish, or type undo: ");
      if ((await listen(["undo"])) !== "undo") return;
      search.undo();
      continue;
    }

    await search.announce(next, prompt(rules));
    const word = await listen([...listed, ...Object.keys(UNLISTED[rules])]);
    if (word === undefined) throw new InputError("the input ended before the search did");
    if (word === "quit") return;
    const answer = LISTED[rules].find((known) => known === word) ?? UNLISTED[rules][word];
    if (word === "undo") {
      if (!search.undo()) await print("There is nothing to undo.\n");
    } else if (!answer) {
      await print(`Type one of ${listed.join(", ")}, or its first letter.\n`);
    } else if (search.position.allows(next.guess, answer)) {
      await search.answer(next.guess, answer);
    } else {
      await print(`Nothing ${word} is left. If an earlier answer was wrong, type undo.\n`);
    }
  }
}

function prompt(rules: Rules): string {
  return `: ${LISTED[rules].join("/")}? `;
}
