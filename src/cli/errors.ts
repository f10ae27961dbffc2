import { InputError } from "../search/errors.js";

/** The library throws TypeError and RangeError for bad input, and gives a cause if the host failed. */
export function exitStatus(error: unknown): number {
  const refused = error instanceof TypeError || error instanceof RangeError;
  return error instanceof InputError || (refused && error.cause === undefined) ? 2 : 1;
}
