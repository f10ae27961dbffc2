// Which of the tab's answers count in a game: the latest that are sure to be true of it.

import { quote } from "../../src/tools/errors.js";
import { endsOf } from "../../src/tools/model/game.js";
import { givenEndsOf, type Rows } from "../../src/tools/model/labelled.js";
import { isSame, type Move, type Play, type Setup } from "../state.js";
import { asFormerly } from "./former.js";
import { type PageGame, readGame } from "./read.js";

export interface Fit {
  /** Of the first play that fits, or -1. */
  index: number;
  /** That play as it goes on in this game, or else a new one. */
  play: Play;
  /** Why the latest answers are set aside, if they are. */
  misfit?: string;
}

/** `setup` is what gave the `game`. */
export function latestFit(plays: Play[], setup: Setup, game: PageGame): Fit {
  let misfit: string | undefined;
  for (const [index, saved] of plays.entries()) {
    const play = { ...saved, setup: { ...saved.setup, ...asFormerly(saved.setup).changes } };
    if (isSame(play.setup, setup)) return { index, play, misfit };
    const reason = misfitOf(play, setup, game);
    if (!reason) return { index, play: carried(play, setup, game), misfit };
    if (index === 0 && play.moves.length > 0) misfit = reason;
  }
  return { index: -1, play: { setup, moves: [] }, misfit };
}

function carried({ moves, restarts = [] }: Play, setup: Setup, game: PageGame): Play {
  const keep = (moves: Move[]): Move[] => moves.map((move) => ({ ...move, kept: true }));
  const playable = restarts.filter((moves) => areGuesses(moves, game));
  return { setup, moves: keep(moves), restarts: playable.map(keep) };
}

function misfitOf(play: Play, setup: Setup, next: PageGame): string | undefined {
  if (play.setup.rules !== setup.rules) return "it has other rules";
  const before = play.setup.kind === setup.kind && readGame(play.setup).game;
  if (!before || rangeOf(before) !== rangeOf(next)) return "it has other guesses";
  if (!areGuesses(play.moves, next)) {
    return "its last guess is known to fail, and one of the answers is about that guess";
  }
  if (!before.rows || !next.rows) return undefined;

  const isSameText = play.setup.prices === setup.prices;
  if (before.reversed !== next.reversed) {
    // The text may have been turned round as well, which only the labels at its ends can show.
    const { labels = [] } = next.rows;
    if (isSameText || labels[0] === labels.at(-1)) return "its rows are in the other order";
  }
  return isSameText ? undefined : movedRow(before.rows, next.rows);
}

/** An answer speaks of all the rows on one side of its own, so every row must be in its place. */
function movedRow(before: Rows, { labels, prices }: Rows): string | undefined {
  const repriced = [...prices.keys()].filter((row) => prices[row] !== before.prices[row]);
  if (!before.labels && !labels && repriced.length === 0) return undefined;
  if (!before.labels || !labels) {
    return "the list has changed, and no labels show that its rows are the same";
  }
  const renamed = before.labels.findIndex((label, row) => label !== labels[row]);
  if (renamed >= 0)
    return `row ${renamed + 1} is no longer labelled ${quote(before.labels[renamed])}`;

  // Rows that share a label differ only by their prices.
  const gone = new Set(repriced.map((row) => `${before.prices[row]} ${labels[row]}`));
  const moved = repriced.find((row) => gone.has(`${prices[row]} ${labels[row]}`));
  if (moved === undefined) return undefined;
  return `the rows labelled ${quote(labels[moved])} may have changed places`;
}

function areGuesses(moves: Move[], { game }: PageGame): boolean {
  return moves.every(({ guess }) => guess <= endsOf(game).to);
}

function rangeOf(game: PageGame): string {
  const { from, to } = givenEndsOf(game);
  return `${from}..${to}`;
}
