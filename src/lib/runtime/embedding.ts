// Bytes as printable ASCII that gzips nearly as small as they do: 1 kB less than hex, and 5 kB less
// than base64. A low byte is one character, and any other is a prefix and a character.

const FIRST = 35; // "#"
const DIGITS = 88;
const LAST = FIRST + DIGITS - 1;

/** Makes a low byte of 253, which starts every SIMD instruction. */
const SHIFT = 3;

/** Turns the digits so that the commonest bytes, 0 and up, are "a" and up, like the code around them. */
const TURN = 59;

export function toText(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => {
    const value = (byte + SHIFT) % 256;
    const prefix = value < DIGITS ? [] : [LAST + Math.floor(value / DIGITS)];
    return String.fromCharCode(...prefix, FIRST + ((value + TURN) % DIGITS));
  }).join("");
}

export function fromText(text: string): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(text.length);
  let length = 0;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code > LAST) bytes[length] = (code - LAST) * DIGITS;
    else bytes[length++] += ((code - FIRST + DIGITS - TURN) % DIGITS) - SHIFT;
  }
  return bytes.subarray(0, length);
}
