// hilo run: a search in which a program gives the answers, by its exit status.

import type { Answer } from "../index.js";
import { quote } from "../tools/errors.js";
import { endsOf } from "../tools/model/game.js";
import { turned } from "../tools/model/labelled.js";
import type { Guide } from "./guide.js";
import { isBrokenPipe, note, printLine } from "./terminal.js";
import { type Ending, runTest } from "./test-program.js";

const SKIP_STATUS = 125;

const CLOSED = "standard output is closed";

/** In `command`, `mark` stands for the guess. */
export async function runSearch(guide: Guide, command: string[], mark: string): Promise<void> {
  try {
    for (let { guess } = guide.at; guess !== null; { guess } = guide.at) {
      const name = guide.words.name(guess);
      const raw = guide.words.rawName(guess);
      await guide.announce(guess, "\n");
      const words = command.map((word) => word.split(mark).join(raw));
      const answer = await ask(guide, words, name, raw).catch((error: Error) => {
        const reason = isBrokenPipe(error)
          ? `${CLOSED}, which may have upset the test`
          : error.message;
        throw new Error(`${reason}. The search stops, with no answer for ${quote(name)}`);
      });
      await guide.answer(guess, answer);
    }
    await guide.conclude();
  } catch (error) {
    throw isBrokenPipe(error) ? new Error(`${CLOSED}, so the search stops`) : error;
  } finally {
    guide.close();
  }
  doubtTest(guide, command, mark);
}

async function ask(guide: Guide, command: string[], name: string, raw: string): Promise<Answer> {
  const ending = await runTest(command, raw);
  // Then the status is no answer, since many programs exit with 0 or 1 when they are interrupted.
  if (ending.received) guide.exitBy(ending.received);
  const answer = answerOf(ending);
  // The test shares this output. If hilo cannot write to it, the test may have failed on that too.
  await printLine(`${name}: ${answer}`);
  return answer;
}

function answerOf({ status, signal }: Ending): Answer {
  if (status === null) throw new Error(`the test was ended by ${signal}`);
  if (status > SKIP_STATUS) throw new Error(`the test ended with status ${status}`);
  if (status === SKIP_STATUS) return "skip";
  return status === 0 ? "pass" : "fail";
}

/** A test that is broken, or that an interpreter cannot find, fails every guess. */
function doubtTest({ at, loaded }: Guide, command: string[], mark: string): void {
  const answers = at.trials.map(({ answer }) => turned(loaded, answer));
  const { from, to } = endsOf(loaded.game);
  const narrowed = at.first > from || at.last < to;
  if (from === to || !narrowed || answers.includes("pass")) return;
  note("no guess passed; if the test itself is at fault, mend it and delete any log");
  if (mark === "{}" && command.some((word) => /\s/.test(word) && word.includes(mark))) {
    note("each {} in the test became the guess; if it needs {} for itself, see --replace");
  }
}
