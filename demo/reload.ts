// Carries over a reload what is no part of the state: edits not yet solved, and the place on the
// page. They change too often for the history, so they go to the tab's storage as the page is left.

import { byId } from "./dom.js";
import { drawForm, readForm } from "./form.js";
import { FIELDS, type Setup } from "./state.js";
import { store, stored } from "./storage.js";

interface View {
  address: string;
  edits: Partial<Setup>;
  showsSettings: boolean;
  scrollY: number;
  height: number;
}

const settings = byId<HTMLDetailsElement>("settings");

export function saveView(solved: Setup): void {
  const form = readForm();
  const edited = FIELDS.filter((field) => form[field] !== solved[field]);
  const view: View = {
    address: location.href,
    edits: Object.fromEntries(edited.map((field) => [field, form[field]])),
    showsSettings: settings.open,
    scrollY,
    height: document.body.offsetHeight,
  };
  store("view", view); // if this fails, a page that is closing has nobody to tell
}

/** The page keeps its old height until it is `drawn`, so that there is a place to scroll to. */
export async function restoreView(drawn: Promise<void>): Promise<void> {
  const view = stored<View>("view");
  store("view", {});
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (arrival?.type !== "reload" || view?.address !== location.href) return;
  drawForm({ ...readForm(), ...view.edits });
  settings.open = view.showsSettings;
  document.body.style.minHeight = `${view.height}px`;
  scrollTo(0, view.scrollY);
  await drawn;
  document.body.style.minHeight = "";
}
