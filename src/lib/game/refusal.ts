// The errors for bad input, and for a limit. A bug throws the same types, but has no `code`.

/** `"memory"` is `maxMemory` or what a kernel can address, and `"host"` is memory that it refuses. */
export type Limit = "size" | "memory" | "host" | "work" | "cost";

/** What a `catch` may decide by. An error that is no refusal has none of these fields. */
export interface HiloError extends Error {
  code?: "ERR_HILO_INPUT" | "ERR_HILO_LIMIT";
  /** Which limit, where the code is `"ERR_HILO_LIMIT"`. */
  limit?: Limit;
  /** Of the trial that contradicts those before it. */
  index?: number;
}

export interface Refusal extends HiloError {
  /** Where the method that was asked for declines: why, without the message's advice. */
  declined?: string;
}

/** A wrong type or shape is a TypeError, and a wrong value a RangeError. */
export function refusal(type: new (message: string) => Error, message: string): Refusal {
  return Object.assign(new type(message), { code: "ERR_HILO_INPUT" as const });
}

export function limitMet(limit: Limit, message: string, options?: { cause: unknown }): Refusal {
  return Object.assign(new RangeError(message, options), {
    code: "ERR_HILO_LIMIT" as const,
    limit,
  });
}

export function limitOf(error: unknown): Limit | undefined {
  const { code, limit } = (error ?? {}) as Refusal;
  return code === "ERR_HILO_LIMIT" ? limit : undefined;
}
