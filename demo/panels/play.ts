// A search in which the strategy guesses, and the user answers.

import { breakable, byId, fill, html } from "../dom.js";
import type { Move } from "../state.js";
import { brief } from "../text.js";
import { attempt } from "../work.js";
import type { Turn } from "../worker/views.js";

const buttons = byId("moves").querySelectorAll("button");

export function drawPlay(turn: Turn, moves: Move[], play: (moves: Move[]) => Promise<void>): void {
  fill("invitation", turn.invitation);
  fill("question", ...breakable(turn.question));
  fill("account", brief(turn.account));
  fill(
    "trail",
    ...turn.trail.map(({ name, answer, paid }) =>
      html("li", {}, html("b", {}, brief(name)), brief(` ${answer}, paid ${paid}`)),
    ),
  );

  // Where each button leads, if it can be pressed.
  const targets: Record<string, Move[]> = {};
  const { next } = turn.step;
  if (next)
    for (const answer of next.answers) targets[answer] = [...moves, { guess: next.guess, answer }];
  if (moves.length > 0) Object.assign(targets, { undo: moves.slice(0, -1), restart: [] });

  // Not `disabled`, which would take the keyboard's focus away.
  const enable = (on: boolean): void => {
    for (const button of buttons) button.ariaDisabled = String(!(on && targets[button.id]));
  };
  enable(true);
  for (const button of buttons) {
    button.onclick = ({ detail }): void => {
      // The second click of a double click would answer a question that the user has not seen.
      if (button.ariaDisabled === "true" || (detail > 1 && button.id !== "undo")) return;
      enable(false);
      attempt(byId("play-note"), () =>
        play(targets[button.id]).catch((error) => {
          enable(true);
          throw error;
        }),
      );
    };
  }
}

// So would a key that is held down.
byId("moves").onkeydown = (event): void => {
  if (event.repeat && event.key === "Enter") event.preventDefault();
};
