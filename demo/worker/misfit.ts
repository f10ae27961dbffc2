// Whether the answers given in one game are true of another. The page holds both games, so it checks
// their guesses, rules and direction itself. A changed list is judged as the command's log judges it.

import { type Answered, type Fit, fitOf, orderOf } from "../../src/tools/model/fit.js";
import { endsOf } from "../../src/tools/model/game.js";
import { givenEndsOf, labelOf } from "../../src/tools/model/labelled.js";
import type { Move, Play, Setup } from "../state.js";
import { type PageGame, readGame } from "./read.js";

/** The earlier play as it goes on in the `next` game, which `setup` gave, or why it cannot. */
export function carry(
  earlier: Play,
  setup: Setup,
  next: PageGame,
): { carried?: Play; misfit?: string } {
  const before = readGame(earlier.setup).game;
  const keep = (moves: Move[]): { moves: Move[]; misfit?: string } => {
    if (moves.length === 0) return { moves };
    const { misfit, doubt } = fitIn(next, before, moves);
    const kept = moves.map((move) => ({ ...move, kept: { doubt: doubt ?? move.kept?.doubt } }));
    return { moves: kept, misfit };
  };
  const { moves, misfit } = keep(earlier.moves);
  if (misfit) return { misfit };
  const fitting = (earlier.restarts ?? []).map(keep).filter(({ misfit }) => !misfit);
  return { carried: { ...earlier, setup, moves, restarts: fitting.map(({ moves }) => moves) } };
}

function fitIn(next: PageGame, before: PageGame | undefined, moves: Move[]): Fit<Answered> {
  if (!before || rangeOf(before) !== rangeOf(next)) return { misfit: "it has other guesses" };
  if (before.game.rules !== next.game.rules) return { misfit: "it has other rules" };
  if (moves.some(({ guess }) => guess > endsOf(next.game).to)) {
    return {
      misfit: "its last guess is known to fail, and one of the answers is about that guess",
    };
  }
  // Else an answer about the middle row, or about rows all alike, would stand and mean the opposite.
  if (next.rows && (isTurned(before, next) ?? Boolean(before.reversed) !== next.reversed)) {
    return { misfit: "its rows are in the other order" };
  }
  if (JSON.stringify(before.rows) === JSON.stringify(next.rows)) return {};
  const answers = moves.map(({ guess }) => ({ guess, label: labelOf(before, guess) }));
  return fitOf(answers, next.labels, orderOf(before.labels ?? [], next.labels ?? []));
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
