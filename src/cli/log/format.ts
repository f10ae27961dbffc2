// The lines of a search log.
//
//   hilo search log, version 1
//   game: 1..4, threshold rules, finding a fix, objective worst, price list 5f0c…
//   # labels 9a1b… in this order, 03de… sorted
//   2 "b27c" pass
//   undo
//   # price list 77e2…
//
// Users store these, so every later release must read them. The range, the rules and the direction
// decide what an answer means. An answer is the one that the test gave, whatever the direction. It
// comes last on its line, and no answer starts another, so a line that was cut short never reads as a
// whole one.
//
// A mark is a short hash, by which a log knows a list again without holding it. The lines with marks
// speak of the answers below them. They are remarks, so every release passes over them.

import { createHash } from "node:crypto";
import { givenEndsOf, type Labelled, type Rows } from "../../tools/model/labelled.js";

const HEADING = /^game: (.+? rules)(, finding a fix)?, objective (\w+)(?:, price list (\w+))?$/;
const ENTRY = /^(\d{1,101})\s+(?:("(?:[^"\\]|\\.)*")\s+)?([a-z]+)$/;
const LIST = /^# price list ([\da-f]{16})$/;
export const LABELS = /^# labels [\da-f]{16} in this order, ([\da-f]{16}) sorted$/;

export interface Answered {
  guess: bigint;
  /** A person may leave it out. */
  label: string | undefined;
}

export function headingOf(loaded: Labelled & { file?: Rows }): string {
  const { game, file, findFix } = loaded;
  const { from, to } = givenEndsOf(loaded);
  const direction = findFix ? ", finding a fix" : "";
  const list = file ? `, price list ${markOf(file)}` : "";
  return `game: ${from}..${to}, ${game.rules} rules${direction}, objective ${game.objective}${list}`;
}

/** A range has no mark, and a line that is no heading has no parts at all. */
export function parseHeading(line: string) {
  const [, game, findFix, objective, mark]: (string | undefined)[] = HEADING.exec(line) ?? [];
  return { game, findFix, objective, mark };
}

export function parseEntry(line: string): (Answered & { word: string }) | undefined {
  const [, digits, quoted, word] = ENTRY.exec(line) ?? [];
  return word ? { guess: BigInt(digits), label: quoted && unquote(quoted), word } : undefined;
}

/** A label that is no JSON is taken as it stands, for the message that it is not its row's. */
function unquote(quoted: string): string {
  try {
    return JSON.parse(quoted);
  } catch {
    return quoted.slice(1, -1);
  }
}

export function markOf({ prices, labels, weights, failPrices }: Rows): string {
  return hash([prices, labels ?? null, weights ?? null, ...(failPrices ? [failPrices] : [])]);
}

/** The mark of the list that a line names, if it names one. */
export function markIn(line: string): string | undefined {
  return parseHeading(line).mark ?? LIST.exec(line)?.[1];
}

export function labelsLineOf(labels: string[]): string {
  return `# labels ${hash(labels)} in this order, ${hash(labels.toSorted())} sorted`;
}

function hash(value: unknown): string {
  return createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 16);
}
