// hilo play: guides a search, one answer at a time.

import { createInterface } from "node:readline";
import type { Answer, Rules } from "../index.js";
import { InputError } from "../tools/errors.js";
import type { Amount } from "../tools/internal.js";
import { turned } from "../tools/model/labelled.js";
import { openAnswers } from "../tools/model/position.js";
import type { Guide } from "./guide.js";
import { exitBy, note, print, STOP_SIGNALS } from "./terminal.js";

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

export async function playAgainst(guide: Guide, secret: bigint): Promise<void> {
  const { rules } = guide.loaded.game;
  for (let { guess } = guide.at; guess !== null; { guess } = guide.at) {
    const answer = turned(guide.loaded, truthfulAnswer(rules, guess, secret));
    await guide.announce(guess, `${prompt(rules)}${answer}\n`);
    await guide.answer(guess, answer);
  }
  await guide.conclude();
}

function truthfulAnswer(rules: Rules, guess: Amount, secret: bigint): Answer {
  if (rules === "threshold") return secret <= guess ? "fail" : "pass";
  if (secret < guess) return "lower";
  return secret > guess ? "higher" : "right";
}

export async function playWithUser(guide: Guide): Promise<void> {
  if (guide.loaded.game.rules === "threshold" && process.stderr.isTTY) {
    note("answer pass (or good), fail (or bad), or skip if it cannot be tested; or undo, or quit");
  }
  // The terminal itself edits the line, so Ctrl-C stays a signal and stops even a long solve.
  for (const signal of STOP_SIGNALS) {
    process.once(signal, () => {
      guide.close();
      exitBy(signal);
    });
  }
  const reader = createInterface({ input: process.stdin, terminal: false });
  const lines = reader[Symbol.asyncIterator]();
  const listen: Listen = async (words) => {
    const { value, done } = await lines.next();
    const typed = done ? "" : value.trim().toLowerCase();
    const word = words.find((candidate) => typed && candidate.startsWith(typed)) ?? "";
    if (done) await print("\n");
    // If the echo fails, so will the next line, and by then the answer is in the log.
    else if (!process.stdin.isTTY) await print(`${word}\n`).catch(() => {});
    return done ? undefined : word;
  };
  try {
    await converse(guide, listen);
  } finally {
    reader.close();
    process.stdin.destroy();
    guide.close();
  }
}

async function converse(guide: Guide, listen: Listen): Promise<void> {
  const { rules } = guide.loaded.game;
  const listed = [...LISTED[rules], "undo", "quit"];
  while (true) {
    const { guess } = guide.at;
    if (guess === null) {
      await guide.conclude();
      if (!process.stdin.isTTY) return;
      await print("Press Enter to finish, or type undo: ");
      if ((await listen(["undo"])) !== "undo") return;
      await guide.undo();
      continue;
    }

    await guide.announce(guess, prompt(rules));
    const word = await listen([...listed, ...Object.keys(UNLISTED[rules])]);
    if (word === undefined) throw new InputError("the input ended before the search did");
    if (word === "quit") return;
    const answer = LISTED[rules].find((known) => known === word) ?? UNLISTED[rules][word];
    if (word === "undo") {
      if (!(await guide.undo())) await print("There is nothing to undo.\n");
    } else if (!answer) {
      await print(`Type one of ${listed.join(", ")}, or its first letter.\n`);
    } else if (openAnswers(guide.loaded.game, guide.at).includes(answer)) {
      await guide.answer(guess, answer);
    } else {
      await print(`Nothing ${word} is left. If an earlier answer was wrong, type undo.\n`);
    }
  }
}

function prompt(rules: Rules): string {
  return `: ${LISTED[rules].join("/")}? `;
}
