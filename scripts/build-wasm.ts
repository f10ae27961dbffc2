// Compiles assembly/, and embeds the binary in the library as text: bundlers break .wasm URLs.

import { readFileSync, rmSync, writeFileSync } from "node:fs";
import asc from "assemblyscript/asc";

async function compile(entry: string, outFile: string, ...flags: string[]): Promise<Buffer> {
  const args = [entry, "--outFile", outFile, ...flags];
  const { error } = await asc.main(args, { stderr: process.stderr });
  if (error) process.exit(1);
  return readFileSync(outFile);
}

function generate(path: string, source: string): void {
  writeFileSync(path, `// Generated from assembly/ by \`npm run build\`.\n${source}\n`);
}

rmSync("dist", { recursive: true, force: true });
const kernels = await compile("assembly/index.ts", "build/kernels.wasm", "--bindings", "raw");
generate("src/runtime/binary.ts", `export const BINARY: string = "${kernels.toString("hex")}";`);

// The exports' type is the compiler's own, so tsc checks each binding against the real kernel.
const [declared] = readFileSync("build/kernels.d.ts", "utf8").split(/(?<=^\})/m);
generate("src/runtime/exports.ts", `${declared}\nexport type Exports = typeof __AdaptedExports;`);

await compile("assembly/cubic/limit.ts", "build/limit.wasm");
