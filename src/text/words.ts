// The words in which to speak of a game. Labels come out as they went in: whoever shows the text
// makes it safe for a terminal, a page or a drawing.

import { type Game, labelOf, lastSecret, type Money } from "../search/game.js";
import type { Plan } from "../search/plan.js";
import type { Position } from "../search/position.js";
import { InputError, quote } from "./errors.js";
import { LARGEST_GUESS, parseWhole } from "./typed.js";

const MOST_DECIMALS = 20;
const DIGITS = /^\d+$/;

export const NOT_PROVED =
  "This guess is not proved best: the game is too large to solve exactly around a skip.";

export class Words {
  private readonly decimals: number;

  constructor(private readonly game: Game) {
    this.decimals = decimalsOf(game.prices ?? []);
  }

  /** A sum of prices without its float noise: it has no more decimals than they do. */
  sum(money: Money): Money {
    if (typeof money === "bigint" || this.decimals === 0) return money;
    return denoise(this.decimals < MOST_DECIMALS ? Number(money.toFixed(this.decimals)) : money);
  }

  /** An average for people to read: one decimal more than the prices have, or else four digits. */
  average(money: Money): number {
    const value = Number(money);
    if (this.decimals >= MOST_DECIMALS) return trusted(value);
    const coarse = value < 10 ** (2 - this.decimals);
    return trusted(Number(coarse ? value.toPrecision(4) : value.toFixed(this.decimals + 1)));
  }

  /** A cost in full, for programs to read. */
  cost(money: Money): Money {
    return this.game.objective === "average" ? trusted(Number(money)) : this.sum(money);
  }

  name(guess: bigint): string {
    return labelOf(this.game, guess) ?? String(guess);
  }

  span({ span: { from, to } }: Position): string {
    return from === to ? this.name(from) : `${this.name(from)}..${this.name(to)}`;
  }

  /** A step of a strategy, as a tree shows it. */
  advice({ guess, cost }: Plan): string {
    const average = this.game.objective === "average";
    const figure = average ? `average ${this.average(cost)}` : `cost ${this.sum(cost)}`;
    return `guess ${this.name(guess)}, ${figure}`;
  }

  /** What a search under way has spent, and has still to spend. */
  outlook({ account }: Position, { cost }: Plan): string {
    const average = this.game.objective === "average";
    const rest = average
      ? `${this.average(cost)} more on average`
      : `at most ${this.sum(cost)} more`;
    return `spent ${this.sum(account.spent)}, ${rest}`;
  }

  /** What a finished search has found: every candidate, where skips leave several. */
  verdict({ known: { first, last } }: Position): string {
    if (this.game.rules === "guess") return `the secret is ${this.name(first)}`;
    const { to } = this.game;
    const names: string[] = [];
    for (let secret = first; secret <= last && secret <= to; secret++)
      names.push(this.name(secret));
    const final = names.pop();
    if (final === undefined) return "none fails";
    const subject = names.length > 0 ? `${names.join(", ")} or ${final}` : final;
    return `${subject} is the first to fail${last > to ? ", or none fails" : ""}`;
  }

  /** What a finished search has spent. */
  bill({ account: { spent, wasted, promised } }: Position): string {
    const total = `Spent ${this.sum(spent)}`;
    if (wasted > 0) return `${total}, of which ${this.sum(wasted)} on skips.`;
    if (promised === undefined) return `${total}.`;
    if (this.game.objective === "worst") return `${total} of at most ${this.sum(promised)}.`;
    return `${total}; the average is ${this.average(promised)}.`;
  }

  /** The secret that a user means: a label, or else a number, or "none" for no failure. */
  secret(text: string): bigint {
    const { labels, rules, from } = this.game;
    const last = lastSecret(this.game);
    const label = text.normalize();
    const matches = labels?.flatMap((other, i) => (other.normalize() === label ? i + 1 : [])) ?? [];
    if (matches.length === 1) return BigInt(matches[0]);
    if (matches.length > 1) {
      const numbers = matches.slice(0, 2).join(" and ");
      throw new InputError(`prices ${numbers} are both labelled ${quote(text)}; give the number`);
    }
    if (text.toLowerCase() === "none") {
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
}

/** The digits that a float holds for sure. */
function trusted(value: number): number {
  return Number(value.toPrecision(15));
}

/** A larger sum may need all its digits to be exact. */
function denoise(value: number): number {
  return value < 1e13 ? trusted(value) : value;
}

function decimalsOf(prices: number[]): number {
  let decimals = 0;
  for (const price of prices) {
    if (Number.isInteger(price)) continue;
    while (decimals < MOST_DECIMALS && Number(price.toFixed(decimals)) !== price) decimals++;
  }
  return decimals;
}
