// hilo run: a search in which a program gives the answers, by its exit status.

import { endsOf } from "../tools/model/game.js";
import { turned } from "../tools/model/labelled.js";
import type { Guide } from "./guide.js";
import { isBrokenPipe, note } from "./terminal.js";
import { doubtSkips, runTest, type Test } from "./test-program.js";

export async function runSearch(guide: Guide, test: Test): Promise<void> {
  const { words } = guide;
  try {
    for (let { guess } = guide.at; guess !== null; { guess } = guide.at) {
      await guide.announce(guess, "\n");
      await guide.answer(guess, await runTest(test, words.rawName(guess), words.name(guess)));
      doubtSkips(guide.at.trials.map(({ answer }) => answer));
    }
    await guide.conclude();
  } catch (error) {
    throw isBrokenPipe(error) ? new Error("standard output is closed, so the search stops") : error;
  } finally {
    guide.close();
  }
  doubtTest(guide, test);
}

/** A test that is broken, or that an interpreter cannot find, fails every guess. */
function doubtTest({ at, loaded }: Guide, { command, mark }: Test): void {
  const answers = at.trials.map(({ answer }) => turned(loaded, answer));
  const { from, to } = endsOf(loaded.game);
  const narrowed = at.first > from || at.last < to;
  if (from === to || !narrowed || answers.includes("pass")) return;
  note("no guess passed; if the test itself is at fault, mend it and delete any log");
  if (mark === "{}" && command.some((word) => /\s/.test(word) && word.includes(mark))) {
    note("each {} in the test became the guess; if it needs {} for itself, see --replace");
  }
}
