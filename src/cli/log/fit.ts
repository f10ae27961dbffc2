// Whether a log's answers are about the rows of the list that is given now.
//
// In the list that has the log's mark, a number names a row. In any other, only a label does. An answer
// speaks of its own row, and of all the rows on one side of it. So that row must be known again by its
// label, and no other row may have crossed it. Prices do not matter.

import { quote } from "../../tools/errors.js";
import type { Rows } from "../../tools/model/labelled.js";
import { type Answered, LABELS, labelsLineOf, markOf } from "./format.js";

export interface LoggedRows extends Rows {
  /** Some logs have JSON's numbers spelt as floats: the label 3.1 for 3.10. */
  floatLabels?: string[];
}

interface Fit<A> {
  /** Why the answers cannot be kept. */
  misfit?: string;
  /** The answer that shows it, if one does. */
  shownBy?: A;
  /** Whether a row could have crossed an answer unseen. No verdict may then rest on these answers. */
  isInDoubt?: boolean;
}

/** `mark` and `labelsLine` are what the log holds of the list in which the answers were given. */
export function fitOf<A extends Answered>(
  answers: A[],
  file: LoggedRows | undefined,
  mark: string | undefined,
  labelsLine = "",
): Fit<A> {
  if (!file || markOf(file) === mark) return mislabelled(answers, file?.labels) ?? {};
  const { labels, floatLabels } = file;
  if (floatLabels && markOf({ ...file, labels: floatLabels }) === mark) {
    const inOtherSpelling = answers.filter((answer) => mislabelled([answer], floatLabels));
    return mislabelled(inOtherSpelling, labels) ?? {};
  }
  const fit = fitInChanged(answers, file, mark, labelsLine);
  return fit.misfit ? { ...fit, misfit: `this is the log of another game: ${fit.misfit}` } : fit;
}

function fitInChanged<A extends Answered>(
  answers: A[],
  file: Rows,
  mark: string | undefined,
  labelsLine: string,
): Fit<A> {
  const { labels } = file;
  const turned = { misfit: "its rows are in the other order; add or drop --reverse" };
  if (markOf(inOtherOrder(file)) === mark) return turned;
  if (!labels) return { misfit: "the list has changed, and no labels show that its rows have not" };
  if (answers.length === 0) return {};

  const ours = labelsLineOf(labels);
  const isReordered =
    ours !== labelsLine && LABELS.exec(ours)?.[1] === LABELS.exec(labelsLine)?.[1];
  if (isReordered && labelsLineOf(labels.toReversed()) === labelsLine) return turned;
  const wrong = mislabelled(answers, labels);
  if (wrong) return wrong;
  const vague = answers.find(
    ({ label }) => !label || labels.indexOf(label) !== labels.lastIndexOf(label),
  );
  if (vague) {
    const misfit = `the list has changed, and guess ${vague.guess} has no label that is its alone`;
    return { misfit, shownBy: vague };
  }
  if (isReordered) return { misfit: "the same labels stand in another order" };
  return { isInDoubt: ours !== labelsLine || new Set(labels).size < labels.length };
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

function inOtherOrder({ prices, failPrices, labels, weights }: Rows): Rows {
  return {
    prices: prices.toReversed(),
    failPrices: failPrices?.toReversed(),
    labels: labels?.toReversed(),
    weights: weights?.toReversed(),
  };
}
