// From a command's arguments to a solved game, and the words in which to speak of it.

import { type Options, type Rules, type Solution, solveAsync } from "../index.js";
import { InputError, quote } from "../search/errors.js";
import { parseInteger, parseRange } from "./arguments.js";
import { loadPrices, type PriceFlags } from "./prices.js";
import { printable, withProgress } from "./terminal.js";

const MOST_DECIMALS = 20;
const DIGITS = /^\d+$/;

export interface GameFlags extends Options, PriceFlags {
  rules?: Rules;
}

export async function solveSearch(range: string | undefined, flags: GameFlags): Promise<Search> {
  const { prices, rules, method, backend, maxMemory } = flags;
  if ((range === undefined) === (prices === undefined)) {
    throw new InputError("give one game: N, FROM..TO or --prices FILE (see hilo --help)");
  }

  const list = await loadPrices(flags);
  const game = list ? { prices: list.prices } : parseRange(range ?? "");
  const solution = await withProgress((onProgress) =>
    solveAsync({ ...game, rules }, { method, backend, maxMemory, onProgress }),
  );
  return new Search(solution, list?.prices, list?.labels);
}

export class Search {
  private readonly decimals: number;

  constructor(
    readonly solution: Solution,
    private readonly prices?: number[],
    private readonly labels?: string[],
  ) {
    this.decimals = decimalsOf(prices ?? []);
  }

  price(guess: number): number {
    return this.prices ? this.prices[guess - 1] : guess;
  }

  /** A sum of prices without its float noise: it has no more decimals than they do. */
  round(money: number): number {
    if (this.decimals === 0) return money;
    const rounded = this.decimals < MOST_DECIMALS ? Number(money.toFixed(this.decimals)) : money;
    return rounded < 1e13 ? Number(rounded.toPrecision(15)) : rounded;
  }

  name(guess: number): string {
    return printable(this.labels?.[guess - 1] || String(guess));
  }

  span({ from, to }: Solution): string {
    return from === to ? this.name(from) : `${this.name(from)}..${this.name(to)}`;
  }

  /** What a finished search has found. */
  verdict(secret: number): string {
    if (this.solution.rules === "guess") return `the secret is ${this.name(secret)}`;
    return secret > this.solution.to ? "none fails" : `${this.name(secret)} is the first to fail`;
  }

  /** The secret that a user means: a label, or else a number, or "none" for no failure. */
  secret(text: string): number {
    const { labels, solution } = this;
    const label = text.normalize();
    const matches = labels?.flatMap((other, i) => (other.normalize() === label ? i + 1 : [])) ?? [];
    if (matches.length === 1) return matches[0];
    if (matches.length > 1) {
      const numbers = matches.slice(0, 2).join(" and ");
      throw new InputError(`prices ${numbers} are both labelled ${quote(text)}; give the number`);
    }
    if (solution.rules === "threshold" && text.toLowerCase() === "none") return solution.to + 1;
    // Where the labels are numbers, another number is a slip and not a position.
    if (labels && (!DIGITS.test(text) || labels.every((other) => DIGITS.test(other)))) {
      throw new InputError(`no price is labelled ${quote(text)}`);
    }
    return parseInteger(text);
  }
}

function decimalsOf(prices: number[]): number {
  let decimals = 0;
  for (const price of prices) {
    if (Number.isInteger(price)) continue;
    while (decimals < MOST_DECIMALS && Number(price.toFixed(decimals)) !== price) decimals++;
  }
  return decimals;
}
