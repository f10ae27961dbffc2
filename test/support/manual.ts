// Reads the README and the manual.

import { readFileSync } from "node:fs";

export const read = (path) => readFileSync(path, "utf8");
export const matches = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);
export const blocks = (page, language) =>
  matches(read(page), new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "gs"));
