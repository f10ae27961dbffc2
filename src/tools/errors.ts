/** Bad usage or bad input: exit status 2. */
export class InputError extends Error {
  readonly code = "ERR_HILO_INPUT";
}

/** A user's text, cut short and in quotes, for a message. */
export function quote(text: string): string {
  return `"${text.length > 40 ? `${text.slice(0, 40)}…` : text}"`;
}
