// Chooses the commit to test. The candidates are a graph and the solver takes a line, so this finds
// the path with the most cheap commits, and lets each commit on it stand for those that it brings in.
//
//   good ── a ── b ── e ── f ── bad         the line       a  b  e  f  bad
//            \       /                      its weights    1  1  3  1   1
//             c ─── d
//
// The bad commit is never tested: it is the secret where none of the others fails.

import { type Objective, type Search, search } from "../../index.js";

/** A longer line is thinned, since the best average takes a table of n² size. */
const LONGEST_LINE = 3000;

/** The count of tests is only an estimate, so a short line and a few secrets will do for it. */
const ROUGH_LINE = 200;
const SAMPLES = 5;

/** A free commit counts for much on a path, but not for infinitely much. */
const LEAST_PRICE = 1e-6;

export interface Candidate {
  /** Where its parents stand in the list, if they are candidates. All stand before it. */
  parents: number[];
  /** None where it cannot be tested: it was skipped, or it is the bad commit, which stands last. */
  price?: number;
}

export interface Terms {
  objective: Objective;
  failPrice?: number;
  /** The later commits pass, so a test's fail is the game's pass. */
  findFix?: boolean;
}

export interface Choice {
  /** Where the commit stands in the list. */
  index: number;
  /** About how many tests are still to come, this one among them. */
  tests: number;
}

/** A commit on the line. Its weight counts the candidates that it has and the stop before has not. */
interface Stop {
  index: number;
  price?: number;
  weight: number;
}

/** There is no choice once nothing is left to test. */
export async function choose(candidates: Candidate[], terms: Terms): Promise<Choice | undefined> {
  const whole = weigh(candidates, cheapestPath(candidates));
  if (!whole.some(isOpen)) return undefined;
  // The worst case takes no weights. Blind to what a merge brings in, it would pay more even at worst.
  const objective = whole.length < candidates.length ? "average" : terms.objective;
  const line = thin(whole, LONGEST_LINE);
  const { guess } = await searchOf(line, { ...terms, objective });
  const tests = await countTests(thin(whole, ROUGH_LINE), { ...terms, objective });
  return { index: line[guess as number].index, tests };
}

const isOpen = ({ price }: Stop): boolean => price !== undefined;

/**
 * The path to the bad commit with the largest sum of 1 / price, oldest first. A skipped commit adds
 * nothing, so if any path has a commit to test, this one has.
 */
function cheapestPath(candidates: Candidate[]): number[] {
  const sums: number[] = [];
  const bestOf = (parents: number[]): number | undefined =>
    parents.toSorted((a, b) => sums[b] - sums[a])[0];
  for (const { parents, price = Infinity } of candidates) {
    const parent = bestOf(parents);
    sums.push((parent === undefined ? 0 : sums[parent]) + 1 / Math.max(price, LEAST_PRICE));
  }
  const path: number[] = [];
  let index: number | undefined = candidates.length - 1;
  for (; index !== undefined; index = bestOf(candidates[index].parents)) path.push(index);
  return path.reverse();
}

function weigh(candidates: Candidate[], path: number[]): Stop[] {
  const counted = new Set<number>();
  return path.map((index) => {
    const added = [index];
    for (const commit of added) {
      counted.add(commit);
      for (const parent of candidates[commit].parents) {
        if (!counted.has(parent)) added.push(parent);
        counted.add(parent);
      }
    }
    return { index, price: candidates[index].price, weight: added.length };
  });
}

/** Keeps the cheapest commit of each stretch, and a skipped one, so that the search shuns those. */
function thin(line: Stop[], most: number): Stop[] {
  if (line.length <= most) return line;
  const length = Math.ceil((2 * line.length) / most);
  const kept = new Set<Stop | undefined>([line.at(-1)]);
  for (let start = 0; start < line.length; start += length) {
    const stretch = line.slice(start, start + length);
    kept.add(stretch.filter(isOpen).sort((a, b) => Number(a.price) - Number(b.price))[0]);
    kept.add(stretch.find((stop) => !isOpen(stop)));
  }
  const thinned: Stop[] = [];
  let weight = 0;
  for (const stop of line) {
    weight += stop.weight;
    if (!kept.has(stop)) continue;
    thinned.push({ ...stop, weight });
    weight = 0;
  }
  return thinned;
}

/** Guess k is `line[k]`. */
function searchOf(line: Stop[], { objective, failPrice, findFix }: Terms): Promise<Search> {
  const guesses = line.slice(0, -1);
  const pass = guesses.map(({ price = 0 }) => price);
  const fail = pass.map((price) => failPrice ?? price);
  const both = findFix ? { pass: fail, fail: pass } : { pass, fail };
  const prices = failPrice === undefined ? pass : both;
  const weights = objective === "average" ? line.map(({ weight }) => weight) : undefined;
  const trials = guesses.flatMap((stop, guess) =>
    isOpen(stop) ? [] : { guess, answer: "skip" as const },
  );
  return search({ from: 0, prices, weights, objective, rules: "threshold" }, { trials });
}

/** Plays a few secrets, spread evenly. What the last stop stands for is then taken to be halved. */
async function countTests(line: Stop[], terms: Terms): Promise<number> {
  const secrets = line.flatMap(({ weight }, stop) => new Array<number>(weight).fill(stop));
  const start = await searchOf(line, terms);
  let tests = 0;
  for (let sample = 0.5; sample < SAMPLES; sample++) {
    const secret = secrets[Math.floor((sample / SAMPLES) * secrets.length)];
    let at = start;
    while (at.guess !== null) at = await at.after(secret <= at.guess ? "fail" : "pass");
    tests += at.trials.length - start.trials.length + Math.log2(line[secret].weight);
  }
  return Math.round(tests / SAMPLES);
}
