// The words in which to speak of a game. Labels come out as they went in: whoever shows the text
// makes it safe for a terminal, a page or a drawing.

import { type Amount, Position, totalPaid } from "../internal.js";
import { type Labelled, labelOf, meansNone, priceOf } from "../model/labelled.js";
import { type At, openGuesses } from "../model/position.js";
import { Figures } from "./figures.js";

const DIGITS = /^\d+$/;

/** A brief verdict names this many candidates at most. */
const MOST_NAMED = 10n;

const NOT_PROVED =
  "This guess is not proved best: the game is too large to solve exactly around a skip.";

/** How to write the numbers in a sentence. */
export interface Style {
  number(value: Amount): string;
  /** A price, or a sum of prices. */
  money(value: Amount): string;
}

export class Words extends Figures {
  #repeated?: Set<string>;
  /** Whether a row's number could be taken for a label. */
  #hasNumbers?: boolean;

  constructor(
    readonly labelled: Labelled,
    readonly style: Style = { number: String, money: String },
  ) {
    super(labelled.game);
  }

  /** A guess as a person sees it, which names one row: a label that repeats has its row beside it. */
  name(guess: Amount): string {
    const label = labelOf(this.labelled, guess);
    const number = this.style.number(guess);
    if (label) return this.repeats(label) ? `${label} (row ${number})` : label;
    this.#hasNumbers ??= (this.labelled.labels ?? []).some((other) => DIGITS.test(other));
    return this.#hasNumbers ? `row ${number}` : number;
  }

  /** A guess as a program gets it: its label as the file has it, or else its number. */
  rawName(guess: Amount): string {
    return labelOf(this.labelled, guess) ?? String(guess);
  }

  price(guess: Amount): string {
    const price = priceOf(this.labelled, guess);
    const { money } = this.style;
    if (typeof price !== "object") return money(price);
    return `${money(price.pass)} to pass, ${money(price.fail)} to fail`;
  }

  span(at: At): string {
    const { from, to } = openGuesses(this.game, at);
    return from === to ? this.name(from) : `${this.name(from)}..${this.name(to)}`;
  }

  /** A step of a strategy, as a tree shows it. */
  advice(guess: Amount, cost: Amount): string {
    const average = this.game.objective === "average";
    const figure = average ? `average ${this.average(cost)}` : `cost ${this.sum(cost)}`;
    const price =
      typeof priceOf(this.labelled, guess) === "object" ? ` (${this.price(guess)})` : "";
    return `guess ${this.name(guess)}${price}, ${figure}`;
  }

  /** What a search under way has spent, and has still to spend. */
  outlook({ trials, remaining }: At): string {
    const { money } = this.style;
    const spent = `spent ${money(this.paid(trials))}`;
    if (remaining === null) return `${spent}, working round skipped guesses`;
    return this.game.objective === "average"
      ? `${spent}, ${money(this.average(remaining))} more on average`
      : `${spent}, at most ${money(this.sum(remaining))} more`;
  }

  /** Where the figure in the outlook is only a bound. */
  caveat(at: At): string | undefined {
    return at.remaining !== null && !Position.detailsOf(at).proved ? NOT_PROVED : undefined;
  }

  /** What a finished search has found: every candidate, or if `brief`, the ends of many. */
  verdict(at: At, brief = false): string {
    if (this.game.rules === "guess") return `the secret is ${this.name(at.first)}`;
    const [verb, none] = this.labelled.findFix ? ["pass", "none passes"] : ["fail", "none fails"];
    if (meansNone(this.labelled, at.first)) return none;
    const first = BigInt(at.first);
    const last = BigInt(at.last) - (meansNone(this.labelled, at.last) ? 1n : 0n);
    const count = this.style.number(last - first + 1n);
    const subject =
      brief && BigInt(at.last) - first >= MOST_NAMED
        ? `one of the ${count} from ${this.name(first)} to ${this.name(last)}`
        : this.names(first, last);
    return `${subject} is the first to ${verb}${meansNone(this.labelled, at.last) ? `, or ${none}` : ""}`;
  }

  /** What a finished search has spent. */
  bill(at: At): string {
    const { money } = this.style;
    const total = `Spent ${money(this.paid(at.trials))}`;
    const wasted = this.paid(at.trials.filter(({ answer }) => answer === "skip"));
    if (wasted > 0) return `${total}, of which ${money(wasted)} on skips.`;
    const promised = Position.detailsOf(at).strategy?.cost;
    if (promised === undefined) return `${total}.`;
    if (this.game.objective === "worst") return `${total} of at most ${money(this.sum(promised))}.`;
    return `${total}; the average is ${money(this.average(promised))}.`;
  }

  protected repeats(label: string): boolean {
    this.#repeated ??= repeatedIn(this.labelled.labels ?? []);
    return this.#repeated.has(label);
  }

  /** Added in the order of the answers, and exact even where `spent`, as a number, is past 2^53. */
  private paid(trials: At["trials"]): Amount {
    return this.sum(totalPaid(this.game, trials.toReversed()));
  }

  private names(first: bigint, last: bigint): string {
    const others: string[] = [];
    for (let secret = first; secret < last; secret++) others.push(this.name(secret));
    return others.length > 0 ? `${others.join(", ")} or ${this.name(last)}` : this.name(last);
  }
}

function repeatedIn(labels: string[]): Set<string> {
  const seen = new Set<string>();
  const repeated = new Set<string>();
  for (const label of labels) (seen.has(label) ? repeated : seen).add(label);
  return repeated;
}
