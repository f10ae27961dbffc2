// Prices commits from a file whose labels are their hashes, whole or cut short.

import { InputError, quote } from "../../tools/errors.js";
import { median } from "../../tools/race/timing.js";
import type { Column } from "../../tools/reader/index.js";
import { loadPrices, type PriceFile, type PriceFlags } from "../prices.js";
import { note } from "../terminal.js";

/** git takes no fewer digits for a commit. */
const HASH = /^[\da-f]{4,}$/i;

/** The hashes that start with a label. */
type Index = (label: string) => string[];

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
  const namedBy = indexOf(
    atFirst === candidates ? candidates : [...new Set([...atFirst, ...candidates])],
  );
  const list = await loadPrices(flags, (columns) => columnOfCommits(columns, namedBy));
  const { prices, labels = [] } = list as PriceFile;

  const known = new Map<string, number[]>();
  let ambiguous: string | undefined;
  for (const [row, label] of labels.entries()) {
    const hashes = namedBy(label);
    if (hashes.length > 1) ambiguous ??= label;
    for (const hash of hashes) {
      const others = known.get(hash);
      if (others) others.push(prices[row]);
      else known.set(hash, [prices[row]]);
    }
  }
  if (known.size === 0) {
    const cure = "its labels must be their hashes, short or full";
    throw new InputError(`${file} names none of the ${candidates.length} candidates; ${cure}`);
  }
  if (ambiguous !== undefined) {
    const problem = "starts the hashes of several candidates, which all get its price";
    note(`${file}: warning: ${quote(ambiguous)} ${problem}; give more digits`);
  }

  const { otherPrice = Array.from(known.values(), median).reduce((a, b) => Math.max(a, b)) } =
    flags;
  const lacking = candidates.filter((hash) => !known.has(hash)).length;
  if (lacking > 0) {
    const share = `${lacking} of the ${candidates.length} candidates`;
    const why = flags.otherPrice === undefined ? ", its dearest; --other-price gives another" : "";
    note(`${file} lacks ${share}, which get the price ${otherPrice}${why}`);
  }
  return (hash) => median(known.get(hash) ?? [otherPrice]);
}

/** The column that names the most commits, whatever it looks like. */
function columnOfCommits(columns: Column[], namedBy: Index): Column | undefined {
  const counts = columns.map(
    ({ cells }) => new Set(cells.map((cell) => namedBy(cell)[0]).filter(Boolean)).size,
  );
  return counts.some(Boolean) ? columns[counts.indexOf(Math.max(...counts))] : undefined;
}

function indexOf(hashes: string[]): Index {
  const keyOf = (hash: string): number => Number.parseInt(hash.slice(0, 4), 16);
  const buckets = Array.from({ length: 16 ** 4 }, (): string[] => []);
  for (const hash of hashes) buckets[keyOf(hash)].push(hash);
  return (label) => {
    if (!HASH.test(label)) return [];
    const start = label.toLowerCase();
    return buckets[keyOf(start)].filter((hash) => hash.startsWith(start));
  };
}
