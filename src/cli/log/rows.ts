// Whether a log's answers are about the rows of the list that is given now.

import { isDeepStrictEqual } from "node:util";
import { quote } from "../../tools/errors.js";
import { hasOwnLabel, type Rows } from "../../tools/model/labelled.js";
import type { PriceFile } from "../prices.js";
import { toJson } from "../terminal.js";
import { markOf } from "./heading.js";

interface Named {
  guess: bigint;
  /** As the line has it, in quotes. */
  label: string | undefined;
  line: number;
}

type Labels = string[] | undefined;

interface Misfit {
  reason: string;
  line?: number;
}

const ANOTHER = "this is the log of another game";

/**
 * In the list that has the log's `mark`, a number names a row. In any other list only a label does.
 * A range has neither a mark nor a file.
 */
export function misfitOf(entries: Named[], mark?: string, file?: PriceFile): Misfit | undefined {
  const began = (labels: Labels): boolean => (file && markOf({ ...file, labels })) === mark;
  const labels = file?.labels;
  if (began(labels)) return mislabelled(entries, [labels]);

  const choices = file?.labelChoices() ?? [];
  const first = choices.find((choice) => began(choice.labels) || began(choice.asFloats));
  if (first && isDeepStrictEqual(first.labels, labels)) {
    return mislabelled(entries, [labels, first.asFloats]);
  }
  // Labels alone would not show this, where the only answer is about the middle row.
  if (file && markOf(inOtherOrder(file)) === mark) {
    return { reason: `${ANOTHER}: its rows are in the other order; add or drop --reverse` };
  }

  const misfit = inOtherList(entries, labels);
  if (!misfit) return undefined;
  const other = first ?? choices.find((choice) => !inOtherList(entries, choice.labels));
  if (other) return { reason: `this log has other labels; resume it with ${other.flag}` };
  return { ...misfit, reason: `${ANOTHER}: ${misfit.reason}` };
}

function inOtherOrder({ prices, failPrices, labels, weights }: Rows): Rows {
  return {
    prices: prices.toReversed(),
    failPrices: failPrices?.toReversed(),
    labels: labels?.toReversed(),
    weights: weights?.toReversed(),
  };
}

function mislabelled(entries: Named[], spellings: Labels[]): Misfit | undefined {
  const wrong = entries.find(
    ({ guess, label }) =>
      label && spellings.every((labels) => label !== toJson(labels?.[Number(guess) - 1] ?? "")),
  );
  if (!wrong?.label) return undefined;
  const reason = `guess ${wrong.guess} is not labelled ${quote(wrong.label.slice(1, -1))}`;
  return { reason, line: wrong.line };
}

function inOtherList(entries: Named[], labels: Labels): Misfit | undefined {
  if (!labels) return { reason: "the list has changed, and no labels show that its rows have not" };
  const vague = entries.find(({ guess, label }) => !label || !hasOwnLabel(labels, guess));
  const reason = `the list has changed, and guess ${vague?.guess} has no label that is its alone`;
  return mislabelled(entries, [labels]) ?? (vague && { reason, line: vague.line });
}
