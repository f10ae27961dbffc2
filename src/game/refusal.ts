// The errors for bad input, or for a limit: a wrong type is a TypeError, and the rest RangeErrors.

// A bug throws the same two types. A subclass would tell them apart, but callers would see it.
const refusals = new WeakSet<object>();

export function refusal(type: new (message: string) => Error, message: string): Error {
  const error = new type(message);
  refusals.add(error);
  return error;
}

export function isRefusal(error: unknown): boolean {
  return refusals.has(error as object);
}
