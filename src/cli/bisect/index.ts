// hilo bisect: git keeps the state and gives the verdict, and hilo picks the commits.

import { isBrokenPipe, note, printLine } from "../terminal.js";
import { doubtSkips, runTest, type TestAnswer } from "../test-program.js";
import { choose, type Terms } from "./choose.js";
import { Bisection, type Report } from "./git.js";
import { type Pricer, priceCommand } from "./price-command.js";
import { type PriceFileFlags, readPriceFile } from "./price-file.js";

export interface BisectFlags extends Terms, PriceFileFlags {
  price?: string;
}

interface Step {
  hash: string;
  price: number;
  /** What is left to do, in words. */
  outlook: string;
}

interface Trial {
  answer: TestAnswer;
  paid: number;
}

/** With no `command`, it takes one step, and leaves the test to the user. */
export async function bisect(flags: BisectFlags, command: string[]): Promise<void> {
  await conduct(flags, command).catch((error) => {
    throw isBrokenPipe(error) ? new Error("standard output is closed, so the search stops") : error;
  });
}

async function conduct(flags: BisectFlags, command: string[]): Promise<void> {
  const git = new Bisection();
  const pricer = await pricerFor(git, flags);
  const trials: Trial[] = [];
  let report: Report | undefined = git.hasCheckedBases() ? undefined : git.next();

  while (!report?.status) {
    const step = await (git.hasCheckedBases() ? pick(git, pricer, flags) : mergeBase(git, pricer));
    if (!step) break;
    const { hash, price, outlook } = step;
    const { short, subject } = git.describe(hash);
    git.checkOut(hash);
    const { failPrice = price } = flags;
    const prices = failPrice === price ? price : `${price} to pass, ${failPrice} to fail`;
    await printLine(command.length > 0 ? `${outlook}, spent ${totalOf(trials)}` : outlook);
    await printLine(`Guess ${short} (price ${prices}): ${subject}`);
    if (command.length === 0) {
      return printLine(`Test it, answer with ${git.answers()}, and run hilo bisect again.`);
    }
    const answer = await runTest({ command, mark: "{}", cwd: git.top }, hash, short);
    const paid = { pass: price, fail: failPrice, skip: Math.min(price, failPrice) }[answer];
    trials.push({ answer, paid });
    report = git.answer(hash, answer);
    doubtSkips(trials.map((trial) => trial.answer));
  }
  await conclude(report ?? git.next(), trials);
  doubtTest(git, trials);
}

async function pricerFor(git: Bisection, flags: BisectFlags): Promise<Pricer> {
  const state = git.state(); // first, so that a missing end is named before anything else
  if (flags.price !== undefined) return priceCommand(flags.price, git.top);
  if (flags.prices === undefined) return async () => () => 1;
  const [atFirst, now] = [git.start(), state].map((ends) => git.candidates(ends).hashes);
  const priceOf = await readPriceFile(flags, now, atFirst);
  return async () => priceOf;
}

async function pick(git: Bisection, pricer: Pricer, terms: Terms): Promise<Step | undefined> {
  const state = git.state();
  const { hashes, parents } = git.candidates(state);
  const isOpen = (hash: string): boolean => hash !== state.bad && !state.skipped.has(hash);
  const priceOf = await pricer(hashes.filter(isOpen));
  const candidates = hashes.map((hash, index) => ({
    parents: parents[index],
    price: isOpen(hash) ? priceOf(hash) : undefined,
  }));
  const choice = await choose(candidates, terms);
  if (!choice) return undefined;
  const hash = hashes[choice.index];
  const outlook = `${hashes.length} commits left, about ${countOf(choice.tests)}`;
  return { hash, price: priceOf(hash), outlook };
}

/** Where a good commit is no ancestor of the bad one, git must learn that their common past is good. */
async function mergeBase(git: Bisection, pricer: Pricer): Promise<Step> {
  const hash = git.expected();
  const priceOf = await pricer([hash]);
  return { hash, price: priceOf(hash), outlook: "git asks for a merge base first" };
}

async function conclude({ text, status }: Report, trials: Trial[]): Promise<void> {
  process.exitCode = status;
  if (text) for (const line of text.trimEnd().split("\n")) await printLine(line);
  if (trials.length === 0) return;
  const skips = trials.filter(({ answer }) => answer === "skip");
  const wasted = skips.length > 0 ? `, of which ${totalOf(skips)} on skips` : "";
  await printLine(`Done in ${countOf(trials.length)}. Spent ${totalOf(trials)}${wasted}.`);
}

/** A test that is broken gives every commit one answer, and git then blames an end. */
function doubtTest(git: Bisection, trials: Trial[]): void {
  const gave = (wanted: TestAnswer): boolean => trials.some(({ answer }) => answer === wanted);
  const { good, bad } = git.state();
  const cure = "if the test itself is at fault, mend it and start the bisection again";
  if (gave("fail") && good.length === 1) note(`no commit passed; ${cure}`);
  if (gave("pass") && bad === git.start().bad) {
    note(`no commit failed, and hilo did not test the one that you called bad; ${cure}`);
  }
}

function totalOf(trials: Trial[]): number {
  const total = trials.reduce((sum, { paid }) => sum + paid, 0);
  return Number(total.toPrecision(15)); // without the digits that floats make up
}

const countOf = (tests: number): string => (tests === 1 ? "1 test" : `${tests} tests`);
