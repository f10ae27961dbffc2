// The line of a log that holds an answer, as in: 2 "b27c" pass

const ENTRY = /^(\d{1,101})\s+(?:("(?:[^"\\]|\\.)*")\s+)?([a-z]+)$/;

export function parseEntry(line: string) {
  const [, digits, quoted, word] = ENTRY.exec(line) ?? [];
  return word ? { guess: BigInt(digits), label: quoted && unquote(quoted), word } : undefined;
}

/** A label that is no JSON is taken as it stands, for the message that it is not its row's. */
function unquote(quoted: string): string {
  try {
    return JSON.parse(quoted);
  } catch {
    return quoted.slice(1, -1);
  }
}
