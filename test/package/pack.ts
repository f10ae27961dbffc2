// Packs the checkout once, before the package checks: packing may rebuild dist/.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export default function pack({ provide }) {
  const folder = mkdtempSync(join(tmpdir(), "hilo-"));
  const args = ["pack", "--json", "--foreground-scripts=false", "--pack-destination", folder];
  // npm 11 prints a list, and npm 12 an object.
  const [{ filename, files }] = Object.values(JSON.parse(execFileSync("npm", args).toString()));
  provide("tarball", join(folder, filename));
  provide(
    "packed",
    files.map(({ path }) => path),
  );
  return () => rmSync(folder, { recursive: true });
}
