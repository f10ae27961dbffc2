// What the answers so far have shown.

import { checkChoice, isRecord, wrongType } from "../game/check.js";
import type { CheckedGame, Rules } from "../game/game.js";
import { checkPlace } from "../game/input.js";
import type { Amount, Answer, Trial } from "../game/payment.js";
import { refusal } from "../game/refusal.js";

export const ANSWERS: Record<Rules, Answer[]> = {
  guess: ["lower", "higher", "right"],
  threshold: ["pass", "fail", "skip"],
};

export interface Known {
  /** The candidates: the secret lies in `first..last`. */
  readonly first: bigint;
  readonly last: bigint;
  /** The skipped guesses that would tell candidates apart, in rising order. */
  readonly skipped: readonly bigint[];
  /** Whether a guess was answered "right". */
  readonly hit: boolean;
}

/** The guesses `from..to`, but for those that are `skipped`. */
export interface Rest {
  readonly from: bigint;
  readonly to: bigint;
  readonly skipped: readonly bigint[];
}

export function nothingKnown({ from, to, rules }: CheckedGame): Known {
  const last = BigInt(to) + (rules === "threshold" ? 1n : 0n);
  return { first: BigInt(from), last, skipped: [], hit: false };
}

/** The guesses that are still worth making, if there are any. */
export function restOf({ rules }: CheckedGame, known: Known): Rest | undefined {
  const { first: from, last, skipped, hit } = known;
  const to = rules === "threshold" ? last - 1n : last;
  return hit || to - from < skipped.length ? undefined : { from, to, skipped };
}

/** Takes any number of answers at once. After one that cannot be true, `first` is above `last`. */
export function learn(known: Known, trials: readonly Trial<Amount>[]): Known {
  let { first, last, skipped, hit } = known;
  const skips: bigint[] = [];
  for (const trial of trials) {
    const { answer } = trial;
    const guess = BigInt(trial.guess);
    const [least, most] = {
      lower: [first, guess - 1n],
      higher: [guess + 1n, last],
      right: [guess, guess],
      pass: [guess + 1n, last],
      fail: [first, guess],
      skip: [first, last],
    }[answer];
    if (least > first) first = least;
    if (most < last) last = most;
    if (answer === "skip") skips.push(guess);
    hit ||= answer === "right";
  }
  if (skips.length > 0)
    skipped = [...new Set([...skipped, ...skips])].sort((a, b) => Number(a - b));
  const start = skipped.findIndex((k) => k >= first);
  const end = skipped.findLastIndex((k) => k < last) + 1;
  return { first, last, skipped: start < 0 ? [] : skipped.slice(start, end), hit };
}

/** Copies a caller's trials. All are checked before any is solved. */
export function checkTrials(game: CheckedGame, input: unknown = []): Trial<Amount>[] {
  if (typeof input !== "object" || !input || !(Symbol.iterator in input)) {
    throw wrongType("trials", "a list of { guess, answer }", input);
  }
  let known = nothingKnown(game);
  return Array.from(input as Iterable<unknown>, (given, index) => {
    const name = `trials[${index}]`;
    if (!isRecord(given)) throw wrongType(name, "{ guess, answer }", given);
    const guess = checkPlace(`${name}.guess`, given.guess, game);
    const trial = { guess, answer: checkAnswer(`${name}.answer`, given.answer, game) };
    const fault = contradiction(known, trial);
    if (fault) throw Object.assign(refusal(RangeError, `${name}: ${fault}`), { index });
    // A skip contradicts nothing.
    if (trial.answer !== "skip") known = learn(known, [trial]);
    return trial;
  });
}

export function checkAnswer(name: string, answer: unknown, { rules }: CheckedGame): Answer {
  const named = `under the ${rules} rules, ${name}`;
  if (answer === undefined) throw wrongType(named, "given", answer);
  return checkChoice(named, answer, ANSWERS[rules]);
}

export function contradiction(known: Known, trial: Trial<Amount>): string | undefined {
  const { first, last } = learn(known, [trial]);
  if (first <= last) return undefined;
  const shown = `the secret is known to lie in ${known.first}..${known.last}`;
  return `"${trial.answer}" for guess ${trial.guess} is a contradiction: ${shown}`;
}
