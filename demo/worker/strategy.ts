// One game's positions. Each is solved once, whether the tree or the play asks first.

import type { AsyncOptions, Search } from "../../src/index.js";
import type { Amount } from "../../src/internal.js";
import { type Labelled, searchGame } from "../../src/text/labelled.js";
import { Words } from "../../src/text/words.js";
import type { Move } from "../state.js";
import { grouped } from "../text.js";

export type Watch = Pick<AsyncOptions, "signal" | "onProgress">;
export type At = Search<Amount>;

interface Node {
  position?: At;
  work?: { result: At | Promise<At>; signal?: AbortSignal };
  /** By guess and answer. */
  parts: Record<string, Node>;
}

export class Strategy {
  readonly words: Words;
  readonly #root: Node = { parts: {} };

  constructor(
    readonly labelled: Labelled,
    readonly unit?: string,
  ) {
    this.words = new Words(labelled);
  }

  async at(moves: Move[], watch: Watch): Promise<At> {
    const { game } = this.labelled;
    let node = this.#root;
    let position = await once(node, watch, () => searchGame(game, watch));
    for (const move of moves) {
      const { answer } = move;
      const guess = typeof game.from === "bigint" ? move.guess : Number(move.guess);
      node = node.parts[guess + answer] ??= { parts: {} };
      position = await once(node, watch, () =>
        guess === position.guess
          ? position.after(answer, watch)
          : searchGame(game, { ...watch, trials: [...position.trials, { guess, answer }] }),
      );
    }
    return position;
  }

  name(secret: Amount): string {
    return this.words.isNone(secret) ? "none" : (this.words.label(secret) ?? grouped(secret));
  }

  price(guess: Amount): string {
    return grouped(this.words.price(guess));
  }

  sum(money: Amount): string {
    return grouped(this.words.sum(money));
  }

  cost(money: Amount): string {
    return this.words.game.objective === "worst"
      ? this.sum(money)
      : grouped(this.words.average(money));
  }
}

/** A solve that is cancelled before it ends is begun again by the next to ask. */
async function once(node: Node, { signal }: Watch, solve: () => Promise<At>): Promise<At> {
  if (!node.work || node.work.signal?.aborted)
    node.work = { result: node.position ?? solve(), signal };
  node.position = await node.work.result;
  return node.position;
}
