// Keeps the state in the tab's history, and the game in the address. A list goes after the "#",
// which a browser sends to no server.

import { DEFAULTS, FIELDS, type Setup, type State } from "./state.js";

/** Longer addresses get cut short in mail and chat. */
const MOST_CHARACTERS = 4000;

/** Each move writes the whole state, and browsers limit its size. */
const MOST_KEPT = 5_000_000;

/** Stands in an address for a list that does not fit. */
const LEFT_OUT = "long-list";

const CHOICES = {
  rules: ["threshold"],
  objective: ["average"],
  lastFails: ["yes"],
  labels: ["no"],
  header: ["yes", "no"],
  reverse: ["yes"],
};

export function loadState(): State {
  const state: State = history.state ?? { setup: setupOf(location), moves: [] };
  return { ...state, setup: { ...DEFAULTS, ...state.setup } }; // an older release has fewer fields
}

/** Returns what the user should know about the address, if anything. */
export function saveState(state: State, how: "pushState" | "replaceState"): string {
  const query = queryOf(state.setup);
  const room = MOST_KEPT - state.setup.prices.length;
  const kept = room >= 0;
  const earlier = (state.earlier?.setup.prices.length ?? 0) <= room ? state.earlier : undefined;
  history[how](kept ? { ...state, earlier } : null, "", location.pathname + query);
  if (!query.startsWith(`#${LEFT_OUT}`)) return "";
  if (!kept) return "This list is too long to share or to keep: after a reload, open it again.";
  return state.setup.prices
    ? "This list is too long for an address, so it cannot be shared. It survives a reload of this tab."
    : "This address holds no prices: its list was too long to share.";
}

function setupOf({ search, hash }: Location): Setup {
  const query = new URLSearchParams(`${hash.slice(1)}&${search.slice(1)}`);
  const setup = { ...DEFAULTS };
  for (const field of FIELDS) setup[field] = query.get(field) ?? setup[field];
  for (const field of Object.keys(CHOICES) as (keyof typeof CHOICES)[]) {
    if (!CHOICES[field].includes(setup[field])) setup[field] = DEFAULTS[field];
  }
  if (query.has(LEFT_OUT)) return { ...setup, kind: "list", prices: "" };
  return { ...setup, kind: query.has("prices") ? "list" : "range" };
}

function queryOf({ kind, n, prices, rules, lastFails, objective, ...settings }: Setup): string {
  const fields = Object.entries({ rules, lastFails, objective, ...(kind === "list" && settings) });
  const given = fields.filter(([field, value]) => value !== DEFAULTS[field as keyof Setup]);
  const write = (...first: [string, string]): string => `${new URLSearchParams([first, ...given])}`;
  if (kind === "range") return `?${write("n", n)}`;
  const list = write("prices", prices.slice(0, MOST_CHARACTERS));
  const leftOut =
    list.length > MOST_CHARACTERS || (!prices && location.hash.startsWith(`#${LEFT_OUT}`));
  return `#${leftOut ? write(LEFT_OUT, "yes") : list}`;
}
