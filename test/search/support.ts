// Seeded games, and the recurrences over any set of guesses, as plainly as they can be written.

import fc from "fast-check";
import { Position, truthfulAnswer } from "../../src/search/position.js";

export const range = (from, to, more = {}) => ({
  from: BigInt(from),
  to: BigInt(to),
  rules: "threshold",
  objective: "worst",
  ...more,
});

export const list = (prices, more = {}) => range(1, prices.length, { prices, ...more });

const rows = fc.array(fc.tuple(fc.nat(40), fc.nat(3)), { minLength: 1, maxLength: 12 });

export const games = (more) =>
  fc.oneof(
    fc
      .tuple(fc.oneof(fc.nat(30), fc.nat(400)), fc.nat(12))
      .map(([from, size]) => range(from, from + size, more)),
    fc.tuple(rows, fc.boolean()).map(([pairs, weighted]) => {
      const [prices, weights] = [0, 1].map((column) => pairs.map((pair) => pair[column]));
      return list(prices, { ...more, ...(weighted && weights.some(Boolean) && { weights }) });
    }),
  );

export function secretsOf({ from, to, rules }) {
  const count = Number(to - from) + (rules === "guess" ? 1 : 2);
  return Array.from({ length: count }, (_, index) => from + BigInt(index));
}

export const priceIn = (game, guess) => game.prices?.[Number(guess) - 1] ?? Number(guess);

export function weightIn({ weights }, secret) {
  if (!weights) return 1;
  return weights[Number(secret) - 1] ?? weights.reduce((a, b) => a + b) / weights.length;
}

/** The least cost of the secrets `first..last` under the threshold rules, without some guesses. */
export function leastCost(game, first, last, skipped, firstGuess = undefined) {
  const secrets = (a, b) => secretsOf({ from: a, to: b, rules: "guess" });
  const unlikely = secrets(first, last).every((secret) => weightIn(game, secret) === 0);
  const weigh = (a, b) => secrets(a, b).reduce((w, s) => w + (unlikely ? 1 : weightIn(game, s)), 0);
  const memo = new Map();
  const via = (a, b, k) =>
    game.objective === "worst"
      ? priceIn(game, k) + Math.max(best(a, k), best(k + 1n, b))
      : priceIn(game, k) * weigh(a, b) + best(a, k) + best(k + 1n, b);
  const best = (a, b) => {
    if (!memo.has(`${a} ${b}`)) {
      const guesses = secrets(a, b).filter((k) => k < b && !skipped.includes(k));
      memo.set(`${a} ${b}`, guesses.length ? Math.min(...guesses.map((k) => via(a, b, k))) : 0);
    }
    return memo.get(`${a} ${b}`);
  };
  const total = firstGuess === undefined ? best(first, last) : via(first, last, firstGuess);
  return game.objective === "worst" ? total : total / weigh(first, last);
}

/** Every position of a truthful search, in which the guesses that `isBroken` picks are skipped. */
export async function search(game, secret, isBroken = () => false, options = {}) {
  const positions = [await Position.start(game, options)];
  for (let at = positions[0]; at.next; at = positions.at(-1)) {
    const { guess } = at.next;
    const answer = isBroken(guess) ? "skip" : truthfulAnswer(game, guess, secret);
    positions.push(await at.after(guess, answer));
  }
  return positions;
}
