// The value of --secret.

import { InputError, quote } from "../tools/errors.js";
import { endsOf } from "../tools/model/game.js";
import type { Labelled } from "../tools/model/labelled.js";
import { LARGEST_GUESS, parseWhole } from "../tools/words/parse.js";
import { Words } from "../tools/words/words.js";

const DIGITS = /^\d+$/;
const ROW = /\brow (\d+)\)?$/;

/** The secret that a user means: a label, or else a row or a number, or "none" for no failure. */
export function parseSecret(text: string, labelled: Labelled): bigint {
  const { game, labels, lastFails } = labelled;
  const { rules } = game;
  const { from, to } = endsOf(game);
  const last = rules === "threshold" ? to + 1n : to;
  const label = text.normalize();
  const matches = labels?.flatMap((other, i) => (other.normalize() === label ? i + 1 : [])) ?? [];
  if (matches.length === 1) return BigInt(matches[0]);
  if (matches.length > 1) {
    const [first, second] = matches;
    const both = `prices ${first} and ${second} are both labelled ${quote(text)}`;
    throw new InputError(`${both}; give the number, as in "row ${first}"`);
  }
  const row = Number(ROW.exec(text)?.[1]);
  const isRow = labels && row >= 1 && row <= labels.length;
  if (isRow && [`row ${row}`, new Words(labelled).name(row)].includes(text)) return BigInt(row);
  if (text.toLowerCase() === "none") {
    if (lastFails) throw new InputError('the secret cannot be "none", as the last one fails');
    if (rules === "threshold") return last;
    throw new InputError('the secret can be "none" only under the threshold rules');
  }
  // Where the labels are numbers, another number is a slip and not a position.
  if (labels && (!DIGITS.test(text) || labels.every((other) => DIGITS.test(other)))) {
    throw new InputError(`no price is labelled ${quote(text)}`);
  }
  const secret = parseWhole(text, LARGEST_GUESS + 1n);
  if (secret >= from && secret <= last) return secret;
  throw new InputError(`the secret must be from ${from} to ${last}; got ${secret}`);
}
