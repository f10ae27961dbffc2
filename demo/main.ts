// Holds the state, and draws the page from it.

import { bringIntoView, byId, fill } from "./dom.js";
import { drawForm, readForm } from "./form.js";
import { type How, isReopened, loadState, saveState } from "./history.js";
import { drawAnswer } from "./panels/answer.js";
import { cancelBenchmark } from "./panels/benchmark.js";
import { clearPicture, drawPicture, markCandidates } from "./panels/picture.js";
import { drawMisfit, drawPlay } from "./panels/play.js";
import { drawReading } from "./panels/reading.js";
import { drawTree } from "./panels/tree.js";
import { restoreView, saveView } from "./reload.js";
import { cancelSolver, solver } from "./solver.js";
import { goesBeyond, isSame, type Setup, type State } from "./state.js";
import { attempt } from "./work.js";

let state: State;

function setState(next: State, how: How): void {
  state = next;
  saveState(state, how);
}

/**
 * Drops all that the page shows, and all work on it, and starts again from `next`. If the user
 * `asked` for the answer, the page scrolls to it, or to what stands in its way.
 */
function open(next: State, how: How, asked = false): Promise<void> {
  solver.cancel();
  drawForm(next.setup);
  // As the form has it, which is with plain line ends, and on one line where it has only one.
  setState({ ...next, setup: readForm() }, how);
  markEdits();
  byId("solved").hidden = true;
  for (const note of document.querySelectorAll(".of-game")) note.replaceChildren();
  clearPicture();
  return attempt(byId("game-note"), () => drawPanels((id) => asked && bringIntoView(byId(id))));
}

async function drawPanels(show: (id: string) => void): Promise<void> {
  const { lapsed, carried, misfit, ...reading } = await solver.ask(
    "Reading the game",
    "read",
    state,
  );
  if (lapsed) dropChoices(lapsed);
  drawReading(reading);
  if (reading.refused) {
    fill("game-note", "There is nothing to solve yet. See the note in the form.");
    return show("remarks");
  }
  const { earlier } = state;
  if (earlier && misfit) drawMisfit(misfit, () => open(earlier, "pushState"));
  if (carried) setState(carried, "replaceState");

  show("results");
  const solved = await solver.ask("Solving the game", "solve", undefined);
  const { unfolded } = await play(state);
  drawAnswer(solved);
  byId("solved").hidden = false;
  show("results"); // the page may have been too short to scroll that far
  await attempt(byId("picture-note"), async () =>
    drawPicture(await solver.ask("Following every secret", "picture", undefined)),
  );
  await unfolded;
}

/** The user may be editing the form by now, so the rest of it stays as it is. */
function dropChoices(changes: Partial<Setup>): void {
  drawForm({ ...readForm(), ...changes });
  setState({ ...state, setup: { ...state.setup, ...changes } }, "replaceState");
  fill("lapse-note", "What you chose for the last table does not apply to this one.");
}

/** The moves count only once they are worked out, so a failure or a cancel loses nothing. */
async function play(next: State): Promise<{ unfolded: Promise<void> }> {
  const turn = await solver.ask("Finding the next guess", "turn", next.moves);
  if (next !== state) setState({ ...next, time: Date.now() }, "replaceState");
  drawPlay(turn, state, play);
  markCandidates(turn.candidates);
  return { unfolded: drawTree(turn.step, state.moves) };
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
  const asked = event.submitter !== null;
  if (isSame(setup, state.setup)) return void open(state, "replaceState", asked);
  const { earlier, ...left } = state;
  const isPlayed = left.moves.length > 0 || (!earlier && left.restarts?.length);
  open({ setup, moves: [], earlier: isPlayed ? left : earlier }, "pushState", asked);
};
window.onkeydown = ({ key }): void => {
  if (key === "Escape") (solver.busy ? cancelSolver : cancelBenchmark)();
};
window.onpopstate = (): void => {
  const next = loadState();
  if (isReopened(state)) return void saveState(state, "replaceState");
  // Later answers come along on Back, as the next change of game would drop the entry that has them.
  const { earlier: _, ...left } = state;
  open(history.state && goesBeyond(left, next) ? { ...next, earlier: left } : next, "replaceState");
};
// Firefox sends no popstate for an address that is opened again.
window.navigation?.addEventListener("currententrychange", () =>
  setTimeout(() => isReopened(state) && saveState(state, "replaceState")),
);
window.onpagehide = (): void => saveView(state.setup);

restoreView(open(loadState(), "replaceState"));
markEdits();
