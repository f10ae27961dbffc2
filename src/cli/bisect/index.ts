// hilo bisect: git keeps the state and gives the verdict, and hilo picks the commits and confirms it.

import { turned } from "../../tools/model/labelled.js";
import { billFor, type Claim, judge, outlookOf } from "../confirm.js";
import { note, printLine } from "../terminal.js";
import { runTest, stopIfOutputClosed, type TestAnswer } from "../test-program.js";
import { Bisection } from "./bisection.js";
import { choose, type Terms } from "./choose.js";
import { Git } from "./git.js";
import { type Pricer, pricerOf } from "./price-command.js";
import { type PriceFileFlags, readPriceFile } from "./price-file.js";
import { WorkTree } from "./work-tree.js";

export interface BisectFlags extends Terms, PriceFileFlags {
  price?: string;
  replace?: string;
}

interface Step {
  hash: string;
  /** What is left to do, in words. */
  outlook: string;
  /** Where the test is only to confirm the verdict. */
  claim?: Claim;
}

interface Trial extends Step {
  /** As the test gave it. */
  answer: TestAnswer;
  paid: number;
}

/** With no `command`, it takes one step, and leaves the test to the user. */
export async function bisect(flags: BisectFlags, command: string[]): Promise<void> {
  await new CommitSearch(flags, command).conduct().catch(stopIfOutputClosed);
}

class CommitSearch {
  private readonly git = new Git();
  private readonly bisection = new Bisection(this.git);
  private readonly tree = new WorkTree(this.git);
  private readonly start = this.bisection.start();
  private readonly trials: Trial[] = [];
  private pricer!: Pricer;

  constructor(
    private readonly flags: BisectFlags,
    private readonly command: string[],
  ) {}

  async conduct(): Promise<void> {
    const { git, bisection, tree, flags, command, trials } = this;
    tree.checkPaths(command);
    this.pricer = await this.readPrices();
    for (let step = await this.nextStep(); step; step = await this.nextStep()) {
      const { hash, outlook, claim } = step;
      const { short, subject } = git.describe(hash);
      const price = (await this.pricer([hash]))(hash);
      const { failPrice = price } = flags;
      tree.present(hash);
      if (!claim) bisection.expect(hash);

      const prices = failPrice === price ? price : `${price} to pass, ${failPrice} to fail`;
      await printLine(
        command.length > 0 && !claim ? `${outlook}, spent ${totalOf(trials)}` : outlook,
      );
      await printLine(`Guess ${short} (price ${prices}): ${subject}`);
      if (command.length === 0) return this.handOver();

      const answer = await this.test(hash, short);
      if (claim) judge(claim, answer);
      else bisection.record(hash, subject, turned(flags, answer));
      const paid = { pass: price, fail: failPrice, skip: Math.min(price, failPrice) }[answer];
      trials.push({ ...step, answer, paid });
    }
    await this.conclude();
  }

  private async readPrices(): Promise<Pricer> {
    const { git, bisection, flags } = this;
    if (flags.prices === undefined) return pricerOf(flags.price ?? "1", git.top);
    const [atFirst, now] = [this.start, bisection.state()].map(
      (ends) => bisection.candidates(ends).hashes,
    );
    const priceOf = await readPriceFile(flags, now, atFirst);
    return async () => priceOf;
  }

  private async nextStep(): Promise<Step | undefined> {
    const { git, bisection } = this;
    const state = bisection.state();
    const base = bisection.openBase();
    if (base === state.bad) return this.confirm(base, state.good);
    if (base) return { hash: base, outlook: "git asks for a merge base first" };

    const graph = bisection.candidates(state);
    const { hashes, parents } = graph;
    const isOpen = (hash: string): boolean => hash !== state.bad && !state.skipped.has(hash);
    const priceOf = await this.pricer(hashes.filter(isOpen));
    const candidates = hashes.map((hash, index) => ({
      parents: parents[index],
      price: isOpen(hash) ? priceOf(hash) : undefined,
    }));
    const choice = await choose(candidates, this.flags);
    if (choice) {
      const outlook = `${hashes.length} commits left, about ${countOf(choice.tests)}`;
      return { hash: hashes[choice.index], outlook };
    }

    const cutOff = hashes.find((hash, at) => parents[at].length === 0 && git.isCutOff(hash));
    if (cutOff) {
      const cure = "run git fetch --unshallow, and run this again";
      throw new Error(
        `there is no verdict: this shallow clone lacks the parents of ${cutOff}; ${cure}`,
      );
    }
    return this.confirm(state.bad, bisection.boundary(graph));
  }

