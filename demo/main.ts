// Holds the state, and draws the page from it.

import { loadState, saveState } from "./address.js";
import { bringIntoView, byId, fill } from "./dom.js";
import { drawForm, readForm } from "./form.js";
import { drawAnswer } from "./panels/answer.js";
import { cancelBenchmark } from "./panels/benchmark.js";
import { clearPicture, drawPicture, markCandidates } from "./panels/picture.js";
import { drawMisfit, drawPlay } from "./panels/play.js";
import { drawReading } from "./panels/reading.js";
import { drawTree } from "./panels/tree.js";
import { cancelSolver, solver } from "./solver.js";
import { goesBeyond, isSame, type State } from "./state.js";
import { attempt } from "./work.js";

type How = "pushState" | "replaceState";

let state: State;

function setState(next: State, how: How): void {
  state = next;
  fill("address-note", saveState(state, how));
}

/**
 * Drops all that the page shows, and all work on it, and starts again from `next`. If the user
 * `asked` for the answer, the page scrolls to it, or to what stands in its way.
 */
function open(next: State, how: How, asked = false): void {
  solver.cancel();
  drawForm(next.setup);
  // As the form has it, which is with plain line ends, and on one line where it has only one.
  setState({ ...next, setup: readForm() }, how);
  markEdits();
  byId("solved").hidden = true;
  for (const note of document.querySelectorAll(".of-game")) note.replaceChildren();
  clearPicture();
  attempt(byId("game-note"), () => drawPanels((id) => asked && bringIntoView(byId(id))));
}

async function drawPanels(show: (id: string) => void): Promise<void> {
  const { carried, misfit, ...reading } = await solver.ask("Reading the game", "read", state);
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
  await play(state);
  drawAnswer(solved);
  byId("solved").hidden = false;
  show("results"); // the page may have been too short to scroll that far
  await attempt(byId("picture-note"), async () =>
    drawPicture(await solver.ask("Following every secret", "picture", undefined)),
  );
}

/** The moves count only once they are worked out, so a failure or a cancel loses nothing. */
async function play(next: State): Promise<void> {
  const turn = await solver.ask("Finding the next guess", "turn", next.moves);
  if (next !== state) setState({ ...next, time: Date.now() }, "replaceState");
  drawPlay(turn, state, play);
  drawTree(turn.step, state.moves);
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
  const asked = event.submitter !== null;
  if (isSame(setup, state.setup)) return void open(state, "replaceState", asked);
  const { earlier, ...left } = state;
  const isPlayed = left.moves.length > 0 || (!earlier && left.restarts?.length);
  open({ setup, moves: [], earlier: isPlayed ? left : earlier }, "pushState", asked);
};
window.onkeydown = ({ key }): void => {
  if (key === "Escape") (solver.busy ? cancelSolver : cancelBenchmark)();
};
// Later answers come along on Back, as the next change of game would drop the entry that has them.
window.onpopstate = (): void => {
  const { earlier: _, ...left } = state;
  const next = loadState();
  open(history.state && goesBeyond(left, next) ? { ...next, earlier: left } : next, "replaceState");
};

open(loadState(), "replaceState");
