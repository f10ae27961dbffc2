// Builds the command, and the library for bundlers and for each kind of host. A host gets one
// file, as it takes far longer to load many than to solve a game.

import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { type BuildOptions, build, type Rolldown } from "vite";

/**
 * Keeps names and lines, for stack traces, and the notes by which a bundler drops unused code.
 * It is in ASCII, which a host scans sooner, and which a page reads alike in any encoding.
 */
const READABLE: Rolldown.OutputOptions = {
  comments: { annotation: true, jsdoc: false },
  minify: { compress: false, mangle: false, codegen: { asciiOnly: true, removeWhitespace: false } },
  strict: true,
  topLevelVar: false, // the fallback is slower where its constants are variables
};

/** Only local names are shortened: Babel can mistake one for a top-level name that it shadows. */
const MINIFIED: Rolldown.OutputOptions = {
  ...READABLE,
  minify: { mangle: { toplevel: false, keepNames: true }, codegen: { asciiOnly: true } },
};

/** The one dependency that the command holds a copy of: Node takes longer to load its many modules than to solve a file. */
const DECODER = "@exodus/bytes";

async function bundle(
  target: BuildOptions,
  rolldownOptions: Rolldown.RolldownOptions,
): Promise<void> {
  const options = { ...target, rolldownOptions, target: "es2022", minify: false };
  const ssr = { noExternal: DECODER };
  await build({
    configFile: false,
    logLevel: "warn",
    ssr,
    build: { ...options, emptyOutDir: false },
  });
}

/** Replaces src/lib/runtime/module.ts with a host's own way to the compiled kernels. */
function kernelsFrom(preamble: string, expression: string): Rolldown.Plugin {
  const source = `${preamble} export const compile = () => ${expression};`;
  return {
    name: "kernels",
    load: (id) => (resolve(id) === resolve("src/lib/runtime/module.ts") ? source : null),
  };
}

const library = { lib: { entry: "src/index.ts", name: "hilo" } };

await bundle(library, {
  output: [
    // A bundler drops unused files more surely than unused parts of one.
    { ...READABLE, format: "es", entryFileNames: "[name].js", preserveModules: true },
    { ...READABLE, format: "cjs", entryFileNames: "cjs/index.js", esModule: true },
    { ...MINIFIED, format: "es", entryFileNames: "hilo.mjs" },
    { ...MINIFIED, format: "iife", entryFileNames: "hilo.js", name: "hilo" },
  ],
});

// Node, Bun and Deno decode base64 sooner than they read the portable form of the kernels. Node 20
// has only Buffer for that, which Deno takes several times as long to load as the whole library.
const fromBase64 = kernelsFrom(
  `const BINARY = "${readFileSync("build/kernels.wasm", "base64")}";`,
  'new WebAssembly.Module(Uint8Array.fromBase64?.(BINARY) ?? Buffer.from(BINARY, "base64"))',
);
await bundle(library, {
  plugins: [fromBase64],
  output: [{ ...READABLE, format: "es", entryFileNames: "node/index.js" }],
});

// workerd compiles no Wasm from bytes, but imports a .wasm file as a compiled module.
await bundle(library, {
  plugins: [kernelsFrom('import kernels from "./kernels.wasm";', "kernels")],
  external: "./kernels.wasm",
  makeAbsoluteExternalsRelative: false,
  output: [{ ...READABLE, format: "es", entryFileNames: "workerd/index.js" }],
});
copyFileSync("build/kernels.wasm", "dist/workerd/kernels.wasm");

// Node starts CommonJS sooner. What the command imports late stays apart, and its other
// dependencies stay outside.
await bundle(
  { ssr: "src/cli/main.ts", outDir: "dist/cli" },
  {
    plugins: [fromBase64],
    output: {
      ...READABLE,
      format: "cjs",
      entryFileNames: "[name].js",
      chunkFileNames: "[name].js",
    },
  },
);

copyFileSync(`node_modules/${DECODER}/LICENSE`, "dist/cli/LICENSE.exodus-bytes");

// Node and TypeScript read the files in these folders as CommonJS. A module may import such types.
writeFileSync("dist/cjs/package.json", '{ "type": "commonjs", "sideEffects": false }\n');
writeFileSync("dist/cli/package.json", '{ "type": "commonjs" }\n');
writeFileSync("dist/index.d.ts", 'export * from "./cjs/index.js";\n');