  /** The next test of the verdict that `bad` is bad, and that each of `good` is good. */
  private confirm(bad: string, good: string[]): Step | undefined {
    const { git, bisection, flags, trials } = this;
    if (this.command.length === 0) return undefined;
    const settled = trials.filter(({ answer, claim }) => claim || answer !== "skip");
    const isUntested = (hash: string): boolean => !settled.some((trial) => trial.hash === hash);
    const passed = trials.filter(({ answer }) => turned(flags, answer) === "pass");
    // A pass speaks for its own ancestors, so the newest go first. It says nothing of another branch.
    const hash = isUntested(bad)
      ? bad
      : git
          .newestOf([...good.filter(isUntested), ...passed.map(({ hash }) => hash)])
          .find(isUntested);
    if (!hash) return undefined;

    const suspects = bisection.paths.length > 0 ? "the ends, the paths" : "the ends";
    const claim = {
      name: git.describe(hash).short,
      answer: turned(flags, hash === bad ? "fail" : "pass"),
      source: "the bisection",
      cure: `Check the test, ${suspects} and any earlier answer in git bisect log; then start again, with git bisect reset and git bisect start`,
    };
    return { hash, outlook: outlookOf(claim), claim };
  }

  private test(hash: string, name: string): Promise<TestAnswer> {
    const { git, bisection, tree, command, flags } = this;
    const log = bisection.log();
    const check = (): void => {
      if (bisection.log() !== log) {
        const cure = "it must answer by its status alone, with 125 for a skip";
        throw new Error(`the test ran git bisect itself, as git bisect log shows; ${cure}`);
      }
      tree.checkHead(hash, this.start.bad);
    };
    return runTest({ command, mark: flags.replace, cwd: git.top, check }, hash, name);
  }

  private handOver(): Promise<void> {
    const [ifPass, ifFail] = (["pass", "fail"] as const).map((answer) =>
      this.bisection.termFor(turned(this.flags, answer)),
    );
    const answers = `git bisect ${ifPass} if it passes, ${ifFail} if it fails, or skip`;
    return printLine(`Test it, and answer with ${answers}. Then run hilo bisect again.`);
  }

  private async conclude(): Promise<void> {
    const { bisection, trials } = this;
    // git's own checkout would overwrite an ignored file.
    const target = bisection.resetTarget();
    if (target) this.tree.checkOut(target);
    const { text, status } = bisection.verdict();
    process.exitCode = status;
    if (text) for (const line of text.trimEnd().split("\n")) await printLine(line);
    if (this.flags.findFix && status === 0) await printLine("That is the first commit to pass.");
    if (status === 2 && bisection.paths.length > 0) {
      note(
        "the verdict is not confirmed: beside a skip, a commit outside the paths may be the one",
      );
    }
    if (trials.length === 0) return;

    const searching = trials.filter(({ claim }) => !claim);
    const confirming = trials.filter(({ claim }) => claim);
    const skips = searching.filter(({ answer }) => answer === "skip");
    const wasted = skips.length > 0 ? `, of which ${totalOf(skips)} on skips` : "";
    const done = `Done in ${countOf(searching.length)}. Spent ${totalOf(searching)}${wasted}.`;
    await printLine(confirming.length > 0 ? done + billFor(totalOf(confirming)) : done);
  }
}

function totalOf(trials: Trial[]): number {
  const total = trials.reduce((sum, { paid }) => sum + paid, 0);
  return Number(total.toPrecision(15)); // without the digits that floats make up
}

const countOf = (tests: number): string => (tests === 1 ? "1 test" : `${tests} tests`);
