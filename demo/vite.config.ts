import { defineConfig } from "vite";

export default defineConfig({
  // Discovery would find the worker's imports late, and reload the page. These need bundling.
  optimizeDeps: {
    noDiscovery: true,
    include: ["@exodus/bytes/encoding.js", "papaparse", "@observablehq/plot"],
  },
});
