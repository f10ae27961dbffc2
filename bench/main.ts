// npm run bench: runs suites, and prints their tables as Markdown.

import { mkdirSync, writeFileSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { InvalidArgumentError, Option, program } from "commander";
import { toSvg } from "./chart.js";
import { type Suite, type Table, toMarkdown } from "./report.js";

const SUITES: Record<string, () => Promise<Suite>> = {
  cubic: async () => (await import("./suites/cubic.js")).cubic,
  budget: async () => (await import("./suites/budget.js")).budget,
  quadratic: async () => (await import("./suites/quadratic.js")).quadratic,
  scaling: async () => (await import("./suites/scaling.js")).scaling,
  browser: async () => (await import("./suites/browser.js")).browser,
};

function parseSizes(text: string): number[] {
  const sizes = text.split(",").map(Number);
  if (sizes.every((size) => Number.isInteger(size) && size > 0)) return sizes;
  throw new InvalidArgumentError("Give whole numbers, as in 500,1e3.");
}

const flags = program
  .name("npm run bench --")
  .addOption(
    new Option("--suite <names...>", "what to run")
      .choices(Object.keys(SUITES))
      .default(["cubic", "budget"]),
  )
  .option("--sizes <list>", "the values of n for one suite, as in 500,1e3", parseSizes)
  .option("--json <file>", "also write the results as JSON")
  .option("--charts <folder>", "also draw them as SVG")
  .parse()
  .opts<{ suite: string[]; sizes?: number[]; json?: string; charts?: string }>();

if (flags.sizes && (flags.suite.length > 1 || flags.suite[0] === "browser")) {
  program.error("error: --sizes needs one --suite, other than browser");
}

const machine = `${cpus()[0]?.model}, ${cpus().length} cores, ${process.platform}, Node ${process.version}`;
console.log(`${machine}\n`);

const tables: Table[] = [];
for (const name of flags.suite) {
  const suite = await SUITES[name]();
  for await (const table of suite(flags.sizes)) {
    tables.push(table);
    console.log(toMarkdown(table));
    if (flags.json) writeFileSync(flags.json, `${JSON.stringify({ machine, tables }, null, 2)}\n`);
    if (flags.charts && table.chart) {
      mkdirSync(flags.charts, { recursive: true });
      writeFileSync(join(flags.charts, `${table.chart.file}.svg`), toSvg(table, table.chart.by));
    }
  }
}

const others = Object.keys(SUITES).filter((name) => !flags.suite.includes(name));
if (others.length > 0) console.error(`Not run: --suite ${others.join(" ")}`);
