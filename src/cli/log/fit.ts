// Whether answers that were given in one list are true of another list of that length.
//
// An answer speaks of its own row, and of all the rows on one side of it. So that row must be known
// again by its label, and no other row may have crossed it. Prices do not matter.

import { quote } from "../../tools/errors.js";
import type { Amount } from "../../tools/internal.js";

export interface Answered {
  guess: Amount;
  /** The one that its row had, if that is known. */
  label: string | undefined;
}

/** How the labels stand, beside those of the earlier list. */
export type Order = "same" | "other" | "unknown";

export interface Fit<A> {
  /** Why the answers cannot be kept. */
  misfit?: string;
  /** The answer that shows it, if one does. */
  shownBy?: A;
  /** Whether a row could have crossed an answer unseen. No verdict may then rest on these answers. */
  isInDoubt?: boolean;
}

/** For a list that has changed. In one that has not, a number is enough to name a row. */
export function fitOf<A extends Answered>(
  answers: A[],
  labels: string[] | undefined,
  order: Order,
): Fit<A> {
  if (!labels) return { misfit: "the list has changed, and no labels show that its rows have not" };
  const wrong = mislabelled(answers, labels);
  if (wrong) return wrong;
  const vague = answers.find(
    ({ label }) => !label || labels.indexOf(label) !== labels.lastIndexOf(label),
  );
  if (vague) {
    const misfit = `the list has changed, and guess ${vague.guess} has no label that is its alone`;
    return { misfit, shownBy: vague };
  }
  if (answers.length === 0) return {};
  if (order === "other") return { misfit: "the same labels stand in another order" };
  return { isInDoubt: order === "unknown" || new Set(labels).size < labels.length };
}

/** The misfit of an answer whose row has another label now, if there is one. */
export function mislabelled<A extends Answered>(
  answers: A[],
  labels: string[] = [],
): Fit<A> | undefined {
  const wrong = answers.find(
    ({ guess, label }) => label !== undefined && label !== (labels[Number(guess) - 1] ?? ""),
  );
  if (wrong?.label === undefined) return undefined;
  return { misfit: `guess ${wrong.guess} is not labelled ${quote(wrong.label)}`, shownBy: wrong };
}
