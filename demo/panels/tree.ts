// The strategy from the play's position on, as nested lists that unfold on demand.

import type { Answer } from "../../src/index.js";
import { byId, fill, html } from "../dom.js";
import { solver } from "../solver.js";
import type { Move } from "../state.js";
import { attempt } from "../work.js";
import type { StepView } from "../worker/views.js";

/** In the order of their secrets. */
const BRANCHES: Answer[] = ["lower", "fail", "higher", "pass"];

const OPEN_LEVELS = 2;

export function drawTree(step: StepView, moves: Move[]): void {
  fill("tree-title", moves.length > 0 ? "The strategy from here" : "The strategy");
  fill("tree", html("ul", {}, drawStep(step, moves, OPEN_LEVELS)));
}

/** `levels` says how far to unfold unasked. */
function drawStep(
  { title, shortTitle, next }: StepView,
  moves: Move[],
  levels: number,
  by?: Answer,
): HTMLElement {
  const item = html("li", {}, by && html("span", { class: "branch" }, by));
  const name = html("b", { title }, shortTitle);
  const branches = BRANCHES.filter((answer) => next?.answers.includes(answer));
  if (!next || branches.length === 0) {
    item.append(html("div", { class: "step end" }, name));
    return item;
  }

  const { guess, facts } = next;
  const button = html(
    "button",
    { type: "button", class: "step", "aria-expanded": false },
    name,
    ...facts.map((fact) => html("span", {}, fact)),
  );
  const parts = html("ul", {});
  item.append(button, parts);

  const unfold = async (further: number): Promise<void> => {
    const items = branches.map(async (answer) => {
      const path = [...moves, { guess, answer }];
      const step = await solver.ask("Unfolding the strategy", "step", path);
      return drawStep(step, path, item.isConnected ? further : 0, answer);
    });
    fill(parts, ...(await Promise.all(items)));
    button.ariaExpanded = "true";
  };
  button.onclick = async (): Promise<void> => {
    if (parts.hasChildNodes()) button.ariaExpanded = String(button.ariaExpanded === "false");
    else await attempt(byId("tree-note"), () => unfold(0));
    if (document.activeElement === button) reveal(button);
  };
  if (levels > 0) attempt(byId("tree-note"), () => unfold(levels - 1));
  return item;
}

function reveal(step: Element): void {
  step.scrollIntoView({ block: "nearest", inline: "nearest" });
}

// A browser scrolls to the focus only if it is wholly out of view.
byId("tree").addEventListener("focusin", ({ target }) => {
  if ((target as Element).matches(".step:focus-visible")) reveal(target as Element);
});
