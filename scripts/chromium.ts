// Finds the browser for the tests and the benchmark: CHROME_PATH, or else Chrome or Chromium on PATH.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];

export const NO_CHROMIUM = "No Chrome or Chromium found: put one on PATH, or set CHROME_PATH.";

export function findChromium(): string | undefined {
  const { CHROME_PATH, PATH = "" } = process.env;
  if (CHROME_PATH) {
    if (!existsSync(CHROME_PATH)) throw new Error(`CHROME_PATH names no file: ${CHROME_PATH}`);
    return CHROME_PATH;
  }
  const suffix = process.platform === "win32" ? ".exe" : "";
  const folders = PATH.split(delimiter);
  return NAMES.flatMap((name) => folders.map((folder) => join(folder, name + suffix))).find(
    existsSync,
  );
}
