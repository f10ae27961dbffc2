// A game as an address, and back. A list goes after the "#", which a browser sends to no server.

import { choose, chosenIn } from "./chosen.js";
import { DEFAULTS, FIELDS, type Setup } from "./state.js";

/** Longer addresses get cut short in mail and chat. */
const MOST_CHARACTERS = 4000;

/** Stands in an address for a list that does not fit. */
const LEFT_OUT = "long-list";

/** Follows a list. An address without it is from release 0.2, which read lists otherwise. */
const VERSION = ["v", "2"];

const CHOICES = {
  rules: ["threshold"],
  objective: ["average"],
  lastFails: ["yes"],
  labels: ["no"],
  header: ["yes", "no"],
  reverse: ["yes", "no"],
  allRows: ["yes"],
};

export function setupOf({ search, hash }: Location | URL): Setup {
  const query = new URLSearchParams(`${hash.slice(1)}&${search.slice(1)}`);
  const setup = { ...DEFAULTS };
  for (const field of FIELDS) setup[field] = query.get(field) ?? setup[field];
  for (const field of Object.keys(CHOICES) as (keyof typeof CHOICES)[]) {
    if (!CHOICES[field].includes(setup[field])) setup[field] = DEFAULTS[field];
  }
  setup.chosen = "";
  if (query.has(LEFT_OUT)) return { ...setup, kind: "list", prices: "" };
  if (!query.has("prices")) return { ...setup, kind: "range" };
  return { ...setup, ...choose(setup, setup, !query.has(VERSION[0])), kind: "list" };
}

/** In full, since a path that starts with "//" would be taken for a host. */
export function addressOf(setup: Setup): URL {
  const [page] = location.href.split(/[?#]/);
  return new URL(page + queryOf(setup));
}

export function lacksList({ hash }: Location | URL): boolean {
  return hash.startsWith(`#${LEFT_OUT}`);
}

function queryOf(setup: Setup): string {
  const { kind, n, prices, rules, lastFails, objective, chosen: _, ...settings } = setup;
  const fields = Object.entries({ rules, lastFails, objective, ...(kind === "list" && settings) });
  const given = fields.filter(([field, value]) => value !== DEFAULTS[field as keyof Setup]);
  const write = (...first: string[][]): string => `${new URLSearchParams([...first, ...given])}`;
  if (kind === "range") return `?${write(["n", n])}`;
  const list = ["prices", prices.slice(0, MOST_CHARACTERS)];
  if (write(list).length > MOST_CHARACTERS) return `#${write([LEFT_OUT, "yes"])}`;
  return `#${chosenIn(setup).isFormer ? write(list) : write(list, VERSION)}`;
}
