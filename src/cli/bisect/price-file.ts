// Prices commits from a file whose labels are their hashes, whole or cut short.

import { InputError, quote } from "../../tools/errors.js";
import { median } from "../../tools/race/timing.js";
import type { PriceList } from "../../tools/reader/index.js";
import { loadPrices, type PriceFlags } from "../prices.js";
import { note } from "../terminal.js";
import { type Index, indexOf } from "./hashes.js";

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
  const placesOf = indexOf(hashes);
  const namedBy: Index = (label) => placesOf(label.toLowerCase());
  const list = await loadPrices({ ...flags, findLabels: (all) => columnOfCommits(all, namedBy) });
  const { prices, labels = [] } = list as PriceList;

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
    note(`${file}: ${quote(ambiguous)} ${problem}; give more digits`);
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
  return (hash) => {
    const [place] = placesOf(hash);
    if (place !== undefined) return medians[place] ?? otherPrice;
    // A merge base, or a good commit that confirms the verdict.
    const isNamedBy = indexOf([hash]);
    const own = prices.filter((_, row) => isNamedBy(labels[row].toLowerCase()).length > 0);
    return own.length > 0 ? median(own) : otherPrice;
  };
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
