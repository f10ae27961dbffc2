// Prices commits from a file whose labels are their hashes, whole or cut short.

import { InputError, quote } from "../../tools/errors.js";
import { median } from "../../tools/race/timing.js";
import { loadPrices, type PriceFile, type PriceFlags } from "../prices.js";
import { note } from "../terminal.js";

/** git takes no fewer digits for a commit. */
const HASH = /^[\da-f]{4,}$/i;

/** Where the hashes that start with a label stand in their list. */
type Index = (label: string) => number[];

export interface PriceFileFlags extends PriceFlags {
  otherPrice?: number;
}

/** The file is judged by the candidates `atFirst` too, so that a rerun gives the same prices. */
export async function readPriceFile(
  flags: PriceFileFlags,
  candidates: string[],
  atFirst: string[],
): Promise<(hash: string) => number> {
  const file = flags.prices === "-" ? "standard input" : flags.prices;
  const hashes = atFirst === candidates ? candidates : [...new Set([...candidates, ...atFirst])];
  const namedBy = indexOf(hashes);
  const list = await loadPrices({ ...flags, findLabels: (all) => columnOfCommits(all, namedBy) });
  const { prices, labels = [] } = list as PriceFile;

  const listed = new Array<number[] | undefined>(hashes.length);
  let ambiguous: string | undefined;
  for (const [row, label] of labels.entries()) {
    const places = namedBy(label);
    if (places.length > 1) ambiguous ??= label;
    for (const place of places) {
      if (listed[place]) listed[place].push(prices[row]);
      else listed[place] = [prices[row]];
    }
  }
  if (!listed.some(Boolean)) {
    const cure = "its labels must be their hashes, short or full";
    throw new InputError(`${file} names none of the ${candidates.length} candidates; ${cure}`);
  }
  if (ambiguous !== undefined) {
    const problem = "starts the hashes of several candidates, which all get its price";
    note(`${file}: warning: ${quote(ambiguous)} ${problem}; give more digits`);
  }

  const medians = listed.map((all) => (all && all.length > 1 ? median(all) : all?.[0]));
  const dearest = medians.reduce<number>((most, price = 0) => Math.max(most, price), 0);
  const { otherPrice = dearest } = flags;
  const lacking = candidates.filter((_, place) => !listed[place]).length;
  if (lacking > 0) {
    const share = `${lacking} of the ${candidates.length} candidates`;
    const why = flags.otherPrice === undefined ? ", its dearest; --other-price gives another" : "";
    note(`${file} lacks ${share}, which get the price ${otherPrice}${why}`);
  }
  return (hash) => medians[namedBy(hash)[0]] ?? otherPrice;
}

/** The column that names the most commits, whatever it looks like. */
function columnOfCommits<T extends { cells: string[] }>(
  columns: T[],
  namedBy: Index,
): T | undefined {
  const naming = columns.filter(({ cells }) => cells.some((cell) => namedBy(cell).length > 0));
  const countOf = ({ cells }: T): number => new Set(cells.flatMap(namedBy)).size;
  return naming.sort((a, b) => countOf(b) - countOf(a))[0];
}

/** The hashes are chained by their first four digits. */
function indexOf(hashes: string[]): Index {
  const keyOf = (hash: string): number => Number.parseInt(hash.slice(0, 4), 16);
  const first = new Int32Array(16 ** 4).fill(-1);
  const next = new Int32Array(hashes.length);
  hashes.forEach((hash, place) => {
    const key = keyOf(hash);
    next[place] = first[key];
    first[key] = place;
  });
  return (label) => {
    if (!HASH.test(label)) return [];
    const start = label.toLowerCase();
    const places: number[] = [];
    for (let place = first[keyOf(start)]; place >= 0; place = next[place]) {
      if (hashes[place].slice(0, start.length) === start) places.push(place);
    }
    return places;
  };
}
