// The names of guesses on the page. However short it is, each names one row.

import type { Amount } from "../../src/tools/internal.js";
import { labelOf } from "../../src/tools/model/labelled.js";
import { type Style, Words } from "../../src/tools/words/words.js";
import type { PageGame } from "./read.js";

/** A label that could be taken for a row's number, for a price, or for the secret “none fails”. */
const MISLEADING = /^(row |[#+-])?\d[\d, ]*(\.\d+)?$|^none$/i;

export class PageWords extends Words {
  /** A label of more than `mostLetters` is cut short. */
  constructor(
    override readonly labelled: PageGame,
    style: Style,
    private readonly mostLetters = Infinity,
  ) {
    super(labelled, style);
  }

  override name(guess: Amount, dress = (label: string): string => label): string {
    return this.shortName(guess, this.mostLetters, dress);
  }

  /** The row stands beside a label that is a number, or that could be another row's. */
  shortName(guess: Amount, mostLetters: number, dress = (label: string): string => label): string {
    const { labels = [], rows } = this.labelled;
    const label = labelOf(this.labelled, guess);
    const row = this.style.number(guess);
    if (!label) return rows ? `row ${row}` : row; // in a list, a bare number may be a price

    const pieces = piecesOf(label, labels, mostLetters);
    const isVague =
      this.repeats(label) ||
      (MISLEADING.test(label) && label !== String(guess)) ||
      (pieces.length > 1 && labels.some((other) => other !== label && hasPieces(other, pieces)));
    const name = dress(pieces.join("…"));
    return isVague ? `${name} (row ${row})` : name;
  }
}

/**
 * What is left of a label in so many letters, with a gap between each piece and the next: its start,
 * and the word by which it differs from the label that is most like it.
 */
function piecesOf(label: string, labels: string[], most: number): string[] {
  const letters = [...label];
  if (letters.length <= most) return [label];
  const shared = sharedStart(label, labels);
  const [restOfWord] = /^.?[\p{L}\p{N}]{0,3}/su.exec(label.slice(shared.length)) ?? [""];
  const end = [...(shared + restOfWord)].length;
  const piece = (from: number, to: number): string => letters.slice(from, to).join("");
  if (end < most) return [piece(0, most - 1), ""];
  const head = Math.floor(most / 4);
  const room = most - head - 1;
  if (end === letters.length) return [piece(0, head), piece(end - room, end)];
  return [piece(0, head), piece(end - room + 1, end), ""];
}

/** Whether a label could be cut down to these pieces. */
function hasPieces(label: string, pieces: string[]): boolean {
  const [first, second] = pieces;
  return label.startsWith(first) && label.includes(second) && label.endsWith(pieces.at(-1) ?? "");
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
