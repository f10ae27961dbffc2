// The library's limits name its methods and options. This says what a visitor can do instead.

import { limitOf, type Refusal } from "../../src/tools/internal.js";
import type { AnyGame } from "../../src/tools/model/game.js";
import { sentence } from "../text.js";

export function explain(error: Refusal, game: AnyGame | undefined): string {
  if (error.code === "ERR_HILO_INPUT") return sentence(error.message);
  if (!limitOf(error)) return sentence(`something went wrong: ${error.message}`);
  if (game?.prices && error.limit === "cost") {
    return "These prices add up to more than can be counted exactly. Give them in a larger unit.";
  }
  if (game?.objective === "average" && !game.prices && error.limit === "size") {
    return "The best average needs a range that ends by 10^14. Choose the worst case, or a smaller game.";
  }
  return game?.objective === "average"
    ? "This game is too large for the best average. Choose the worst case, or a smaller game."
    : "This game is too large to solve here. Try fewer prices.";
}
