// A search as play and run both conduct it: where it stands, its log, and what it prints. The answers
// that come in here are those that a test gives, whatever the direction.

import type { Answer, Search, Trial } from "../index.js";
import { type Amount, type Refusal, totalPaid } from "../tools/internal.js";
import { endsOf, guessIn, searchGame } from "../tools/model/game.js";
import { givenEndsOf, listGame, rangeGame, turned } from "../tools/model/labelled.js";
import { Words } from "../tools/words/words.js";
import { billFor, type Claim, judge, outlookOf } from "./confirm.js";
import { type GameFlags, type Loaded, optionsOf } from "./flags.js";
import type { Log } from "./log/index.js";
import { note, print, printable, printLine, withProgress } from "./terminal.js";

export interface SearchFlags extends GameFlags {
  log?: string;
}

/** A program's run trusts only its own answers. A person is asked again only for those in doubt. */
type Tester = "program" | "person";

export class GuidedSearch {
  readonly words: Words;
  at!: Search<Amount>;

  /** For undo. It does not reach back past the answers from the log. */
  private readonly earlier: Search<Amount>[] = [];

  /** The guesses whose answers a verdict may not rest on, until they are given again. */
  private readonly hearsay = new Set<bigint>();

  /** The answers that confirm the verdict. They tell the search nothing, and so are not logged. */
  private readonly confirming: Trial<bigint>[] = [];

  private constructor(
    readonly loaded: Loaded,
    readonly flags: SearchFlags,
    private readonly log: Log | undefined,
  ) {
    this.words = new Words(loaded);
  }

  /** Starts a search, or resumes it from its log. */
  static async open(
    loaded: Loaded,
    flags: SearchFlags,
    tester: Tester = "person",
  ): Promise<GuidedSearch> {
    const path = flags.log;
    // Imported only when needed, since node:crypto is slow to load.
    const log =
      path === undefined ? undefined : new (await import("./log/index.js")).Log(path, loaded);
    const search = new GuidedSearch(loaded, flags, log);
    search.at = await (log?.entries.length ? search.resume(log) : search.searchFrom([]));
    for (const { guess, isInDoubt } of log?.entries ?? []) {
      if (tester === "program" || isInDoubt) search.hearsay.add(guess);
    }
    if (tester === "program" && loaded.lastFails) search.hearsay.add(endsOf(loaded.game).to + 1n);
    return search;
  }

  /** The strategy's next guess, then each that confirms the verdict, and then null. */
  get guess(): Amount | null {
    return this.at.guess ?? this.claim()?.guess ?? null;
  }

  async answer(guess: Amount, answer: Answer): Promise<void> {
    const { at } = this;
    const claim = this.claim();
    if (claim) {
      judge(claim, answer);
      this.confirming.push({ guess: claim.guess, answer: turned(this.loaded, answer) });
      return;
    }
    this.hearsay.delete(BigInt(guess));
    this.log?.record(guess, answer); // first, as the next step may take long to solve
    this.at = await withProgress((onProgress) =>
      at.after(turned(this.loaded, answer), { onProgress }),
    );
    this.earlier.push(at);
  }

  /** Returns whether there was an answer to take back. */
  async undo(): Promise<boolean> {
    if (this.confirming.pop()) return true;
    const { trials } = this.at;
    if (trials.length === 0) return false;
    this.log?.recordUndo();
    this.at = this.earlier.pop() ?? (await this.searchFrom(trials.slice(0, -1)));
    return true;
  }

  /** Prints where the search stands, and the guess, with `ending` after it. */
  async announce(guess: Amount, ending: string): Promise<void> {
    const { at, words } = this;
    const claim = this.claim();
    await printLine(claim ? outlookOf(claim) : `${words.span(at)}: ${words.outlook(at)}`);
    const caveat = !claim && words.caveat(at);
    if (caveat) await printLine(caveat);
    const price = (claim ? this.wordsOfAll() : words).price(guess);
    await print(`Guess ${printable(words.name(guess))} (price ${price})${ending}`);
  }

  conclude(): Promise<void> {
    const { at, words, confirming } = this;
    const done = `Done: ${words.verdict(at, process.stdout.isTTY)}. ${words.bill(at)}`;
    if (confirming.length === 0) return printLine(done);
    const all = this.wordsOfAll();
    return printLine(done + billFor(all.sum(totalPaid(all.game, confirming))));
  }

  /** For however a sitting ends: the log may have been deleted since its last answer. */
  close(): void {
    try {
      this.log?.file.restore();
    } catch (error) {
      note((error as Error).message); // thrown, it would hide the error or signal that ends the sitting
      process.exitCode = 1;
    }
  }

  /** What the verdict still takes on trust, once the strategy has no more guesses. */
  private claim(): (Claim & { guess: bigint }) | undefined {
    const { at, loaded, flags } = this;
    // The guess rules end on "right", which speaks of its own row alone.
    if (at.guess !== null || loaded.game.rules === "guess") return undefined;
    const [blamed, before] = [BigInt(at.last), BigInt(at.first) - 1n];
    const guess = [blamed, before].find(
      (one) => this.hearsay.has(one) && !this.confirming.some((trial) => trial.guess === one),
    );
    if (guess === undefined) return undefined;
    const answer = turned(loaded, guess === blamed ? "fail" : "pass");
    const [source, cure] =
      guess > endsOf(loaded.game).to
        ? ["--last-fails", "Check that the test can fail, or start again without --last-fails"]
        : ["the log", `If the test or the list has changed, delete ${flags.log} and start again`];
    return { guess, answer, name: this.words.name(guess), source, cure };
  }

  /** The words of a game that also has a price for a last guess that is known to fail. */
  private wordsOfAll(): Words {
    const { loaded, flags } = this;
    if (!loaded.lastFails) return this.words;
    const terms = { rules: "threshold", objective: "worst", failPrice: flags.failPrice } as const;
    return new Words(
      loaded.file ? listGame(loaded.file, terms) : rangeGame(givenEndsOf(loaded), terms),
    );
  }

  private async resume(log: Log): Promise<Search<Amount>> {
    const { game } = this.loaded;
    const { entries, news } = log;
    const trials = entries.map(({ guess, answer, line }) => {
      if (guess > endsOf(game).to) {
        throw log.refusal(`guess ${guess} has been tried, so leave out --last-fails`, line);
      }
      return { guess: guessIn(game, guess), answer: turned(this.loaded, answer) };
    });
    const at = await this.searchFrom(trials).catch((error: Refusal) => {
      if (error.index === undefined) throw error;
      const { guess, answer, line } = entries[error.index];
      throw log.refusal(`"${guess} ${answer}" leaves no candidate, given the lines above`, line);
    });
    const count = `${entries.length} ${entries.length === 1 ? "answer" : "answers"}`;
    note(`resuming after ${count} from the log${news ? `; ${news}` : ""}`);
    return at;
  }

  private searchFrom(trials: Trial<Amount>[]): Promise<Search<Amount>> {
    const options = { ...optionsOf(this.flags), trials };
    return withProgress((onProgress) => searchGame(this.loaded.game, { ...options, onProgress }));
  }
}
