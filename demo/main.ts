// Holds the state, and draws the page from it.

import { loadState, saveState } from "./address.js";
import { byId, fill } from "./dom.js";
import { drawForm, readForm } from "./form.js";
import { drawAnswer } from "./panels/answer.js";
import { cancelBenchmark } from "./panels/benchmark.js";
import { clearPicture, drawPicture, markCandidates } from "./panels/picture.js";
import { drawPlay } from "./panels/play.js";
import { drawReading } from "./panels/reading.js";
import { drawTree } from "./panels/tree.js";
import { cancelSolver, solver } from "./solver.js";
import { isSame, type Move, type State } from "./state.js";
import { attempt } from "./work.js";

let state: State;

function setState(next: State, how: "pushState" | "replaceState"): void {
  state = next;
  fill("address-note", saveState(state, how));
}

/** Drops all that the page shows, and all work on it, and starts again from `next`. */
function open(next: State, how: "pushState" | "replaceState"): void {
  solver.cancel();
  drawForm(next.setup);
  // As the form has it, which is with plain line ends, and on one line where it has only one.
  setState({ ...next, setup: readForm() }, how);
  markEdits();
  byId("solved").hidden = true;
  for (const note of document.querySelectorAll(".of-game")) note.replaceChildren();
  clearPicture();
  attempt(byId("game-note"), drawPanels);
}

async function drawPanels(): Promise<void> {
  const reading = await solver.ask("Reading the game", "read", state.setup);
  drawReading(reading);
  if (reading.refused)
    return void fill("game-note", "There is nothing to solve yet. See the note in the form.");
  const solved = await solver.ask("Solving the game", "solve", undefined);
  await play(state.moves);
  drawAnswer(solved);
  byId("solved").hidden = false;
  await attempt(byId("picture-note"), async () =>
    drawPicture(await solver.ask("Following every secret", "picture", undefined)),
  );
}

/** The moves count only once they are worked out, so a failure or a cancel loses nothing. */
async function play(moves: Move[]): Promise<void> {
  const turn = await solver.ask("Finding the next guess", "turn", moves);
  if (moves !== state.moves) setState({ ...state, moves }, "replaceState");
  drawPlay(turn, moves, play);
  drawTree(turn.step, moves);
  markCandidates(turn.candidates);
}

/** While the form says something else, all that was drawn from the state is put away. */
function markEdits(): void {
  const edited = !isSame(readForm(), state.setup);
  if (edited === document.body.classList.contains("edited")) return;
  document.body.classList.toggle("edited", edited);
  fill("edit-note", edited && "The game has changed. Press Solve to see its strategy.");
}

byId("game").oninput = markEdits;
byId("game").onsubmit = (event): void => {
  event.preventDefault();
  const setup = readForm();
  if (isSame(setup, state.setup)) open(state, "replaceState");
  else open({ setup, moves: [] }, "pushState");
};
window.onkeydown = ({ key }): void => {
  if (key === "Escape") (solver.busy ? cancelSolver : cancelBenchmark)();
};
window.onpopstate = (): void => open(loadState(), "replaceState");

open(loadState(), "replaceState");
