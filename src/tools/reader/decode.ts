import { legacyHookDecode } from "@exodus/bytes/encoding.js";
import { InputError, quote } from "../errors.js";

/** A byte-order mark overrules `encoding`. Bytes that cannot be read become U+FFFD. */
export function decode(bytes: Uint8Array, encoding = "utf-8"): string {
  try {
    return legacyHookDecode(bytes, encoding);
  } catch {
    throw new InputError(`${quote(encoding)} is no encoding; give one such as windows-1252 or gbk`);
  }
}
