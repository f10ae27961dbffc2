// Compiles assembly/, and embeds the binary in the library as text: bundlers break .wasm URLs.

import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { toText } from "../src/lib/runtime/embedding.js";

/** Compiling is most of the build's time, so build/ keeps a hash of what it was compiled from. */
const STAMP = "build/inputs.sha256";

function hashOfInputs(): string {
  const sources = readdirSync("assembly", { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".ts"))
    .map((path) => `assembly/${path}`);
  const tools = [
    "asconfig.json",
    "scripts/build-wasm.ts",
    "node_modules/assemblyscript/package.json",
  ];
  const files = [...sources.sort(), ...tools].map((path) => [path, readFileSync(path, "utf8")]);
  return createHash("sha256").update(JSON.stringify(files)).digest("hex");
}

async function compile(entry: string, outFile: string, ...flags: string[]): Promise<void> {
  const { default: asc } = await import("assemblyscript/asc");
  const args = [entry, "--outFile", outFile, ...flags];
  const { error } = await asc.main(args, { stderr: process.stderr });
  if (error) process.exit(1);
}

function generate(path: string, source: string): void {
  writeFileSync(path, `// Generated from assembly/ by \`npm run build\`.\n${source}\n`);
}

rmSync("dist", { recursive: true, force: true });
const hash = hashOfInputs();
if (!existsSync(STAMP) || readFileSync(STAMP, "utf8") !== hash) {
  rmSync(STAMP, { force: true });
  await compile("assembly/index.ts", "build/kernels.wasm", "--bindings", "raw");
  await compile("assembly/cubic/limit.ts", "build/limit.wasm");
  writeFileSync(STAMP, hash);
}

const text = JSON.stringify(toText(readFileSync("build/kernels.wasm")));
generate("src/lib/runtime/binary.ts", `export const BINARY: string = ${text};`);

// The exports' type is the compiler's own, so tsc checks each binding against the real kernel.
const [declared] = readFileSync("build/kernels.d.ts", "utf8").split(/(?<=^\})/m);
generate(
  "src/lib/runtime/exports.ts",
  `${declared}\nexport type Exports = typeof __AdaptedExports;`,
);
