// A search in which the strategy guesses, and the user answers.

import { button, byId, fill, fillToFit, html } from "../dom.js";
import type { Play } from "../state.js";
import { attempt } from "../work.js";
import type { TurnView } from "../worker/views.js";

const TOO_SOON = "A press came too soon after the last, and did not count.";
const KEPT =
  "Your answers were kept from before the game changed. Restart to play this strategy from its first guess.";

const buttons = byId("play").querySelectorAll<HTMLElement>("button[id]");

type Go = (next: Play, pressed: HTMLElement) => Promise<unknown>;

export function drawPlay(turn: TurnView, play: Play, go: Go): void {
  fill("invitation", turn.invitation);
  fillToFit("question", turn.question);
  fill("account", turn.account);
  fill(
    "trail",
    ...turn.trail.map(({ name, answer, paid }) =>
      html("li", {}, html("b", {}, name), ` ${answer}, paid ${paid}`),
    ),
  );
  byId("restarted").hidden = play.moves.length > 0 || !play.restarts?.length;
  fill("kept", play.moves.some(({ kept }) => kept) && KEPT);

  const targets = targetsOf(turn, play);
  // Not `disabled`, which would take the keyboard's focus away.
  const enable = (on: boolean): void => {
    for (const button of buttons) button.ariaDisabled = String(!(on && targets[button.id]));
  };
  enable(true);
  for (const button of buttons) {
    button.onclick = ({ detail }): void => {
      if (!targets[button.id]) return;
      // The second click of a double click would answer a question that the user has not seen.
      const isEarly = button.ariaDisabled === "true" || (detail > 1 && button.id !== "undo");
      fill("too-soon", isEarly && TOO_SOON);
      if (isEarly) return;
      enable(false);
      attempt(byId("play-note"), () =>
        go(targets[button.id], button).catch((error) => {
          enable(true);
          throw error;
        }),
      );
    };
  }
}

/** Says why the answers given in an earlier game do not count in this one. */
export function drawMisfit(reason: string, goBack: () => void): void {
  const text = `Your latest answers do not count in this game: ${reason}.`;
  fill("earlier", text, button("Return to that search", goBack, "link"));
}

/** Where each button leads, if it can be pressed. */
function targetsOf({ step: { next } }: TurnView, play: Play): Record<string, Play> {
  const { setup, moves, restarts = [] } = play;
  const targets: Record<string, Play> = {};
  if (next) {
    for (const answer of next.answers) {
      targets[answer] = { setup, moves: [...moves, { guess: next.guess, answer }], restarts };
    }
  }
  if (moves.length > 0) {
    targets.undo = { setup, moves: moves.slice(0, -1), restarts };
    targets.restart = { setup, moves: [], restarts: [moves, ...restarts] };
  } else if (restarts.length > 0) {
    targets.undo = { setup, moves: restarts[0], restarts: restarts.slice(1) };
  }
  return targets;
}

// A key that is held down would also answer questions that the user has not seen.
byId("play").onkeydown = (event): void => {
  if (event.repeat && event.key === "Enter") event.preventDefault();
};
