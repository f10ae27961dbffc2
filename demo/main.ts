// Holds the state, and draws the page from it.

import { bringIntoView, byId, fill } from "./dom.js";
import { drawForm, readForm } from "./form.js";
import { type How, isReopened, loadSetup, saveSetup } from "./history.js";
import { drawAnswer } from "./panels/answer.js";
import { cancelBenchmark } from "./panels/benchmark.js";
import { clearPicture, drawPicture, markCandidates } from "./panels/picture.js";
import { drawMisfit, drawPlay } from "./panels/play.js";
import { drawReading } from "./panels/reading.js";
import { drawTree } from "./panels/tree.js";
import { loadPlays, savePlays } from "./plays.js";
import { restoreView, saveView } from "./reload.js";
import { cancelSolver, solver } from "./solver.js";
import { isSame, type Play, type Setup } from "./state.js";
import { attempt } from "./work.js";

/** The game that the page shows. */
let setup: Setup;

/** The tab's answers, but for those that count in this game. */
let setAside: Play[];

function setSetup(next: Setup, how: How): void {
  setup = next;
  saveSetup(setup, how);
}

function open(next: Setup, how: How, asked = false): Promise<void> {
  drawForm(next);
  // As the form has it, which is with plain line ends, and on one line where it has only one.
  setSetup(readForm(), how);
  markEdits();
  return draw(asked);
}

/**
 * Drops all that the page shows, and all work on it, and starts again. If the user `asked` for the
 * answer, the page scrolls to it, or to what stands in its way.
 */
function draw(asked = false): Promise<void> {
  solver.cancel();
  byId("solved").hidden = true;
  for (const note of document.querySelectorAll(".of-game")) note.replaceChildren();
  clearPicture();
  return attempt(byId("game-note"), () => drawPanels((id) => asked && bringIntoView(byId(id))));
}

async function drawPanels(show: (id: string) => void): Promise<void> {
  const plays = loadPlays();
  const reading = await solver.ask("Reading the game", "read", { given: setup, plays });
  if (reading.changes) changeSettings(reading.changes);
  drawReading(reading);
  if (!reading.fit) {
    fill("game-note", "There is nothing to solve yet. See the note in the form.");
    return show("remarks");
  }
  const { index, play, misfit } = reading.fit;
  if (misfit) drawMisfit(misfit, () => open(plays[0].setup, "pushState"));
  setAside = plays.filter((_, other) => other !== index);

  show("results");
  const solved = await solver.ask("Solving the game", "solve", undefined);
  const { unfolded } = await showPlay(play);
  drawAnswer(solved);
  byId("solved").hidden = false;
  show("results"); // the page may have been too short to scroll that far
  await attempt(byId("picture-note"), async () =>
    drawPicture(await solver.ask("Following every secret", "picture", undefined)),
  );
  await unfolded;
}

/** The user may be editing the form by now, so the rest of it stays as it is. */
function changeSettings(changes: Partial<Setup>): void {
  drawForm({ ...readForm(), ...changes });
  setSetup({ ...setup, ...changes }, "replaceState");
}

/** The moves count only once they are worked out, so a failure or a cancel loses nothing. */
async function showPlay(play: Play, pressed?: HTMLElement): Promise<{ unfolded: Promise<void> }> {
  const turn = await solver.ask("Finding the next guess", "turn", play.moves);
  const top = pressed?.getBoundingClientRect().top ?? 0;
  const isSaved = savePlays([play, ...setAside]);
  byId("unsaved").hidden = isSaved || play.moves.length === 0;
  drawPlay(turn, play, showPlay);
  if (pressed) {
    fill("earlier");
    scrollBy(0, pressed.getBoundingClientRect().top - top); // so that it stays under the finger
  }
  markCandidates(turn.candidates);
  return { unfolded: drawTree(turn.step, play.moves) };
}

/** While the form says something else, all that was drawn from the state is put away. */
function markEdits(): void {
  const edited = !isSame(readForm(), setup);
  if (edited === document.body.classList.contains("edited")) return;
  document.body.classList.toggle("edited", edited);
  fill("edit-note", edited && "The game has changed. Press Solve to see its strategy.");
}

byId("game").oninput = markEdits;
byId("game").onsubmit = (event): void => {
  event.preventDefault();
  const next = readForm();
  open(next, isSame(next, setup) ? "replaceState" : "pushState", event.submitter !== null);
};
window.onkeydown = ({ key }): void => {
  if (key === "Escape") (solver.busy ? cancelSolver : cancelBenchmark)();
};
window.onpopstate = (): void => {
  if (isReopened(setup)) saveSetup(setup, "replaceState");
  else open(loadSetup(), "replaceState");
};
// Firefox sends no popstate for an address that is opened again.
window.navigation?.addEventListener("currententrychange", () =>
  setTimeout(() => isReopened(setup) && saveSetup(setup, "replaceState")),
);
// A page that the browser kept whole has missed the answers given since.
window.onpageshow = ({ persisted }): void => {
  if (persisted) draw();
};
window.onpagehide = (): void => saveView(setup);

restoreView(open(loadSetup(), "replaceState"));
markEdits();
