// The names of guesses on the page: long labels cut short, and rows that are called rows.

import type { Amount } from "../../src/tools/internal.js";
import { labelOf } from "../../src/tools/model/labelled.js";
import { type Style, Words } from "../../src/tools/words/words.js";
import type { PageGame } from "./read.js";

export class PageWords extends Words {
  /** A label of more than `mostLetters` is cut short. */
  constructor(
    override readonly labelled: PageGame,
    style: Style,
    private readonly mostLetters = Infinity,
  ) {
    super(labelled, style);
  }

  override name(guess: Amount, dress = this.#clipper(this.mostLetters)): string {
    const isRow = this.labelled.saysRow && !labelOf(this.labelled, guess);
    return isRow ? `row ${this.style.number(guess)}` : super.name(guess, dress);
  }

  /** For where there is still less room. */
  shortName(guess: Amount, mostLetters: number): string {
    return this.name(guess, this.#clipper(mostLetters));
  }

  #clipper(most: number): (label: string) => string {
    return (label) => clipped(label, this.labelled.labels ?? [], most);
  }
}

/** Keeps the label's start, and the word by which it differs from the one that is most like it. */
function clipped(label: string, labels: string[], most: number): string {
  const letters = [...label];
  if (letters.length <= most) return label;
  const shared = sharedStart(label, labels);
  const [restOfWord] = /^.?[\p{L}\p{N}]{0,3}/su.exec(label.slice(shared.length)) ?? [""];
  const end = [...(shared + restOfWord)].length;
  const piece = (from: number, to: number): string => letters.slice(from, to).join("");
  if (end < most) return `${piece(0, most - 1)}…`;
  const head = `${piece(0, Math.floor(most / 4))}…`;
  const tail = end < letters.length ? "…" : "";
  return head + piece(end - (most - head.length - tail.length), end) + tail;
}

/** The longest start of a label that another has too. */
function sharedStart(label: string, labels: string[]): string {
  let longer = label.slice(0, 1);
  for (const other of labels) {
    while (other !== label && longer !== label && other.startsWith(longer)) {
      longer = label.slice(0, longer.length + 1);
    }
  }
  return longer.slice(0, -1);
}
