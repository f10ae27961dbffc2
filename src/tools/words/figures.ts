// Sums of prices, without the digits that floats make up.

import { type Amount, listFor } from "../internal.js";
import type { AnyGame } from "../model/game.js";

const MOST_DECIMALS = 20;

export class Figures {
  private readonly decimals: number;

  constructor(readonly game: AnyGame) {
    const { prices = [] } = game;
    const lists = new Set([listFor(prices, "lower"), listFor(prices, "higher")]);
    this.decimals = Math.max(...[...lists].map(decimalsOf));
  }

  /** A sum of prices has no more decimals than they do. */
  sum(money: Amount): Amount {
    if (typeof money === "bigint" || this.decimals === 0) return money;
    return denoise(this.decimals < MOST_DECIMALS ? Number(money.toFixed(this.decimals)) : money);
  }

  /** An average for people to read: one decimal more than the prices have, or else four digits. */
  average(money: Amount): number {
    const value = Number(money);
    if (this.decimals >= MOST_DECIMALS) return trusted(value);
    const coarse = value < 10 ** (2 - this.decimals);
    return trusted(Number(coarse ? value.toPrecision(4) : value.toFixed(this.decimals + 1)));
  }

  /** A cost in full, for programs to read. */
  cost(money: Amount): Amount {
    return this.game.objective === "average" ? trusted(Number(money)) : this.sum(money);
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
