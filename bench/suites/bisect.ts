// What a search pays beside git bisect, where some commits do not build. It counts prices, not time.

import { search } from "hilo-solver";
import { seededRandom } from "../../src/tools/race/shapes.js";
import { History } from "../git.js";
import type { ResultTable, Row } from "../report.js";

const HISTORIES = 100;

const PRICES: Record<string, (k: number) => number> = {
  "equal prices": () => 1,
  "every tenth 1, others 30": (k) => (k % 10 === 0 ? 1 : 30),
};

interface Case {
  secret: number;
  broken: Set<number>;
}

export async function* bisect(sizes = [1000]): AsyncIterable<ResultTable> {
  for (const size of sizes) {
    if (size < 100 || size > 1e4) throw new RangeError("it takes 100 to 10,000 commits");
    const history = new History(size);
    try {
      const rows: Row[] = [];
      for (const [family, cases] of Object.entries(familiesOf(size))) {
        rows.push({ "commits that do not build": family, ...(await rowOf(history, size, cases)) });
      }
      yield { title: `The share of git's payment, on ${size} commits (${history.version})`, rows };
    } finally {
      history.remove();
    }
  }
}

/** The secret and the commit before it build. Else both sides must try all of their stretch. */
function familiesOf(size: number): Record<string, Case[]> {
  const random = seededRandom(375);
  const between = (least: number, most: number): number =>
    least + Math.floor(random() * (most - least + 1));
  const stretch = (length: number, first = between(1, size - length)): number[] =>
    Array.from({ length }, (_, index) => first + index);
  const scattered = (share: number): number[] => stretch(size - 1).filter(() => random() < share);
  const draw = (brokenFor: (secret: number) => number[], least = 1): Case[] => {
    const cases: Case[] = [];
    while (cases.length < HISTORIES) {
      const secret = between(least, size);
      const broken = new Set(brokenFor(secret));
      if (!broken.has(secret) && !broken.has(secret - 1)) cases.push({ secret, broken });
    }
    return cases;
  };
  const [long, short] = [Math.round(size / 5), Math.round(size / 20)];
  return {
    none: draw(() => []),
    "5% scattered": draw(() => scattered(0.05)),
    "25% scattered": draw(() => scattered(0.25)),
    [`one stretch of ${long} to ${long * 2}`]: draw(() => stretch(between(long, long * 2))),
    [`five of ${short}`]: draw(() => [1, 2, 3, 4, 5].flatMap(() => stretch(short))),
    [`${long}, just before the secret`]: draw((k) => stretch(long, k - 1 - long), long + 2),
  };
}

async function rowOf(history: History, size: number, cases: Case[]): Promise<Row> {
  const byGit = cases.map(({ secret, broken }) => history.bisect(secret, broken));
  const row: Row = {};
  let most = 0;
  for (const [name, priceOf] of Object.entries(PRICES)) {
    const paid = (searches: number[][]): number =>
      searches.flat().reduce((sum, k) => sum + priceOf(k), 0);
    // As for git, the last commit is known to be bad.
    const prices = Array.from({ length: size - 1 }, (_, index) => priceOf(index + 1));
    const byHilo = await Promise.all(cases.map((each) => guessesOf(prices, each)));
    row[name] = (paid(byHilo) / paid(byGit)).toFixed(2);
    most = Math.max(most, ...byHilo.map(({ length }) => length));
  }
  const mostByGit = Math.max(...byGit.map(({ length }) => length));
  return { ...row, "most tests: hilo": most, git: mostByGit };
}

async function guessesOf(prices: number[], { secret, broken }: Case): Promise<number[]> {
  let at = await search({ prices, rules: "threshold" });
  while (at.guess !== null) {
    const answer = secret <= at.guess ? "fail" : "pass";
    at = await at.after(broken.has(at.guess) ? "skip" : answer);
  }
  if (at.first !== secret || at.last !== secret) throw new Error(`hilo missed ${secret}`);
  return at.trials.map(({ guess }) => guess);
}
