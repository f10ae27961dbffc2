// The picture's columns. Each is one secret or, where there are many, the highest of several.

import type { Answer } from "../../src/index.js";
import { paymentFor } from "../../src/tools/internal.js";
import { endsOf } from "../../src/tools/model/game.js";
import { labelOf, meansNone } from "../../src/tools/model/labelled.js";
import { clipped } from "../text.js";
import type { Strategy } from "./strategy.js";

const MOST_COLUMNS = 256;

/** Round, so that the names along the axis of a range are. */
const WIDTHS = [1, 2, 5, 10, 20, 50, 100, 200, 500];

const MOST_LETTERS = 12;

export interface PictureColumn {
  /** As counted from the lowest secret. */
  first: number;
  last: number;
  /** Of the last secret, short enough for an axis. */
  name: string;
  /** What the chosen strategy pays, and what plain bisection does. */
  best: number;
  plain: number;
  /** The most by which each pays less than the other. */
  bestSaves: number;
  plainSaves: number;
  /** The price of each answer. The secret past the last guess has none. */
  pass?: number;
  fail?: number;
  readout: string;
}

export function pictureColumns(
  strategy: Strategy,
  best: Float64Array,
  plain: Float64Array,
): PictureColumn[] {
  const { words } = strategy;
  const { from, to } = endsOf(words.game);
  const width = WIDTHS.find((width) => best.length <= width * MOST_COLUMNS) ?? best.length;
  const secretAt = (index: number): bigint => from + BigInt(index);
  const nameAt = (index: number): string =>
    meansNone(words.labelled, secretAt(index)) ? "none" : words.name(secretAt(index));

  return Array.from({ length: Math.ceil(best.length / width) }, (_, column) => {
    const first = column * width;
    const last = Math.min(first + width, best.length) - 1;
    const indexes = Array.from({ length: last - first + 1 }, (_, offset) => first + offset);
    const guesses = indexes.map(secretAt).filter((secret) => secret <= to);
    const highest = (of: (index: number) => number): number => Math.max(0, ...indexes.map(of));
    const dearest = (answer: Answer): number | undefined => {
      const prices = guesses.map((guess) => Number(paymentFor(words.game, guess, answer)));
      return prices.length > 0 ? Math.max(...prices) : undefined;
    };
    const [ours, theirs] = [highest((i) => best[i]), highest((i) => plain[i])];
    const subject =
      first < last
        ? `Secrets ${nameAt(first)} to ${nameAt(last)} pay up to`
        : `${subjectOf(strategy, secretAt(first))} pays`;
    return {
      first,
      last,
      name: labelOf(words.labelled, secretAt(last))
        ? clipped(nameAt(last), MOST_LETTERS)
        : nameAt(last),
      best: ours,
      plain: theirs,
      // Through `sum`, so that floats added in another order make no winner.
      bestSaves: highest((i) => Number(words.sum(plain[i])) - Number(words.sum(best[i]))),
      plainSaves: highest((i) => Number(words.sum(best[i])) - Number(words.sum(plain[i]))),
      pass: dearest("pass"),
      fail: dearest("fail"),
      readout: `${subject} ${strategy.sum(ours)}, against ${strategy.sum(theirs)} by bisection.`,
    };
  });
}

function subjectOf({ words }: Strategy, secret: bigint): string {
  if (meansNone(words.labelled, secret)) return "“None fails”";
  const isGuess = secret <= endsOf(words.game).to;
  return `Secret ${words.name(secret)}${isGuess ? `, priced ${words.price(secret)},` : ""}`;
}
