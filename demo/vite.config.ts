import { defineConfig } from "vite";

// Every import is a plain ES module. Prebundling would find the worker's late, and reload the page.
export default defineConfig({ optimizeDeps: { noDiscovery: true } });
