// Compiles assembly/, and embeds the binary in the library as text: bundlers break .wasm URLs.

import { readFileSync, writeFileSync } from "node:fs";
import asc from "assemblyscript/asc";

export async function compile(entry: string, outFile: string, ...flags: string[]): Promise<void> {
  const args = [entry, "--outFile", outFile, ...flags];
  const { error } = await asc.main(args, { stderr: process.stderr });
  if (error) process.exit(1);
}

export async function buildKernels(): Promise<void> {
  await compile("assembly/index.ts", "build/kernels.wasm", "--bindings", "raw");
  const bytes = [...readFileSync("build/kernels.wasm")];
  generate("binary.ts", `export const BINARY: string = "${JSON.stringify(bytes)}";`);

  // The exports' type is the compiler's own, so tsc checks each binding against the real kernel.
  const [declared] = readFileSync("build/kernels.d.ts", "utf8").split(/(?<=^\})/m);
  generate("exports.ts", `${declared}\nexport type Exports = typeof __AdaptedExports;`);
}

function generate(name: string, source: string): void {
  const notice = "// Generated from assembly/ by `npm run build`.";
  writeFileSync(`src/lib/runtime/${name}`, `${notice}\n${source}\n`);
}
