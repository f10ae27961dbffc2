// hilo run: a search in which a program gives the answers, by its exit status.

import { quote } from "../tools/errors.js";
import { endsOf } from "../tools/model/game.js";
import { turned } from "../tools/model/labelled.js";
import type { GuidedSearch } from "./guided-search.js";
import { isBrokenPipe, note } from "./terminal.js";
import { doubtSkips, runTest, type Test, type TestAnswer } from "./test-program.js";

export async function runSearch(search: GuidedSearch, test: Test): Promise<void> {
  const { words } = search;
  const answers: TestAnswer[] = [];
  if (search.at.guess !== null) doubtCommand(search, test);
  try {
    for (let { guess } = search.at; guess !== null; { guess } = search.at) {
      await search.announce(guess, "\n");
      const answer = await runTest(test, words.rawName(guess), words.name(guess));
      await search.answer(guess, answer);
      answers.push(answer);
      doubtSkips(answers);
    }
    await search.conclude();
  } catch (error) {
    throw isBrokenPipe(error) ? new Error("standard output is closed, so the search stops") : error;
  } finally {
    search.close();
  }
  doubtVerdict(search, test);
}

/** A test may never learn the guess, or get a number where it expects a name. */
function doubtCommand({ loaded, flags }: GuidedSearch, { command, mark }: Test): void {
  if (!command.some((word) => word.includes(mark) || word.includes("HILO_GUESS"))) {
    note(
      `the command has no ${mark}, and run checks nothing out, so the test must read HILO_GUESS; ` +
        "for a script written for git, use hilo bisect",
    );
  }
  if (!loaded.file || flags.labels === false) return;
  if (!loaded.labels) note(`the list has no labels, so ${mark} is a row's number, from 1`);
  else if (loaded.labels.includes("")) note(`for a row with no label, ${mark} is its number`);
}

/** A broken test gives one answer to every guess, and that too leads to a verdict. */
function doubtVerdict({ at, loaded, words }: GuidedSearch, { command, mark }: Test): void {
  const answers = at.trials.map(({ answer }) => turned(loaded, answer));
  const { from, to } = endsOf(loaded.game);
  if (answers.includes("pass") && !answers.includes("fail")) {
    if (loaded.findFix) note("no guess failed; check that the test can fail at all");
    if (loaded.lastFails) {
      const last = quote(words.name(to + 1n));
      note(`no guess failed; check that the test does fail on ${last}, which was never tried`);
    }
  }
  const narrowed = at.first > from || at.last < to;
  if (from === to || !narrowed || answers.includes("pass")) return;
  note("no guess passed; if the test itself is at fault, mend it and delete any log");
  if (mark === "{}" && command.some((word) => /\s/.test(word) && word.includes(mark))) {
    note("each {} in the test became the guess; if it needs {} for itself, see --replace");
  }
}
