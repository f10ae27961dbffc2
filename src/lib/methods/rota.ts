// Whose turn it is, among the methods that take a game.

import type { CheckedGame } from "../game/game.js";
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
      if (mayWait && (name === way?.past || method.isSlow?.(this.#game))) continue;
      const followed = mayWait && ORDER.indexOf(name) === index;
      return { method, followed, allowance: followed ? way?.allowance : undefined };
    }
    return undefined;
  }

  /** Gives no more turns to a method that has met a limit. */
  drop(name: string | undefined): void {
    this.#takers = this.#takers.filter((taker) => taker.name !== name);
  }
}
