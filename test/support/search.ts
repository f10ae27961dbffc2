// Seeded games, and the recurrences over any set of guesses, as plainly as they can be written.

import fc from "fast-check";
import { search } from "../../src/index.js";
import { numbers } from "./oracle.js";

const TERMS = { rules: "threshold", objective: "worst" };

export const range = (from, to, more = {}) => ({ from, to, ...TERMS, ...more });
export const list = (prices, more = {}) => ({ from: 1, prices, ...TERMS, ...more });

const rows = fc.array(fc.tuple(fc.nat(40), fc.nat(40), fc.nat(3)), { minLength: 1, maxLength: 12 });

/** Ranges, and lists with one price or two, and for the average, with weights or without. */
export const games = (more) =>
  fc.oneof(
    fc
      .tuple(fc.oneof(fc.nat(30), fc.nat(400)), fc.nat(12))
      .map(([from, size]) => range(from, from + size, more)),
    fc.tuple(rows, fc.boolean(), fc.boolean()).map(([cells, twoPrices, weighted]) => {
      const [lower, higher, weights] = [0, 1, 2].map((column) => cells.map((row) => row[column]));
      const byGuess = more.rules === "guess";
      const both = byGuess ? { lower, higher } : { fail: lower, pass: higher };
      if (!byGuess) weights.push(1);
      const likely = weighted && more.objective === "average" && weights.some(Boolean);
      return list(twoPrices ? both : lower, { ...more, ...(likely && { weights }) });
    }),
  );

export function secretsOf({ from, to, prices, rules }) {
  const last = prices ? from + (prices.pass ?? prices.lower ?? prices).length - 1 : to;
  return numbers(from, rules === "guess" ? last : last + 1);
}

export function priceIn({ from, prices }, guess, answer) {
  if (answer === "right") return 0;
  if (!prices || Array.isArray(prices)) return prices?.[guess - from] ?? guess;
  if (answer !== "skip") return prices[answer][guess - from];
  return Math.min(prices.pass[guess - from], prices.fail[guess - from]);
}

export const weightIn = ({ from, weights }, secret) => weights?.[secret - from] ?? 1;

/** The least cost of the secrets `first..last` under the threshold rules, without some guesses. */
export function leastCost(game, first, last, skipped, firstGuess = undefined) {
  const unlikely = numbers(first, last).every((secret) => weightIn(game, secret) === 0);
  const weigh = (a, b) => numbers(a, b).reduce((w, s) => w + (unlikely ? 1 : weightIn(game, s)), 0);
  const memo = new Map();
  const via = (a, b, k) => {
    const [fail, pass] = [priceIn(game, k, "fail"), priceIn(game, k, "pass")];
    return game.objective === "worst"
      ? Math.max(fail + best(a, k), pass + best(k + 1, b))
      : fail * weigh(a, k) + best(a, k) + pass * weigh(k + 1, b) + best(k + 1, b);
  };
  const best = (a, b) => {
    if (!memo.has(`${a} ${b}`)) {
      const guesses = numbers(a, b - 1).filter((k) => !skipped.includes(k));
      memo.set(`${a} ${b}`, guesses.length ? Math.min(...guesses.map((k) => via(a, b, k))) : 0);
    }
    return memo.get(`${a} ${b}`);
  };
  const total = firstGuess === undefined ? best(first, last) : via(first, last, firstGuess);
  return game.objective === "worst" ? total : total / weigh(first, last);
}

export function truthfully({ rules }, guess, secret) {
  if (rules === "threshold") return secret <= guess ? "fail" : "pass";
  if (secret === guess) return "right";
  return secret < guess ? "lower" : "higher";
}

/** Every step of a truthful search, in which the guesses that `isBroken` picks are skipped. */
export async function stepsOf(game, secret, isBroken = () => false, options = {}) {
  const steps = [await search(game, options)];
  for (let at = steps[0]; at.guess !== null; at = steps.at(-1)) {
    steps.push(await at.after(isBroken(at.guess) ? "skip" : truthfully(game, at.guess, secret)));
  }
  return steps;
}
