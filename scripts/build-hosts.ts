// After tsc, finishes the two builds that stand beside the ES module.

import { copyFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { build, type Plugin } from "vite";

// Makes Node and TypeScript read the .js and .d.ts files under it as CommonJS.
writeFileSync("dist/cjs/package.json", '{ "type": "commonjs", "sideEffects": false }\n');

// workerd compiles no Wasm from bytes, but imports a .wasm file as a compiled module.
const importWasm: Plugin = {
  name: "import-wasm",
  load: (id) =>
    resolve(id) === resolve("dist/runtime/module.js")
      ? 'import kernels from "./kernels.wasm"; export const compile = () => kernels;'
      : null,
};

await build({
  configFile: false,
  logLevel: "warn",
  plugins: [importWasm],
  build: {
    outDir: "dist/workerd",
    minify: false,
    lib: { entry: "dist/index.js", formats: ["es"], fileName: "index" },
    rolldownOptions: { external: "./kernels.wasm", makeAbsoluteExternalsRelative: false },
  },
});
copyFileSync("build/kernels.wasm", "dist/workerd/kernels.wasm");
