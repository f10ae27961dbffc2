// Simple rules for the next commit to test, and what each secret pays under one.

import { faultsOf, type History } from "./git.js";

export interface Tariff {
  /** By the commit's number. */
  prices: number[];
  failPrice?: number;
}

/** How good a test seems, if this share of the candidates would fail it. The best is taken. */
export type Rule = (share: number, passPrice: number, failPrice: number) => number;

export const CACHED = 1;

export const halving: Rule = (share) => Math.min(share, 1 - share);

export const cachedFirst: Rule = (share, pass, fail) =>
  halving(share, pass, fail) + (pass === CACHED ? 1 : 0);

/** The information that the answer gives, for its expected price. */
export const mostBits: Rule = (share, pass, fail) =>
  -(share * Math.log2(share) + (1 - share) * Math.log2(1 - share)) /
  (share * fail + (1 - share) * pass);

/** By the secret's number. Commit 0 is known to be good, and the last to be bad. */
export function paymentsUnder(
  rule: Rule,
  history: History,
  { prices, failPrice }: Tariff,
): number[] {
  const fails = history.map((_, secret) => faultsOf(history, secret));
  const payments: number[] = [];
  const search = (candidates: number[], paid: number): void => {
    if (candidates.length === 1) {
      payments[candidates[0]] = paid;
      return;
    }
    const scores = candidates.slice(0, -1).map((commit) => {
      const share = candidates.filter((secret) => fails[secret][commit]).length / candidates.length;
      return rule(share, prices[commit], failPrice ?? prices[commit]);
    });
    const commit = candidates[scores.indexOf(Math.max(...scores))];
    const failing = candidates.filter((secret) => fails[secret][commit]);
    const passing = candidates.filter((secret) => !fails[secret][commit]);
    search(failing, paid + (failPrice ?? prices[commit]));
    search(passing, paid + prices[commit]);
  };
  search([...history.keys()].slice(1), 0);
  return payments;
}
