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

const tree = byId("tree");

interface Step {
  item: HTMLElement;
  /** Shows so many levels beneath it. */
  unfold?(levels: number): Promise<void>;
}

export function drawTree(view: StepView, moves: Move[]): Promise<void> {
  fill("tree-title", moves.length > 0 ? "The strategy from here" : "The strategy");
  const root = drawStep(view, moves);
  fill(tree, html("ul", {}, root.item));
  return attempt(byId("tree-note"), async () => root.unfold?.(OPEN_LEVELS));
}

function drawStep({ title, shortTitle, next }: StepView, moves: Move[], by?: Answer): Step {
  const item = html("li", {}, by && html("span", { class: "branch" }, by));
  const name = html("b", { title }, shortTitle);
  const branches = BRANCHES.filter((answer) => next?.answers.includes(answer));
  if (!next || branches.length === 0) {
    item.append(html("div", { class: "step end" }, name));
    return { item };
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

  const show = (steps: Step[]): void => {
    fill(parts, ...steps.map((step) => step.item));
    button.ariaExpanded = String(steps.length > 0);
  };
  const solvePart = async (answer: Answer): Promise<Step> => {
    const path = [...moves, { guess, answer }];
    return drawStep(await solver.ask("Unfolding the strategy", "step", path), path, answer);
  };
  const unfold = async (levels: number): Promise<void> => {
    if (levels === 0 || !item.isConnected) return;
    const steps = await Promise.all(branches.map(solvePart));
    show(steps);
    await Promise.all(steps.map((step) => step.unfold?.(levels - 1)));
  };
  button.onclick = async ({ detail }): Promise<void> => {
    button.focus({ preventScroll: true }); // Safari does not, on a click
    await attempt(byId("tree-note"), async () => (parts.hasChildNodes() ? show([]) : unfold(1)));
    if (document.activeElement === button) reveal(item, detail > 0 ? "smooth" : "auto");
  };
  return { item, unfold };
}

function reveal(element: Element, behavior?: ScrollBehavior): void {
  element.scrollIntoView({ block: "nearest", inline: "nearest", behavior });
}

// A browser scrolls to the focus only if it is wholly out of view.
tree.addEventListener("focusin", ({ target }) => {
  if ((target as Element).matches(".step:focus-visible")) reveal(target as Element);
});
