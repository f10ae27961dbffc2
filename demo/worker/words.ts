// The page's words for payments and guesses. However short a name is, it names one row.

import type { Objective } from "../../src/index.js";
import type { Amount } from "../../src/tools/internal.js";
import { labelOf } from "../../src/tools/model/labelled.js";
import { type Style, Words } from "../../src/tools/words/words.js";
import type { PageGame } from "./read.js";

/** A label that could be taken for a row's number, for a price, or for the secret “none fails”. */
const MISLEADING = /^(row |[#+-])?\d[\d, ]*(\.\d+)?$|^none$/i;

/** It `collides` if it could stand for another label too. */
type Short = { text: string; collides: boolean };

export class PageWords extends Words {
  /** A label of more than `mostLetters` is cut short. */
  constructor(
    override readonly labelled: PageGame,
    style: Style,
    private readonly mostLetters = Infinity,
  ) {
    super(labelled, style);
  }

  /** A sum of prices or an average, as it is shown. */
  figure(money: Amount, goal: Objective): Amount {
    return goal === "worst" ? this.sum(money) : this.average(money);
  }

  /** The same, in its unit. */
  payment(money: Amount, goal: Objective = "worst"): string {
    return this.style.money(this.figure(money, goal));
  }

  /** The row stands beside a label that is a number, or that could be another row's. */
  override name(guess: Amount, mostLetters = this.mostLetters, inQuotes = false): string {
    const { labels = [], rows } = this.labelled;
    const label = labelOf(this.labelled, guess);
    const row = this.style.number(guess);
    if (!label) return rows ? `row ${row}` : row; // in a list, a bare number may be a price

    const short = shortened(label, labels, mostLetters);
    const misleads = MISLEADING.test(label) && label !== String(guess);
    const name = inQuotes ? `“${short.text}”` : short.text;
    return short.collides || misleads || this.repeats(label) ? `${name} (row ${row})` : name;
  }
}

/** A long label keeps its start or, where another starts alike, both its ends. */
function shortened(label: string, labels: string[], most: number): Short {
  const letters = [...label];
  if (letters.length <= most) return { text: label, collides: false };
  const keep = (first: number): Short => {
    const start = letters.slice(0, first).join("");
    const end = letters.slice(letters.length - (most - 1 - first)).join("");
    const isAlike = (other: string): boolean =>
      other !== label && other.startsWith(start) && other.endsWith(end);
    return { text: `${start}…${end}`, collides: labels.some(isAlike) };
  };
  const start = keep(most - 1);
  return start.collides ? keep(Math.floor(most / 2)) : start;
}
