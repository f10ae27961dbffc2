// npm run build: the kernels, and then the package. Each stage loads its tools only if it runs.

import { execSync } from "node:child_process";
import { rmSync } from "node:fs";
import { unlessFresh } from "./stamp.js";

const kernels = {
  name: "kernels",
  inputs: [
    "assembly",
    "asconfig.json",
    "scripts/kernels.ts",
    "node_modules/assemblyscript/package.json",
  ],
  outputs: ["build/kernels.wasm", "src/lib/runtime/binary.ts", "src/lib/runtime/exports.ts"],
};

const dist = {
  name: "dist",
  inputs: [
    ...["src", "scripts", "package.json", "tsconfig.json", "tsconfig.build.json"],
    ...["node_modules/typescript/package.json", "node_modules/vite/package.json"],
  ],
  outputs: ["dist"],
};

await unlessFresh(kernels, async () => (await import("./kernels.js")).buildKernels());

await unlessFresh(dist, async () => {
  rmSync("dist", { recursive: true, force: true });
  execSync("tsc -p tsconfig.build.json", { stdio: "inherit" });
  await import("./bundles.js");
});
