// A verdict says that one guess fails and that the one before it passes. A search may have either
// from somewhere else: an end that was given, a log, an answer by hand, a run with another test. So
// before the verdict is given, whatever it takes on trust is tested.

import type { Answer } from "../index.js";
import { quote } from "../tools/errors.js";
import type { Amount } from "../tools/internal.js";
import { note } from "./terminal.js";

/** What a verdict needs the test to say of one guess. */
export interface Claim {
  /** The guess, as the user knows it. */
  name: string;
  answer: Answer;
  /** Who says so, such as "the log". */
  source: string;
  /** What to do if it is untrue. */
  cure: string;
}

export function outlookOf({ name, answer }: Claim): string {
  return `To confirm the verdict, ${name} must ${answer}`;
}

/** Throws if the test's answer contradicts the claim. A skip leaves it standing. */
export function judge({ name, answer, source, cure }: Claim, given: Answer): void {
  if (given === answer) return;
  const claimed = `${source} says that ${quote(name)} should ${answer}`;
  if (given === "skip") note(`the verdict is not confirmed: ${claimed}, and it was skipped`);
  else throw new Error(`there is no verdict: ${claimed}, but it ${given}ed. ${cure}`);
}

/** It follows the search's own bill, since no strategy's bound holds it. */
export function billFor(paid: Amount): string {
  return ` Confirming the verdict cost ${paid} more.`;
}
