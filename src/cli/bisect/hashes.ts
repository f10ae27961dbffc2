// Finds hashes by how they start. On 100,000 commits, a Map of strings takes several times as long.

/** git takes no fewer digits for a commit. */
const DIGITS = 4;

/** Where the hashes that start with some text, in lower case, stand in their list. */
export type Index = (start: string) => number[];

export function indexOf(hashes: string[]): Index {
  // Hashes with the same first digits form a chain, which ends with -1.
  const keyOf = (hash: string): number => Number.parseInt(hash.slice(0, DIGITS), 16);
  const first = new Int32Array(16 ** DIGITS).fill(-1);
  const next = new Int32Array(hashes.length);
  hashes.forEach((hash, place) => {
    const key = keyOf(hash);
    next[place] = first[key];
    first[key] = place;
  });
  return (start) => {
    const places: number[] = [];
    if (start.length < DIGITS) return places;
    for (let place = first[keyOf(start)] ?? -1; place >= 0; place = next[place]) {
      if (hashes[place].slice(0, start.length) === start) places.push(place);
    }
    return places;
  };
}
