import * as built from "hilo-solver";
import { chromium } from "playwright";
import { build, type Rolldown } from "vite";
import { findChromium, NO_CHROMIUM } from "../../scripts/chromium.js";
import { racePortably } from "../../src/tools/race/portable.js";
import { type ResultTable, ratio } from "../suite.js";

export async function* browser(): AsyncIterable<ResultTable> {
  const executablePath = findChromium();
  if (!executablePath) throw new Error(NO_CHROMIUM);
  const inNode = racePortably(built);

  const chrome = await chromium.launch({ executablePath });
  try {
    const page = await chrome.newPage();
    await page.addScriptTag({ path: "dist/hilo.js" });
    await page.addScriptTag({ content: await bundle("src/tools/race/portable.ts") });
    const inChromium = await page.evaluate<typeof inNode>("portable.racePortably(hilo)");
    yield {
      title: `Chromium ${chrome.version()} beside Node`,
      chart: { file: "browser", by: "case" },
      notes: ["The cubic case runs on 16-bit lanes."],
      rows: Object.entries(inChromium).map(([name, { Wasm, fallback }]) => ({
        case: name,
        "Chromium Wasm": Wasm,
        "Chromium fallback": fallback,
        "Chromium ratio": ratio(fallback, Wasm),
        "Node Wasm": inNode[name].Wasm,
        "Node fallback": inNode[name].fallback,
        "Node ratio": ratio(inNode[name].fallback, inNode[name].Wasm),
      })),
    };
  } finally {
    await chrome.close();
  }
}

async function bundle(entry: string): Promise<string> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: "error",
    build: { write: false, lib: { entry, name: "portable", formats: ["iife"] } },
  })) as Rolldown.RolldownOutput[];
  return output[0].code;
}
