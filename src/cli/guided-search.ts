// A search as play and run both conduct it: where it stands, its log, and what it prints. The answers
// that come in here are those that a test gives, whatever the direction.

import type { Answer, Search, Trial } from "../index.js";
import type { Amount, Refusal } from "../tools/internal.js";
import { endsOf, guessIn, searchGame } from "../tools/model/game.js";
import { turned } from "../tools/model/labelled.js";
import { Words } from "../tools/words/words.js";
import { type GameFlags, type Loaded, optionsOf } from "./flags.js";
import type { Log } from "./log/index.js";
import { note, print, printable, printLine, withProgress } from "./terminal.js";

export interface SearchFlags extends GameFlags {
  log?: string;
}

export class GuidedSearch {
  readonly words: Words;
  at!: Search<Amount>;

  /** For undo. It does not reach back past the answers from the log. */
  private readonly earlier: Search<Amount>[] = [];

  private constructor(
    readonly loaded: Loaded,
    readonly flags: SearchFlags,
    private readonly log: Log | undefined,
  ) {
    this.words = new Words(loaded);
  }

  /** Starts a search, or resumes it from its log. */
  static async open(loaded: Loaded, flags: SearchFlags): Promise<GuidedSearch> {
    const path = flags.log;
    // Imported only when needed, since node:crypto is slow to load.
    const log =
      path === undefined ? undefined : new (await import("./log/index.js")).Log(path, loaded);
    const search = new GuidedSearch(loaded, flags, log);
    search.at = await (log?.entries.length ? search.resume(log) : search.searchFrom([]));
    return search;
  }

  async answer(guess: Amount, answer: Answer): Promise<void> {
    const { at } = this;
    this.log?.record(guess, answer); // first, as the next step may take long to solve
    this.at = await withProgress((onProgress) =>
      at.after(turned(this.loaded, answer), { onProgress }),
    );
    this.earlier.push(at);
  }

  /** Returns whether there was an answer to take back. */
  async undo(): Promise<boolean> {
    const { trials } = this.at;
    if (trials.length === 0) return false;
    this.log?.recordUndo();
    this.at = this.earlier.pop() ?? (await this.searchFrom(trials.slice(0, -1)));
    return true;
  }

  /** Prints where the search stands, and the guess, with `ending` after it. */
  async announce(guess: Amount, ending: string): Promise<void> {
    const { at, words } = this;
    await printLine(`${words.span(at)}: ${words.outlook(at)}`);
    const caveat = words.caveat(at);
    if (caveat) await printLine(caveat);
    await print(`Guess ${printable(words.name(guess))} (price ${words.price(guess)})${ending}`);
  }

  conclude(): Promise<void> {
    const { at, words } = this;
    return printLine(`Done: ${words.verdict(at, process.stdout.isTTY)}. ${words.bill(at)}`);
  }

  /** For however a sitting ends: the log may have been deleted since its last answer. */
  close(): void {
    try {
      this.log?.restore();
    } catch (error) {
      note((error as Error).message); // thrown, it would hide the error or signal that ends the sitting
      process.exitCode = 1;
    }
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
