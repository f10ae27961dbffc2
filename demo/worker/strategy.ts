// One game's positions. Each is solved once, whether the tree or the play asks first.

import type { AsyncOptions } from "../../src/index.js";
import { guessIn, searchGame } from "../../src/tools/model/game.js";
import type { At } from "../../src/tools/model/position.js";
import type { Move } from "../state.js";
import { brief, grouped, styleOf } from "../text.js";
import type { PageGame } from "./read.js";
import { PageWords } from "./words.js";

const MOST_LETTERS = 48;

export type Watch = Pick<AsyncOptions, "signal" | "onProgress">;

interface Solve {
  result: Promise<At>;
  /** Until it has ended. */
  signal?: AbortSignal;
}

export class Strategy {
  /** These leave out the middle of a very long number or label. */
  readonly words: PageWords;
  readonly inFull: PageWords;
  /** By the moves that lead to a position. */
  readonly #solves = new Map<string, Solve>();

  constructor(readonly labelled: PageGame) {
    this.words = new PageWords(labelled, styleOf(brief, labelled.unit), MOST_LETTERS);
    this.inFull = new PageWords(labelled, styleOf(grouped, labelled.unit));
  }

  async at(moves: Move[], watch: Watch): Promise<At> {
    const { game } = this.labelled;
    const trials = moves.map(({ guess, answer }) => ({ guess: guessIn(game, guess), answer }));
    let position = await this.#once([], watch, () => searchGame(game, watch));
    for (const [index, { guess, answer }] of trials.entries()) {
      // Moves that were made in another game may leave this one's strategy.
      if (guess !== position.guess) {
        return this.#once(moves, watch, () => searchGame(game, { ...watch, trials }));
      }
      const path = moves.slice(0, index + 1);
      position = await this.#once(path, watch, () => position.after(answer, watch));
    }
    return position;
  }

  /** A solve that is cancelled before it ends is begun again by the next to ask. */
  async #once(moves: Move[], { signal }: Watch, begin: () => Promise<At>): Promise<At> {
    const key = moves.map(({ guess, answer }) => guess + answer).join();
    let solve = this.#solves.get(key);
    if (!solve || solve.signal?.aborted) solve = { result: begin(), signal };
    this.#solves.set(key, solve);
    const position = await solve.result;
    solve.signal = undefined;
    return position;
  }
}
