// hilo play: guides a search, one answer at a time.

import { createInterface } from "node:readline";
import type { Answer, Rules } from "../index.js";
import { InputError } from "../tools/errors.js";
import { type Amount, ANSWERS } from "../tools/internal.js";
import { turned } from "../tools/model/labelled.js";
import { openAnswers } from "../tools/model/position.js";
import type { GuidedSearch } from "./guided-search.js";
import { exitBy, note, print, STOP_SIGNALS } from "./terminal.js";

const SYNONYMS: Record<string, Answer> = { good: "pass", bad: "fail" };

/** No two start with the same letter. */
const WORDS = [...ANSWERS.guess, ...ANSWERS.threshold, ...Object.keys(SYNONYMS), "undo", "quit"];

/** Returns the word that was typed, or "" for any other text, or undefined when input has ended. */
type Listen = () => Promise<string | undefined>;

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
  const listen: Listen = async () => {
    const { value, done } = await lines.next();
    if (done) return void (await print("\n"));
    const typed = value.trim().toLowerCase();
    const word = WORDS.find((known) => typed && known.startsWith(typed)) ?? "";
    // If the echo fails, so will the next line, and by then the answer is in the log.
    if (!process.stdin.isTTY) await print(`${word}\n`).catch(() => {});
    return word;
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
  while (true) {
    const { guess } = search;
    if (guess === null) {
      await search.conclude();
      if (!process.stdin.isTTY) return;
      await print("Press Enter to finish, or type undo: ");
      if ((await listen()) !== "undo") return;
      await search.undo();
      continue;
    }

    await search.announce(guess, prompt(rules));
    const word = await listen();
    if (word === undefined) throw new InputError("the input ended before the search did");
    if (word === "quit") return;
    const answer = SYNONYMS[word] ?? word;
    if (word === "undo") {
      if (!(await search.undo())) await print("There is nothing to undo.\n");
    } else if (!ANSWERS[rules].includes(answer)) {
      await print(`Type one of ${ANSWERS[rules].join(", ")}, undo, quit, or its first letter.\n`);
      if (ANSWERS.threshold.includes(answer)) {
        note(`to answer ${word}, start again with --rules threshold`);
      }
    } else if (openAnswers(search.loaded.game, search.at).includes(answer)) {
      await search.answer(guess, answer);
    } else {
      await print(`Nothing ${word} is left. If an earlier answer was wrong, type undo.\n`);
    }
  }
}

/** Programs read it, so a skip and the other words are told of elsewhere. */
function prompt(rules: Rules): string {
  return rules === "guess" ? ": lower/higher/right? " : ": pass/fail? ";
}
