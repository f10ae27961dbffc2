// Connects the page's controls and its address to the work.

import type { Rules } from "hilo-solver";
import { formatTime } from "../bench/report.js";
import { drawChart } from "./chart.js";
import { byId, formatNumber } from "./dom.js";
import { parseN, parsePrices } from "./input.js";
import { Play } from "./play.js";
import { type Game, type Step, solveStep, unfold } from "./strategy.js";
import { Tree } from "./tree.js";
import { Cancelled, cancel, raceInWorker } from "./work.js";

const form = byId<HTMLFormElement>("game");
const nField = byId<HTMLInputElement>("n");
const rulesField = byId<HTMLSelectElement>("rules");

/** Runs what a control asks for. A failure goes to the element `errorId`. */
async function attempt(errorId: string, action: () => unknown): Promise<void> {
  byId(errorId).textContent = "";
  try {
    await action();
  } catch (error) {
    if (!(error instanceof Cancelled)) byId(errorId).textContent = (error as Error).message;
  }
}

function readGame(): Game {
  const rules = rulesField.value as Rules;
  if (new FormData(form).get("kind") === "range") {
    return { from: 1, to: parseN(nField.value), rules };
  }
  const prices = parsePrices(byId<HTMLTextAreaElement>("prices").value);
  return { from: 1, to: prices.length, rules, prices };
}

function readAddress(): void {
  const query = new URLSearchParams(location.search);
  nField.value = query.get("n") ?? nField.value;
  if (query.get("rules") === "threshold") rulesField.value = "threshold";
}

function writeAddress({ to, rules, prices }: Game): void {
  const query = prices ? "" : `?n=${to}${rules === "guess" ? "" : `&rules=${rules}`}`;
  history.replaceState(null, "", location.pathname + query);
}

async function solveGame(): Promise<void> {
  cancel();
  byId("solved").hidden = true;
  const game = readGame();
  const root = await solveStep(game);
  writeAddress(game);

  byId("cost").textContent = formatNumber(root.cost);
  byId("guess").textContent = formatNumber(root.guess);
  byId("time").textContent = root.ms < 0.1 ? "under 0.1 ms" : formatTime(root.ms);
  byId("method").textContent = root.method;
  byId("backend").textContent = root.backend === "wasm" ? "Wasm" : "fallback";
  byId("solved").hidden = false;
  await explore(root);
}

/** Hands the tree and the play buttons to a new strategy. */
async function explore(root: Step): Promise<void> {
  const play = new Play(root);
  const tree = new Tree(root, (step) => change(() => toggle(step), step));
  const draw = (centre?: Step): void => {
    play.draw();
    tree.draw(play.steps, centre ?? play.steps[play.steps.length - 1]);
  };
  const change = (action: () => unknown, centre?: Step): Promise<void> =>
    attempt("game-error", async () => {
      await action();
      draw(centre);
    });

  for (const answer of ["lower", "right", "higher"] as const) {
    byId(answer).onclick = () => change(() => play.answer(answer));
  }
  byId("undo").onclick = () => change(() => play.undo());
  byId("restart").onclick = () => change(() => play.restart());

  draw();
  await unfold(root);
  // And a third level, where there is room for it.
  if (root.to < 100 || innerWidth > 800) {
    await Promise.all(Object.values(root.parts ?? {}).map((part) => part && unfold(part)));
  }
  draw();
}

async function toggle(step: Step): Promise<void> {
  if (step.open) step.open = false;
  else await unfold(step);
}

form.onsubmit = (event) => {
  event.preventDefault();
  attempt("game-error", solveGame);
};
rulesField.onchange = () => form.requestSubmit();
byId("kind").onchange = () => form.requestSubmit();
byId("race").onclick = () =>
  attempt("race-error", async () => {
    cancel(); // other work would disturb the timing
    byId("chart").replaceChildren();
    drawChart(await raceInWorker());
  });
byId("cancel").onclick = () => {
  cancel();
  byId("solve").focus({ preventScroll: true }); // the Cancel button is about to vanish
};
addEventListener("keydown", ({ key }) => key === "Escape" && cancel());

readAddress();
form.requestSubmit();
