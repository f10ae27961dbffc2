// A search as play and run both conduct it: its position, its log, and what it prints.

import { type Game, priceOf } from "../search/game.js";
import type { Plan } from "../search/plan.js";
import type { Answer, Position } from "../search/position.js";
import { NOT_PROVED, Words } from "../text/words.js";
import { type GameFlags, startSearch } from "./flags.js";
import type { Log } from "./log.js";
import { note, print, printable, printLine, withProgress } from "./terminal.js";

export interface SearchFlags extends GameFlags {
  log?: string;
}

export class Search {
  readonly words: Words;

  private constructor(
    public position: Position,
    private readonly log: Log | undefined,
  ) {
    this.words = new Words(position.game);
  }

  /** Starts a search, or resumes it from its log. */
  static async open(game: Game, flags: SearchFlags): Promise<Search> {
    const path = flags.log;
    // Imported only when needed, since node:crypto is slow to load.
    const log = path === undefined ? undefined : new (await import("./log.js")).Log(path, game);
    const search = new Search(await startSearch(game, flags), log);
    if (log?.entries.length) await search.replay(log);
    return search;
  }

  async answer(guess: bigint, answer: Answer): Promise<void> {
    this.log?.record(guess, answer); // first, as the next step may take long to solve
    await this.advance(guess, answer);
  }

  /** Returns whether there was an answer to take back. */
  undo(): boolean {
    if (!this.position.previous) return false;
    this.log?.recordUndo();
    this.position = this.position.previous;
    return true;
  }

  /** Prints where the search stands, and the guess, with `ending` after it. */
  async announce(next: Plan, ending: string): Promise<void> {
    const { position, words } = this;
    await printLine(`${words.span(position)}: ${words.outlook(position, next)}`);
    if (!next.proved) await printLine(NOT_PROVED);
    const name = printable(words.name(next.guess));
    await print(`Guess ${name} (price ${priceOf(position.game, next.guess)})${ending}`);
  }

  conclude(): Promise<void> {
    const { position, words } = this;
    return printLine(`Done: ${words.verdict(position)}. ${words.bill(position)}`);
  }

  private async advance(guess: bigint, answer: Answer): Promise<void> {
    const { position } = this;
    this.position = await withProgress((onProgress) =>
      position.after(guess, answer, { onProgress }),
    );
  }

  private async replay(log: Log): Promise<void> {
    for (const { guess, answer, line } of log.entries) {
      if (!this.position.allows(guess, answer)) {
        throw log.refusal(`"${guess} ${answer}" leaves no candidate, given the lines above`, line);
      }
      await this.advance(guess, answer);
    }
    const count = log.entries.length;
    note(`resuming after ${count} ${count === 1 ? "answer" : "answers"} from the log`);
  }
}
