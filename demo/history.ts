// Keeps each game in an entry of the tab's history, and says what could not be kept.

import { addressOf, lacksList, setupOf } from "./address.js";
import { choose } from "./chosen.js";
import { byId, fill } from "./dom.js";
import { loadPlays, savePlays } from "./plays.js";
import { DEFAULTS, MOST_KEPT, type Setup } from "./state.js";

export type How = "pushState" | "replaceState";

const NOTES = {
  unsaved: "The browser would not put this game in the address. Press Solve to try again.",
  tooLongToKeep: "This list is too long to share or to keep: after a reload, open it again.",
  tooLongToShare:
    "This list is too long for an address, so it cannot be shared. It survives a reload of this tab.",
  leftOut: "This address holds no prices: its list was too long to share.",
};

/** Of the entry at which the tab has just arrived. One that release 0.2 wrote has answers too. */
export function loadSetup(): Setup {
  const { earlier, ...entry } = history.state ?? { setup: setupOf(location) };
  if (entry.moves) {
    const plays = earlier ? [entry, earlier] : [entry];
    for (const { setup } of plays) Object.assign(setup, choose(setup, {}, true));
    savePlays([...loadPlays(), ...plays]);
  }
  return { ...DEFAULTS, ...entry.setup };
}

/** A browser may empty the entry when the address that it has is opened again. */
export function isReopened(setup: Setup): boolean {
  return !history.state && addressOf(setup).href === location.href;
}

export function saveSetup(setup: Setup, how: How): void {
  const cameWithoutList = how === "replaceState" && !setup.prices && lacksList(location);
  const address = cameWithoutList ? new URL(location.href) : addressOf(setup);
  const isKept = setup.prices.length <= MOST_KEPT && write(setup, how, address);
  const isSaved = isKept || write(setupOf(address), how, address);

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
