// npm run bench: runs suites, and prints their tables as Markdown.

import { execSync } from "node:child_process";
import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { InvalidArgumentError, Option, program } from "commander";
import type { Refusal } from "../src/tools/internal.js";
import { compareRuns } from "../src/tools/race/changes.js";
import { toSvg } from "../src/tools/race/chart.js";
import { describeMachine, describeRun, parseRun } from "../src/tools/race/runs.js";
import { type Table, toMarkdown } from "../src/tools/race/table.js";
import type { ResultTable } from "./suite.js";

/** Each is a generator of tables, in the file of its name. */
const SUITES = "cubic pruned zoom ladder budget sweep auto bisect scaling turns browser".split(" ");

interface Flags {
  suite: string[];
  sizes?: number[];
  quick?: true;
  json?: string;
  charts?: string;
  compare?: string;
  build?: true;
}

function parseSizes(text: string): number[] {
  const sizes = text.split(",").map(Number);
  if (sizes.every((size) => Number.isInteger(size) && size > 0)) return sizes;
  throw new InvalidArgumentError("Give whole numbers, as in 500,1e3.");
}

const flags = program
  .name("npm run bench --")
  .addOption(
    new Option("--suite <names...>", "what to run")
      .choices(SUITES)
      .default(["cubic", "ladder", "budget"]),
  )
  .option("--sizes <list>", "the values of n, as in 500,1e3", parseSizes)
  .option("--quick", "in the auto suite, draw fewer and shorter lists")
  .option("--json <file>", "also write the results as JSON")
  .option("--charts <folder>", "also draw them as SVG")
  .option("--compare <file>", "end with the times that changed since this earlier --json")
  .addOption(new Option("--build", "build the library first").hideHelp())
  .parse()
  .opts<Flags>();

/** Tries a path before the run, so that a slip costs no minutes. */
function tryPath<T>(flag: "json" | "charts" | "compare", use: (path: string) => T): T | undefined {
  const path = flags[flag];
  try {
    return path === undefined ? undefined : use(path);
  } catch (error) {
    return program.error(`error: cannot use --${flag} ${path}: ${(error as Error).message}`);
  }
}

/** Throws if the file cannot be written, and leaves it as it was. */
function tryWriting(file: string): void {
  const existed = existsSync(file);
  appendFileSync(file, "");
  if (!existed) rmSync(file);
}

function print(table: Table): void {
  console.log(`${toMarkdown(table).join("\n")}\n`);
}

function record({ chart, ...table }: ResultTable): void {
  run.tables.push(table);
  print(table);
  if (flags.json) writeFileSync(flags.json, `${JSON.stringify(run, null, 2)}\n`);
  if (flags.charts && chart) {
    const svg = toSvg({ rows: table.rows, by: chart.by, captions: [table.title] });
    writeFileSync(join(flags.charts, `${chart.file}.svg`), svg);
  }
}

if (flags.sizes && flags.suite.includes("browser")) {
  program.error("error: the browser suite takes no --sizes");
}
const earlier = tryPath("compare", (file) => parseRun(readFileSync(file, "utf8")));
tryPath("charts", (folder) => {
  mkdirSync(folder, { recursive: true });
  tryWriting(join(folder, "chart.svg"));
});
tryPath("json", tryWriting);

// Only once the flags are known to be good. The suites import what this builds, so they load late.
if (flags.build) execSync("npm run --silent build", { stdio: "inherit" });

const { version } = JSON.parse(readFileSync("package.json", "utf8"));
const run = { machine: describeMachine(cpus(), process), version, tables: [] as Table[] };
console.log(`${describeRun(run)}\n`);

for (const name of flags.suite) {
  const { [name]: suite } = await import(`./suites/${name}.js`);
  try {
    for await (const table of suite(flags.sizes, flags.quick)) record(table);
  } catch (error) {
    // A size that is past one method's limit may suit the next.
    const { code, message } = error as Refusal;
    if (!(flags.sizes && code?.startsWith("ERR_HILO_"))) throw error;
    console.error(`error: the ${name} suite cannot run these sizes: ${message}\n`);
    process.exitCode = 1;
  }
}
if (earlier) {
  // The suites have hundreds of times, so those that stayed the same are only counted.
  const changes = compareRuns(earlier, run);
  print({ ...changes, rows: changes.rows.filter(({ verdict }) => verdict !== "within noise") });
}

const others = SUITES.filter((name) => !flags.suite.includes(name));
if (others.length > 0) console.error(`Not run: --suite ${others.join(" ")}`);
