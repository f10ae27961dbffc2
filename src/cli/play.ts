// hilo play: guides a search, one answer at a time.

import { createInterface } from "node:readline";
import type { Answer, Rules } from "../index.js";
import { InputError } from "../tools/errors.js";
import { type Amount, ANSWERS } from "../tools/internal.js";
import { turned } from "../tools/model/labelled.js";
import { openAnswers } from "../tools/model/position.js";
import type { GuidedSearch } from "./guided-search.js";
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

export async function playAgainst(search: GuidedSearch, secret: bigint): Promise<void> {
  const { rules } = search.loaded.game;
  for (let { guess } = search.at; guess !== null; { guess } = search.at) {
    const answer = turned(search.loaded, truthfulAnswer(rules, guess, secret));
    await search.announce(guess, `${prompt(rules)}${answer}\n`);
    await search.answer(guess, answer);
  }
  await search.conclude();
}

function truthfulAnswer(rules: Rules, guess: Amount, secret: bigint): Answer {
  if (rules === "threshold") return secret <= guess ? "fail" : "pass";
  if (secret < guess) return "lower";
  return secret > guess ? "higher" : "right";
}

export async function playWithUser(search: GuidedSearch): Promise<void> {
  if (search.loaded.game.rules === "threshold" && process.stderr.isTTY) {
    note("answer pass (or good), fail (or bad), or skip if it cannot be tested; or undo, or quit");
  }
  // The terminal itself edits the line, so Ctrl-C stays a signal and stops even a long solve.
  for (const signal of STOP_SIGNALS) {
    process.once(signal, () => {
      search.close();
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
    await converse(search, listen);
  } finally {
    reader.close();
    process.stdin.destroy();
    search.close();
  }
}

async function converse(search: GuidedSearch, listen: Listen): Promise<void> {
  const { rules } = search.loaded.game;
  const listed = [...ANSWERS[rules], "undo", "quit"];
  while (true) {
    const { guess } = search;
    if (guess === null) {
      await search.conclude();
      if (!process.stdin.isTTY) return;
      await print("Press Enter to finish, or type undo: ");
      if ((await listen(["undo"]))?.word !== "undo") return;
      await search.undo();
      continue;
    }

    await search.announce(guess, prompt(rules));
    const heard = await listen([...listed, ...Object.keys(UNLISTED[rules])]);
    if (!heard) throw new InputError("the input ended before the search did");
    const { typed, word } = heard;
    if (word === "quit") return;
    const answer = LISTED[rules].find((known) => known === word) ?? UNLISTED[rules][word];
    if (word === "undo") {
      if (!(await search.undo())) await print("There is nothing to undo.\n");
    } else if (!answer) {
      await print(`Type one of ${listed.join(", ")}, or its first letter.\n`);
      const meant = complete(typed, OF_THRESHOLD);
      if (meant) note(`to answer ${meant}, start again with --rules threshold`);
    } else if (openAnswers(search.loaded.game, search.at).includes(answer)) {
      await search.answer(guess, answer);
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
