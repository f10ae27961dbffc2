// The picture's columns. Each is one secret or, where there are many, several neighbours.

import type { Answer } from "../../src/index.js";
import { paymentFor } from "../../src/tools/internal.js";
import { endsOf } from "../../src/tools/model/game.js";
import { meansNone } from "../../src/tools/model/labelled.js";
import type { PageWords } from "./words.js";

const MOST_COLUMNS = 256;

/** Round, so that the names along the axis of a range are. */
const WIDTHS = [1, 2, 5, 10, 20, 50, 100, 200, 500];

const MOST_LETTERS = 12;
const ROW = / (\(row [\d,]+\))$/;

interface Extremes {
  lowest: number;
  highest: number;
}

export interface PictureColumn {
  /** As counted from the lowest secret. */
  first: number;
  last: number;
  /** Of the last secret, short enough for an axis: any row has a line of its own. */
  name: string;
  /** The most that the chosen strategy pays, and that plain bisection does. */
  best: number;
  plain: number;
  /** The most by which each pays less than the other. */
  bestSaves: number;
  plainSaves: number;
  /** The prices of each answer. The secret past the last guess has none. */
  pass?: Extremes;
  fail?: Extremes;
  readout: string;
}

export function pictureColumns(
  words: PageWords,
  best: Float64Array,
  plain: Float64Array,
): PictureColumn[] {
  const { from, to } = endsOf(words.game);
  const width = WIDTHS.find((width) => best.length <= width * MOST_COLUMNS) ?? best.length;
  const secretAt = (index: number): bigint => from + BigInt(index);
  const nameAt = (index: number, mostLetters?: number): string =>
    meansNone(words.labelled, secretAt(index)) ? "none" : words.name(secretAt(index), mostLetters);

  return Array.from({ length: Math.ceil(best.length / width) }, (_, column) => {
    const first = column * width;
    const last = Math.min(first + width, best.length) - 1;
    const indexes = Array.from({ length: last - first + 1 }, (_, offset) => first + offset);
    const guesses = indexes.map(secretAt).filter((secret) => secret <= to);
    const highest = (of: (index: number) => number): number => Math.max(0, ...indexes.map(of));
    const pricesOf = (answer: Answer): Extremes | undefined => {
      const prices = guesses.map((guess) => Number(paymentFor(words.game, guess, answer)));
      if (prices.length === 0) return undefined;
      return { lowest: Math.min(...prices), highest: Math.max(...prices) };
    };
    const [pass, fail] = [pricesOf("pass"), pricesOf("fail")];
    const priced = pass && fail ? `, priced ${rangeOf(words, pass, fail)},` : "";
    const [ours, theirs] = [highest((i) => best[i]), highest((i) => plain[i])];
    const subject =
      first < last
        ? `The secrets from ${nameAt(first)} to ${nameAt(last)}${priced} pay up to`
        : `${subjectOf(words, secretAt(first))} pays`;
    return {
      first,
      last,
      name: nameAt(last, MOST_LETTERS).replace(ROW, "\n$1"),
      best: ours,
      plain: theirs,
      // Through `sum`, so that floats added in another order make no winner.
      bestSaves: highest((i) => Number(words.sum(plain[i])) - Number(words.sum(best[i]))),
      plainSaves: highest((i) => Number(words.sum(best[i])) - Number(words.sum(plain[i]))),
      pass,
      fail,
      readout: `${subject} ${words.payment(ours)}, against ${words.payment(theirs)} by bisection.`,
    };
  });
}

function rangeOf({ style }: PageWords, pass: Extremes, fail: Extremes): string {
  const lowest = Math.min(pass.lowest, fail.lowest);
  const highest = Math.max(pass.highest, fail.highest);
  if (lowest === highest) return style.money(highest);
  return `${style.money(lowest)} to ${style.money(highest)}`;
}

function subjectOf(words: PageWords, secret: bigint): string {
  if (meansNone(words.labelled, secret)) return "“None fails”";
  const isGuess = secret <= endsOf(words.game).to;
  return `Secret ${words.name(secret)}${isGuess ? `, priced ${words.price(secret)},` : ""}`;
}
