// Part of the relaxation, and no more trusted than the rest of it: finds the two useful lengths of
// one rung between which the higher answer starts to cost more than the lower one.
//
// The lower answer is taken as a line that falls by `tilt` for each number of length. So this is
// `largest`, with that much added to the price of each number. The length is found again in every
// pass, and moves less each time. So its head is kept in BigInt, and a window is chosen in floats:
//
//   length   1 0 1 1 0 … 1 0 | 0 1 1 0 … 0 1 | …        | 1 1 1 1
//            head              window          not yet    the lightest choice
//
// A useful length on level e sets some bits c, each at the u of its time, and then its lowest u + 2.
// In `weight`, the -1 of each bit then cancels, and with x = paysLast the higher answer costs
//
//   (e + x + 1)·top  +  e + 3 - (e + x)·2^e  +  the sum of 2^c·(c - u)  -  2^(u + 2)

import { twoTo } from "../numbers.js";
import { power } from "./trees.js";

/** A sum of this many bits, each times a level and the tilt, is exact in a float. */
const WINDOW_BITS = 42;
/** Once so many bits of the window stand still, so many of them join the head. */
const STILL_BITS = 28;
const JOINING_BITS = 21;

/** A choice of bits. Its lengths and weights count from those of the head. */
interface Choice {
  /** The next bit to choose, and `largest`'s u there. */
  readonly bit: number;
  readonly u: number;
  readonly length: number;
  readonly weight: number;
  /** The first useful length that the money did not buy. */
  readonly nextLength: number;
  readonly nextWeight: number;
}

const NO_HEAD: Choice = {
  bit: 0,
  u: 0,
  length: 0,
  weight: 0,
  nextLength: 0,
  nextWeight: -Infinity,
};

export class Crossing {
  readonly tilt: number;
  /** How much the higher answer rises with the top. */
  slope = 0n;

  // From the last `find`
  /** Whether it chose every bit. */
  exact = false;
  /** How far the shorter length is from the one that it was given. */
  moved = 0;
  /** The lower answer at the shorter length, less the higher answer at the longer one. */
  excess = 0;

  readonly #paysLast: number;
  readonly #mostLevel: number;
  #headLength = 0n;
  #headWeight = 0n;
  #head = NO_HEAD;
  #chosen = NO_HEAD;

  /** A cost is about `guesses` times the top, and rises by 1 / ln 2 more than that. */
  constructor(guesses: number, paysLast: number) {
    this.tilt = Math.round(guesses + Math.LOG2E + 1);
    this.#paysLast = paysLast;
    this.#mostLevel = Math.floor(guesses) + 2 - paysLast;
  }

  /** At `length`, the lower answer costs `lower`. */
  find(top: bigint, length: bigint, lower: bigint): void {
    const { tilt } = this;
    for (let fresh = false; ; fresh = true) {
      const offset = Number(length - this.#headLength);
      const money = Number(lower - this.slope * top - this.#headWeight) + tilt * offset;
      if (!fresh && !this.#headFits(money)) {
        this.#restart(Number(top), Number(lower) + tilt * Number(length));
        continue;
      }
      const chosen = choose(this.#head, WINDOW_BITS, tilt, money);
      this.#chosen = chosen;
      this.exact = chosen.bit < chosen.u + 2;
      const shorter = lengthOf(chosen);
      this.moved = shorter - offset;
      this.excess = this.exact ? money - tilt * shorter - chosen.nextWeight : -Infinity;
      if (this.exact || Math.abs(this.moved) >= twoTo(this.#head.bit) / twoTo(STILL_BITS)) return;
      this.#join(choose(this.#head, JOINING_BITS, tilt, money));
    }
  }

  shorter(): bigint {
    return this.#headLength + BigInt(lengthOf(this.#chosen));
  }

  longer(): bigint {
    return this.#headLength + BigInt(this.#chosen.nextLength);
  }

  higherAtLonger(top: bigint): bigint {
    return this.slope * top + this.#headWeight + BigInt(this.#chosen.nextWeight);
  }

  /** Whether the money buys the first useful length with this head, and none with a later one. */
  #headFits(money: number): boolean {
    const { u, nextLength, nextWeight } = this.#head;
    const lowest = twoTo(u + 2); // these bits add so much to the length, and take it off the weight
    return money >= this.tilt * lowest - lowest && money < nextWeight + this.tilt * nextLength;
  }

  /** Forgets the head, and takes the highest level that the money reaches. */
  #restart(top: number, money: number): void {
    const paysLast = this.#paysLast;
    const higherOn = (level: number): number => top + (level + paysLast) * (top - twoTo(level));
    let level = this.#mostLevel;
    while (level > 8 && higherOn(level) + this.tilt * twoTo(level) > money) level--;

    this.slope = BigInt(level + paysLast + 1);
    this.#headLength = power(level) - 1n;
    this.#headWeight = BigInt(level + 3) - BigInt(level + paysLast) * power(level);
    const nextLength = twoTo(level);
    const nextWeight = higherOn(level + 1) - higherOn(level);
    this.#head = { bit: level - 1, u: 1 - paysLast, length: 0, weight: 0, nextLength, nextWeight };
  }

  #join({ bit, u, length, weight, nextLength, nextWeight }: Choice): void {
    this.#headLength += BigInt(length);
    this.#headWeight += BigInt(weight);
    nextLength -= length;
    nextWeight -= weight;
    this.#head = { bit, u, length: 0, weight: 0, nextLength, nextWeight };
  }
}

/** Goes down so many bits, and sets each that leaves enough for the lightest choice below it. */
function choose(head: Choice, bits: number, tilt: number, money: number): Choice {
  let { bit, u, length, weight, nextLength, nextWeight } = head;
  for (const end = bit - bits; bit > end && bit >= u + 2; bit--) {
    const withBit = weight + twoTo(bit) * (bit - u);
    const usefulLength = length + twoTo(bit) + twoTo(Math.min(bit, u + 3));
    const usefulWeight = withBit - twoTo(u + 3);
    if (usefulWeight + tilt * usefulLength <= money) {
      length += twoTo(bit);
      weight = withBit;
      u++;
    } else {
      nextLength = usefulLength;
      nextWeight = usefulWeight;
    }
  }
  return { bit, u, length, weight, nextLength, nextWeight };
}

/** Once every bit is chosen, the lightest choice counts too. */
function lengthOf({ bit, u, length }: Choice): number {
  return bit < u + 2 ? length + twoTo(bit + 1) : length;
}
