// hilo play: guides a search, one answer at a time.

import { createInterface } from "node:readline";
import type { Answer, Rules } from "../index.js";
import { InputError } from "../tools/errors.js";
import { type Amount, ANSWERS } from "../tools/internal.js";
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

/** All that the threshold rules take. Under the guess rules, one of these shows what the user meant. */
const OF_THRESHOLD = [...LISTED.threshold, ...Object.keys(UNLISTED.threshold)];

/** `word` is the one of `words` that was typed, or "". Returns undefined when input has ended. */
type Listen = (words: string[]) => Promise<{ typed: string; word: string } | undefined>;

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
    const word = complete(typed, words);
    if (done) await print("\n");
    // If the echo fails, so will the next line, and by then the answer is in the log.
    else if (!process.stdin.isTTY) await print(`${word}\n`).catch(() => {});
    return done ? undefined : { typed, word };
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
  const listed = [...ANSWERS[rules], "undo", "quit"];
  while (true) {
    const { guess } = guide.at;
    if (guess === null) {
      await guide.conclude();
      if (!process.stdin.isTTY) return;
      await print("Press Enter to finish, or type undo: ");
      if ((await listen(["undo"]))?.word !== "undo") return;
      await guide.undo();
      continue;
    }

    await guide.announce(guess, prompt(rules));
    const heard = await listen([...listed, ...Object.keys(UNLISTED[rules])]);
    if (!heard) throw new InputError("the input ended before the search did");
    const { typed, word } = heard;
    if (word === "quit") return;
    const answer = LISTED[rules].find((known) => known === word) ?? UNLISTED[rules][word];
    if (word === "undo") {
      if (!(await guide.undo())) await print("There is nothing to undo.\n");
    } else if (!answer) {
      await print(`Type one of ${listed.join(", ")}, or its first letter.\n`);
      const meant = complete(typed, OF_THRESHOLD);
      if (meant) note(`to answer ${meant}, start again with --rules threshold`);
    } else if (openAnswers(guide.loaded.game, guide.at).includes(answer)) {
      await guide.answer(guess, answer);
    } else {
      await print(`Nothing ${word} is left. If an earlier answer was wrong, type undo.\n`);
    }
  }
}

function complete(typed: string, words: string[]): string {
  return words.find((word) => typed && word.startsWith(typed)) ?? "";
}

function prompt(rules: Rules): string {
  return `: ${LISTED[rules].join("/")}? `;
}
