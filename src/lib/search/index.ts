import type { Fields } from "../game/check.js";
import { checkGame } from "../game/input.js";
import { checkOptionKeys } from "../game/keys.js";
import { checkControls, checkOptions } from "../game/options.js";
import type { Amount } from "../game/payment.js";
import { METHOD_NAMES } from "../methods/index.js";
import { finishInTurns } from "../runtime/turns.js";
import type { BigGame, EitherGame, Game, Search, SearchOptions } from "../types.js";
import { checkTrials } from "./known.js";
import { resume } from "./resume.js";

/** Starts a search for a secret that only its answers reveal, or resumes one from its trials. */
export function search(game: Game, options?: SearchOptions): Promise<Search>;
export function search(game: BigGame, options?: SearchOptions<bigint>): Promise<Search<bigint>>;
export function search(game: EitherGame, options?: SearchOptions<Amount>): Promise<Search<Amount>>;
export function search(game: Game, options?: SearchOptions): Promise<Search>;
export async function search(
  game: EitherGame,
  options?: SearchOptions<Amount>,
): Promise<Search<Amount>> {
  const checked = checkGame(game);
  const checkedOptions = checkOptions(game, options, METHOD_NAMES);
  checkOptionKeys("search", (options ?? {}) as Fields, game);
  const job = resume(checked, checkedOptions, checkTrials(checked, options?.trials));
  return finishInTurns(job, checkControls(options, game));
}
