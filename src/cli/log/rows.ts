// Whether a log's answers are about the rows of the list that is given now.

import type { Rows } from "../../tools/model/labelled.js";
import { type Answered, type Fit, fitOf, mislabelled } from "./fit.js";
import { type LabelMarks, markOf, orderSince } from "./marks.js";
import type { LoggedList } from "./reading.js";

type Labels = string[] | undefined;

/** What a log holds of the list in which some answers were given. A range has no marks. */
interface Earlier {
  mark: string | undefined;
  labelMarks: LabelMarks | undefined;
}

const ANOTHER = "this is the log of another game";

/** In the list that has the log's mark, a number names a row. In any other list only a label does. */
export function fitIn<A extends Answered>(
  file: LoggedList | undefined,
  answers: A[],
  { mark, labelMarks }: Earlier,
): Fit<A> {
  const began = (labels: Labels): boolean => (file && markOf({ ...file, labels })) === mark;
  const labels = file?.labels;
  if (!file || began(labels)) return mislabelled(answers, labels) ?? {};

  if (file.floatLabels && began(file.floatLabels)) {
    const inOtherSpelling = answers.filter((answer) => mislabelled([answer], file.floatLabels));
    return mislabelled(inOtherSpelling, labels) ?? {};
  }
  const order = (labels: Labels) => orderSince(labelMarks, labels);
  const isTurned = order(labels) === "other" && order(labels?.toReversed()) === "same";
  if (markOf(inOtherOrder(file)) === mark || (isTurned && answers.length > 0)) {
    return { misfit: `${ANOTHER}: its rows are in the other order; add or drop --reverse` };
  }

  const fit = fitOf(answers, labels, order(labels));
  return fit.misfit ? { ...fit, misfit: `${ANOTHER}: ${fit.misfit}` } : fit;
}

function inOtherOrder({ prices, failPrices, labels, weights }: Rows): Rows {
  return {
    prices: prices.toReversed(),
    failPrices: failPrices?.toReversed(),
    labels: labels?.toReversed(),
    weights: weights?.toReversed(),
  };
}
