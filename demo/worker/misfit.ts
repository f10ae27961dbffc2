// Whether the answers given in one game are true of another. The rule is that of the command's log.

import { endsOf, isUnique } from "../../src/text/labelled.js";
import type { Play } from "../state.js";
import { type PageGame, readGame } from "./read.js";

/** Why the moves do not stand in `next`, if they do not. */
export function misfitOf({ setup, moves }: Play, next: PageGame): string | undefined {
  const before = readGame(setup).game;
  if (!before || rangeOf(before) !== rangeOf(next)) return "it has other guesses";
  if (before.game.rules !== next.game.rules) return "it has other rules";
  if (moves.some(({ guess }) => guess > endsOf(next.game).to)) {
    return "its last guess is known to fail, and one of the answers is about that guess";
  }
  if (JSON.stringify(before.rows) === JSON.stringify(next.rows)) return undefined;

  const { labels } = next;
  if (!labels || !before.labels) {
    return "its prices or labels have changed, and no labels show that its rows have not";
  }
  // Else an answer about the middle row alone would stand, and mean the opposite.
  if (labels[0] !== before.labels[0] && labels[0] === before.labels.at(-1)) {
    return "its rows are in the other order";
  }
  const lost = moves.find(({ guess }) => {
    const row = Number(guess) - 1;
    return labels[row] !== before.labels?.[row] || !isUnique(labels, guess);
  });
  return lost && `row ${lost.guess} has another label, or none of its own`;
}

/** With a last guess that is known to fail. */
function rangeOf({ game, lastFails }: PageGame): string {
  const { from, to } = endsOf(game);
  return `${from}..${lastFails ? to + 1n : to}`;
}
