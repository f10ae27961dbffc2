import { expect, test } from "vitest";
import { fromText, toText } from "../../src/lib/runtime/embedding.js";

test("every byte comes back from its text, which is printable ASCII", () => {
  const bytes = Uint8Array.from({ length: 512 }, (_, index) => (index < 256 ? index : index * 37));
  expect(toText(bytes)).toMatch(/^[#-~]+$/);
  expect(fromText(toText(bytes))).toEqual(bytes);
});
