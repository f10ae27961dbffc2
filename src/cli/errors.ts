/** Bad usage or bad input: exit status 2. */
export class InputError extends Error {}

/** The library throws TypeError and RangeError for bad input, and gives a cause if the host failed. */
export function exitStatus(error: unknown): number {
  const refused = error instanceof TypeError || error instanceof RangeError;
  return error instanceof InputError || (refused && error.cause === undefined) ? 2 : 1;
}

/** A user's text, cut short and in quotes, for a message. */
export function quote(text: string): string {
  return `"${text.length > 40 ? `${text.slice(0, 40)}…` : text}"`;
}
