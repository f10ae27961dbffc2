// The one type of game that the tools hold, and the way from it to the library.

import {
  type AsyncOptions,
  type Game,
  type Objective,
  type Rules,
  type Search,
  type SearchOptions,
  type Solution,
  search,
  solveAsync,
} from "../../index.js";
import { type Amount, listFor, type Prices } from "../internal.js";

/** A range or a list, as the library takes it, with no term left to its default. */
export interface AnyGame {
  readonly from: Amount;
  readonly to?: Amount;
  readonly prices?: Prices<number[]>;
  readonly rules: Rules;
  readonly objective: Objective;
  /** Under the worst case, they serve only to weigh what the secrets pay. */
  readonly weights?: number[];
}

export function endsOf({ from, to = 0, prices }: AnyGame): { from: bigint; to: bigint } {
  const last = prices ? Number(from) + (listFor(prices, "lower").length - 1) : to;
  return { from: BigInt(from), to: BigInt(last) };
}

export function sizeOf(game: AnyGame): number {
  const { from, to } = endsOf(game);
  return Number(to - from) + 1;
}

/** A stored guess, in the type that the library takes for this game. */
export function guessIn(game: AnyGame, guess: bigint): Amount {
  return typeof game.from === "bigint" ? guess : Number(guess);
}

export function solveGame(game: AnyGame, options?: AsyncOptions): Promise<Solution<Amount>> {
  return solveAsync(inputOf(game), options);
}

export function searchGame(
  game: AnyGame,
  options?: SearchOptions<Amount>,
): Promise<Search<Amount>> {
  return search(inputOf(game), options as SearchOptions);
}

/** The library's overloads take numbers or bigints, and a caller here does not know which. */
export function inputOf(game: AnyGame): Game {
  return (game.objective === "worst" ? { ...game, weights: undefined } : game) as Game;
}
