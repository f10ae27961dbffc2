// Builds and serves the page, once for all its tests.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build, preview } from "vite";

export default async function serve({ provide }) {
  const outDir = mkdtempSync(join(tmpdir(), "hilo-page-"));
  const config = { root: "demo", logLevel: "error", build: { outDir, emptyOutDir: true } };
  await build(config);
  const server = await preview({ ...config, preview: { host: "127.0.0.1", port: 0 } });
  provide("outDir", outDir);
  provide("home", server.resolvedUrls.local[0]);
  return async () => {
    await server.close();
    rmSync(outDir, { recursive: true });
  };
}
