// After tsc, finishes what stands beside the ES module: CommonJS, the single files for browsers,
// workerd's build and the command.

import { copyFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { build, type Plugin } from "vite";

// The whole library as one file. It is in ASCII, as a page may read a script in any encoding.
await build({
  configFile: false,
  logLevel: "warn",
  build: {
    emptyOutDir: false,
    minify: false, // Vite's own would leave the white space in a module
    target: "es2022",
    lib: {
      entry: "dist/index.js",
      name: "hilo",
      formats: ["iife", "es"],
      fileName: (format) => (format === "es" ? "hilo.mjs" : "hilo.js"),
    },
    rolldownOptions: {
      output: { minify: { codegen: { asciiOnly: true } }, strict: true, topLevelVar: false },
    },
  },
});

// workerd compiles no Wasm from bytes, but imports a .wasm file as a compiled module.
const importWasm: Plugin = {
  name: "import-wasm",
  load: (id) =>
    resolve(id) === resolve("dist/lib/runtime/module.js")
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

// Node takes longer to load the command than to solve a game. It starts in about half the time as
// a few large CommonJS files. What it imports late stays apart, and its dependencies stay outside.
await build({
  configFile: false,
  logLevel: "warn",
  build: {
    outDir: "dist/cli",
    ssr: "src/cli/main.ts",
    target: "node20",
    rolldownOptions: {
      output: {
        format: "cjs",
        entryFileNames: "[name].js",
        chunkFileNames: "[name].js",
        topLevelVar: false, // so that `hilo bench` times the fallback as it is written
      },
    },
  },
});

// Makes Node and TypeScript read the .js and .d.ts files in these folders as CommonJS.
writeFileSync("dist/cjs/package.json", '{ "type": "commonjs", "sideEffects": false }\n');
writeFileSync("dist/cli/package.json", '{ "type": "commonjs" }\n');
