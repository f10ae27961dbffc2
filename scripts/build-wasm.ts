// Compiles assembly/, and embeds the binary in the library as base64: bundlers break .wasm URLs.

import { readFileSync, rmSync, writeFileSync } from "node:fs";
import asc from "assemblyscript/asc";

async function compile(entry: string, outFile: string): Promise<Buffer> {
  const { error } = await asc.main([entry, "--outFile", outFile], { stderr: process.stderr });
  if (error) process.exit(1);
  return readFileSync(outFile);
}

rmSync("dist", { recursive: true, force: true });
const kernels = await compile("assembly/index.ts", "build/kernels.wasm");
writeFileSync(
  "src/wasm/binary.ts",
  `// Generated from assembly/ by \`npm run build\`.\nexport const BINARY: string = "${kernels.toString("base64")}";\n`,
);
await compile("assembly/limit.ts", "build/limit.wasm");
