import { fileURLToPath } from "node:url";
import { chromium } from "playwright";
import { build, type Rolldown } from "vite";
import { findChromium, NO_CHROMIUM } from "../../scripts/chromium.js";
import { raceBuild } from "../portable.js";
import { type ResultTable, ratio } from "../report.js";

export async function* browser(): AsyncIterable<ResultTable> {
  const executablePath = findChromium();
  if (!executablePath) throw new Error(NO_CHROMIUM);
  const script = await bundle();
  const inNode = raceBuild();

  const chrome = await chromium.launch({ executablePath });
  try {
    const page = await chrome.newPage();
    await page.addScriptTag({ content: script });
    const inChromium = await page.evaluate<typeof inNode>("portable.raceBuild()");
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

async function bundle(): Promise<string> {
  const entry = fileURLToPath(new URL("../portable.ts", import.meta.url));
  const [{ output }] = (await build({
    configFile: false,
    logLevel: "error",
    build: { write: false, lib: { entry, name: "portable", formats: ["iife"] } },
  })) as Rolldown.RolldownOutput[];
  return output[0].code;
}
