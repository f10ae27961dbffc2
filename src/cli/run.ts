// hilo run: a search in which a program gives the answers, by its exit status.

import { InputError } from "../tools/errors.js";
import type { Loaded } from "./flags.js";
import { GuidedSearch, type SearchFlags } from "./guided-search.js";
import { runTest, stopIfOutputClosed, type Test } from "./test-program.js";

export async function runSearch(loaded: Loaded, flags: SearchFlags, test: Test): Promise<void> {
  if (loaded.file && flags.labels !== false) checkLabels(loaded);
  const search = await GuidedSearch.open(loaded, flags, "program");
  const { words } = search;
  try {
    for (let { guess } = search; guess !== null; { guess } = search) {
      await search.announce(guess, "\n");
      await search.answer(guess, await runTest(test, words.rawName(guess), words.name(guess)));
    }
    await search.conclude();
  } catch (error) {
    stopIfOutputClosed(error);
  } finally {
    search.close();
  }
}

/** Else the test would get a row's number where it may expect a size or a name. */
function checkLabels({ labels }: Loaded): void {
  if (labels && !labels.includes("")) return;
  const lacking = labels ? `row ${labels.indexOf("") + 1} has no label` : "the list has no labels";
  const cure = "name a column with --label, or give --no-labels for the rows' numbers, from 1";
  throw new InputError(`${lacking} to hand to the test; ${cure}`);
}
