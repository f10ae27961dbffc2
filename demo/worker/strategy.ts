// One game's positions. Each is solved once, whether the tree or the play asks first.

import { type Game, labelOf, type Money, priceOf, type Watch } from "../../src/search/game.js";
import { Position } from "../../src/search/position.js";
import { Words } from "../../src/text/words.js";
import type { Move } from "../state.js";
import { grouped } from "../text.js";

interface Node {
  position?: Position;
  work?: { result: Position | Promise<Position>; signal?: AbortSignal };
  /** By guess and answer. */
  parts: Record<string, Node>;
}

export class Strategy {
  readonly words: Words;
  readonly #root: Node = { parts: {} };

  constructor(
    readonly game: Game,
    readonly unit?: string,
  ) {
    this.words = new Words(game);
  }

  async at(moves: Move[], watch: Watch): Promise<Position> {
    let node = this.#root;
    let position = await once(node, watch, () => Position.start(this.game, watch));
    for (const { guess, answer } of moves) {
      node = node.parts[guess + answer] ??= { parts: {} };
      position = await once(node, watch, () => position.after(guess, answer, watch));
    }
    return position;
  }

  name(secret: bigint): string {
    return secret > this.game.to ? "none" : (labelOf(this.game, secret) ?? grouped(secret));
  }

  price(guess: bigint): string {
    return this.sum(priceOf(this.game, guess));
  }

  sum(money: Money): string {
    return grouped(this.words.sum(money));
  }

  cost(money: Money): string {
    return this.game.objective === "worst" ? this.sum(money) : grouped(this.words.average(money));
  }
}

/** A solve that is cancelled before it ends is begun again by the next to ask. */
async function once(
  node: Node,
  { signal }: Watch,
  solve: () => Promise<Position>,
): Promise<Position> {
  if (!node.work || node.work.signal?.aborted)
    node.work = { result: node.position ?? solve(), signal };
  node.position = await node.work.result;
  return node.position;
}
