// Whether the answers given in one game are true of another. The rule is that of the command's log.

import { endsOf } from "../../src/tools/model/game.js";
import { givenEndsOf, hasOwnLabel } from "../../src/tools/model/labelled.js";
import type { Move, Play, Setup } from "../state.js";
import { type PageGame, readGame } from "./read.js";

/** The earlier play as it goes on in the `next` game, which `setup` gave, or why it cannot. */
export function carry(
  earlier: Play,
  setup: Setup,
  next: PageGame,
): { carried?: Play; misfit?: string } {
  const { moves, restarts = [] } = earlier;
  const before = readGame(earlier.setup).game;
  const isReversed = earlier.setup.reverse !== setup.reverse;
  const misfit = moves.length > 0 && misfitOf(moves, before, next, isReversed);
  if (misfit) return { misfit };
  const fitting = restarts.filter((undone) => !misfitOf(undone, before, next, isReversed));
  return { carried: { ...earlier, setup, restarts: fitting } };
}

function misfitOf(
  moves: Move[],
  before: PageGame | undefined,
  next: PageGame,
  isReversed: boolean,
): string | undefined {
  if (!before || rangeOf(before) !== rangeOf(next)) return "it has other guesses";
  if (before.game.rules !== next.game.rules) return "it has other rules";
  if (moves.some(({ guess }) => guess > endsOf(next.game).to)) {
    return "its last guess is known to fail, and one of the answers is about that guess";
  }
  // Else an answer about the middle row, or about rows all alike, would stand and mean the opposite.
  if (next.rows && (isTurned(before, next) ?? isReversed)) return "its rows are in the other order";
  if (JSON.stringify(before.rows) === JSON.stringify(next.rows)) return undefined;

  const { labels } = next;
  if (!labels || !before.labels) {
    return "its prices or labels have changed, and no labels show that its rows have not";
  }
  const lost = moves.find(({ guess }) => {
    const row = Number(guess) - 1;
    return labels[row] !== before.labels?.[row] || !hasOwnLabel(labels, guess);
  });
  return lost && `row ${lost.guess} has another label, or none of its own`;
}

/** Whether `next` starts with the row that was last, if the labels tell. */
function isTurned({ labels = [] }: PageGame, next: PageGame): boolean | undefined {
  const [wasFirst, wasLast] = [labels[0], labels.at(-1)].map((end) => end === next.labels?.[0]);
  return wasFirst === wasLast ? undefined : wasLast;
}

function rangeOf(game: PageGame): string {
  const { from, to } = givenEndsOf(game);
  return `${from}..${to}`;
}
