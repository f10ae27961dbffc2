// Keeps the state in the tab's history, and says what could not be kept.

import { addressOf, lacksList, setupOf } from "./address.js";
import { byId, fill } from "./dom.js";
import { DEFAULTS, type State } from "./state.js";

export type How = "pushState" | "replaceState";

/** Each move writes the whole state, and browsers limit its size. */
const MOST_KEPT = 5_000_000;

/** Browsers also limit how often it is written, to some 100 times in so many milliseconds. */
const RETRY_MS = 10_000;

const NOTES = {
  unsaved:
    "The browser would not save this. The address and a reload may give an earlier game, or fewer answers.",
  tooLongToKeep: "This list is too long to share or to keep: after a reload, open it again.",
  tooLongToShare:
    "This list is too long for an address, so it cannot be shared. It survives a reload of this tab.",
  leftOut: "This address holds no prices: its list was too long to share.",
};

/** Until a new game has an entry of its own, its moves must not replace those of the game before. */
let needsEntry = false;
let retry: number | undefined;

/** Of the entry at which the tab has just arrived. */
export function loadState(): State {
  needsEntry = false;
  const state: State = history.state ?? { setup: setupOf(location), moves: [] };
  return { ...state, setup: { ...DEFAULTS, ...state.setup } }; // an older release has fewer fields
}

/** A browser may empty the entry when the address that it has is opened again. */
export function isReopened({ setup }: State): boolean {
  return !history.state && addressOf(setupOf(location)).href === addressOf(setup).href;
}

export function saveState(state: State, how: How): void {
  clearTimeout(retry);
  needsEntry ||= how === "pushState";
  const address = addressOf(state.setup);
  const bare = { setup: setupOf(address), moves: [] };
  const kept = withinLimit(state);
  const isSaved = write(kept ?? bare, address);
  if (!isSaved) {
    if (needsEntry) write(bare, address); // there may be room for the address alone
    retry = window.setTimeout(() => saveState(state, "replaceState"), RETRY_MS);
  }
  fill("address-note", isSaved ? noteOn(address, kept) : NOTES.unsaved);
  byId("address-note").classList.toggle("error", !isSaved);
  byId("unsaved").hidden = state.moves.length === 0 || (isSaved && kept !== undefined);
}

/** As much of the state as fits, if its own list does. */
function withinLimit(state: State): State | undefined {
  const room = MOST_KEPT - state.setup.prices.length;
  if (room < 0) return undefined;
  return (state.earlier?.setup.prices.length ?? 0) <= room
    ? state
    : { ...state, earlier: undefined };
}

/** Whether the browser took it. Safari and Firefox refuse by throwing, and Chromium in silence. */
function write(state: State, address: URL): boolean {
  const before = history.state;
  try {
    history[needsEntry ? "pushState" : "replaceState"](state, "", address);
  } catch {
    return false;
  }
  if (history.state === before) return false;
  needsEntry = false;
  return true;
}

function noteOn(address: URL, kept: State | undefined): string {
  if (!lacksList(address)) return "";
  if (!kept) return NOTES.tooLongToKeep;
  return kept.setup.prices ? NOTES.tooLongToShare : NOTES.leftOut;
}
