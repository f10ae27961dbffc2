// Reads what a user types.

const WHOLE = /^\d+$|^\d+(\.\d+)?e\+?\d+$/i;
const PRICE = /^((0|[1-9]\d*)(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

/** A list uses only the first of these that it has, so that "1,5; 2,5" never reads as four prices. */
const SEPARATORS = [/\s*\n\s*/, /\t/, /;/, /,\s/, /,/, /\s+/];

export function parseN(text: string): number {
  const plain = text
    .trim()
    .replace(/^10\^/, "1e")
    .replace(/[,_ ](?=\d{3}(\D|$))/g, "");
  const n = Number(plain);
  if (WHOLE.test(plain) && Number.isInteger(n) && n >= 1 && n <= 1e14) return n;
  throw new Error(`n is ${quote(text)}: give a whole number from 1 to 10^14, as in 1000 or 1e9`);
}

export function parsePrices(text: string): Float64Array {
  const list = text
    .trim()
    .replace(/^\[(.*)\]$|^(.*)[,;]$/s, "$1$2")
    .trim();
  if (list === "") throw new Error("type or paste some prices");
  const separator = SEPARATORS.find((candidate) => candidate.test(list));
  return Float64Array.from(separator ? list.split(separator) : [list], (cell, index) => {
    const price = cell.trim().replace(/,$/, "");
    if (PRICE.test(price) && Number.isFinite(Number(price))) return Number(price);
    throw new Error(
      `price ${index + 1} is ${quote(price)}: give plain numbers from 0 up, such as 1200 or 0.5, ` +
        "with the same separator throughout",
    );
  });
}

function quote(text: string): string {
  return `“${text.length > 40 ? `${text.slice(0, 40)}…` : text}”`;
}
