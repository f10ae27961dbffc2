// The library's refusals name its methods and options. This says what a visitor can do instead.

import type { Game } from "../../src/search/game.js";
import { InputError } from "../../src/text/errors.js";
import { sentence } from "../text.js";

export function explain(error: Error, game: Game | undefined): string {
  const { message } = error;
  if (error instanceof InputError) return sentence(message);
  if (!(error instanceof RangeError)) return sentence(`something went wrong: ${message}`);
  if (game?.prices && message.startsWith("the cost is more")) {
    return "These prices add up to more than can be counted exactly. Give them in a larger unit.";
  }
  return game?.objective === "average"
    ? "This game is too large for the best average. Choose the worst case, or a smaller game."
    : "This game is too large to solve here. Try fewer prices.";
}
