// Whose turn it is, among the methods that take a game.

import type { CheckedGame } from "../game/game.js";
import { limitOf } from "../game/refusal.js";
import type { AnyDriver, Method } from "./index.js";
import type { GiveWay } from "./method.js";

/**
 * A method may give way in its first turn. Its second is for when the other then proves slower, or
 * lacks memory. One that is slow on a short list waits for its last.
 */
const ORDER: Method[] = [
  "ladder",
  "budget",
  "sweep",
  "quadratic",
  "sweep",
  "quadratic",
  "pruned",
  "cubic",
  "pruned",
  "budget",
  "sweep",
  "quadratic",
];

export interface Turn {
  readonly method: AnyDriver;
  readonly followed: boolean;
  readonly allowance: number | undefined;
}

export class Rota {
  /** The first lack of memory that a method met. */
  shortage: unknown;

  readonly #game: CheckedGame;
  #takers: AnyDriver[];
  #next = 0;

  constructor(game: CheckedGame, takers: AnyDriver[]) {
    this.#game = game;
    this.#takers = takers;
  }

  /** `way` is how the last turn ended, if its method gave way. */
  next(way?: GiveWay): Turn | undefined {
    while (this.#next < ORDER.length) {
      const index = this.#next++;
      const name = ORDER[index];
      const method = this.#takers.find((taker) => taker.name === name);
      if (!method) continue;
      const mayWait = this.#takers.length > 1 && ORDER.includes(name, index + 1);
      if (mayWait && method.isSlow?.(this.#game)) continue;
      const followed = mayWait && ORDER.indexOf(name) === index;
      return { method, followed, allowance: followed ? way?.allowance : undefined };
    }
    return undefined;
  }

  rivalOf({ method, followed }: Turn): AnyDriver | undefined {
    const rival = followed ? this.#takers.find(({ name }) => name === method.rival) : undefined;
    return rival?.isSlow?.(this.#game) ? undefined : rival;
  }

  /** Gives no more turns to a method that has met a limit. */
  drop(name: string | undefined): void {
    this.#takers = this.#takers.filter((taker) => taker.name !== name);
  }

  /** Throws the error again, unless it is a lack of memory, which another method may not meet. */
  dropForMemory(method: AnyDriver, error: unknown): void {
    if (limitOf(error) !== "memory" && limitOf(error) !== "host") throw error;
    this.shortage ??= error;
    this.drop(method.name);
    this.drop(method.leanerThan);
  }
}
