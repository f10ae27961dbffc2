// The game's worker, and the bar that shows what it is doing.

import { byId } from "./dom.js";
import { CANCELLED, type Task, Work } from "./work.js";

const bar = byId("busy");

/** Where the focus was when the work began. It returns there if the bar vanishes under it. */
let origin: Element | null = null;

export const solver = new Work((task: Task | undefined) => {
  if (bar.hidden) origin = document.activeElement;
  if (!task && bar.contains(document.activeElement)) {
    const usable = origin instanceof HTMLElement && origin.tabIndex >= 0 && origin.offsetParent;
    (usable ? (origin as HTMLElement) : byId("solve")).focus();
  }
  bar.hidden = !task;
  if (!task) return;
  byId("task").textContent = `${task.title}…`;
  byId<HTMLProgressElement>("progress").value = task.progress;
});

export function cancelSolver(): void {
  solver.cancel(CANCELLED);
}

byId("cancel").onclick = cancelSolver;
