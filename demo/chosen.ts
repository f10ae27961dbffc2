// The settings that a button or an address made are for one table, and lapse when another takes its
// place. Those that the user types stay.

import { NO_SETTINGS, type Setup } from "./state.js";

/** What `Setup.chosen` holds, in JSON. */
interface Chosen {
  settings: Partial<Setup>;
  /** The first and the last line of their table. */
  ends: string[];
  /** Whether they come from an address of release 0.2, which has not been read yet. */
  isFormer?: boolean;
}

/** Less those that the user has since typed over. */
export function chosenIn(setup: Setup): Chosen {
  const { settings = {}, ends = [], isFormer } = JSON.parse(setup.chosen || "{}");
  const standing = Object.entries(settings).filter(
    ([key, value]) => setup[key as keyof Setup] === value,
  );
  return { settings: Object.fromEntries(standing), ends, isFormer };
}

/** These changes, with the record that they were chosen for this table. */
export function choose(setup: Setup, changes: Partial<Setup>, isFormer?: boolean): Partial<Setup> {
  const made = Object.entries({ ...chosenIn(setup).settings, ...changes });
  const settings = made.filter(([key, value]) => value && key in NO_SETTINGS && key !== "chosen");
  const chosen: Chosen = { settings: Object.fromEntries(settings), ends: endsOf(setup), isFormer };
  return { ...changes, chosen: settings.length > 0 || isFormer ? JSON.stringify(chosen) : "" };
}

/** How many of its two ends the table has lost. A text with no digit, as after a slip, is no table. */
export function endsLost(setup: Setup): number {
  if (setup.kind !== "list" || !/\d/.test(setup.prices)) return 0;
  const now = endsOf(setup);
  return chosenIn(setup).ends.filter((end, i) => end !== now[i]).length;
}

function endsOf({ prices }: Setup): string[] {
  const text = prices.trim();
  const ends = [text.slice(0, 200).split("\n")[0], text.slice(-200).split("\n").at(-1) ?? ""];
  return ends.map((end) => end.trim());
}
