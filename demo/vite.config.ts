import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";

export default defineConfig({
  // The benchmark imports the package by name, and the rest its source: one copy serves both.
  resolve: { alias: { "hilo-solver": fileURLToPath(new URL("../src/index.ts", import.meta.url)) } },
  // Discovery would find the worker's imports late, and reload the page. These need bundling.
  optimizeDeps: { noDiscovery: true, include: ["papaparse", "@observablehq/plot"] },
});
