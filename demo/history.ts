// Keeps each game in an entry of the tab's history, and says what could not be kept.

import { addressOf, lacksList, setupOf } from "./address.js";
import { byId, fill } from "./dom.js";
import { loadPlays, savePlays } from "./plays.js";
import { DEFAULTS, MOST_KEPT, type Setup } from "./state.js";

export type How = "pushState" | "replaceState";

/** Browsers limit how often the history is written, to some 100 times in so many milliseconds. */
const RETRY_MS = 10_000;

const NOTES = {
  unsaved:
    "The browser would not save this game. The address and a reload may give an earlier one.",
  tooLongToKeep: "This list is too long to share or to keep: after a reload, open it again.",
  tooLongToShare:
    "This list is too long for an address, so it cannot be shared. It survives a reload of this tab.",
  leftOut: "This address holds no prices: its list was too long to share.",
};

let retry: number | undefined;

/** Of the entry at which the tab has just arrived. One that release 0.2 wrote has answers too. */
export function loadSetup(): Setup {
  const { earlier, ...entry } = history.state ?? { setup: setupOf(location) };
  if (entry.moves) savePlays([...loadPlays(), entry, earlier].filter(Boolean));
  return { ...DEFAULTS, ...entry.setup };
}

/** A browser may empty the entry when the address that it has is opened again. */
export function isReopened(setup: Setup): boolean {
  return !history.state && addressOf(setup).href === location.href;
}

export function saveSetup(setup: Setup, how: How): void {
  clearTimeout(retry);
  const cameWithoutList = how === "replaceState" && !setup.prices && lacksList(location);
  const address = cameWithoutList ? new URL(location.href) : addressOf(setup);
  const isKept = setup.prices.length <= MOST_KEPT && write(setup, how, address);
  const isSaved = isKept || write(setupOf(address), how, address);
  if (!isSaved) retry = window.setTimeout(() => saveSetup(setup, how), RETRY_MS);

  let note = isKept ? NOTES.tooLongToShare : NOTES.tooLongToKeep;
  if (cameWithoutList) note = NOTES.leftOut;
  fill("address-note", isSaved ? lacksList(address) && note : NOTES.unsaved);
  byId("address-note").classList.toggle("error", !isSaved);
}

/** Whether the browser took it. Safari and Firefox refuse by throwing, and Chromium in silence. */
function write(setup: Setup, how: How, address: URL): boolean {
  const before = history.state;
  try {
    history[how]({ setup }, "", address);
  } catch {
    return false;
  }
  return history.state !== before;
}
