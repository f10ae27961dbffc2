// Skips a step of the build whose inputs are as they were when it last ran to its end.

import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

interface Stage {
  name: string;
  /** Files and folders. */
  inputs: string[];
  outputs: string[];
}

export async function unlessFresh(
  { name, inputs, outputs }: Stage,
  run: () => Promise<void>,
): Promise<void> {
  const stamp = `build/${name}.sha256`;
  const files = inputs.flatMap(filesIn).map((path) => [path, readFileSync(path, "utf8")]);
  const hash = createHash("sha256").update(JSON.stringify(files)).digest("hex");
  if ([stamp, ...outputs].every(existsSync) && readFileSync(stamp, "utf8") === hash) return;
  rmSync(stamp, { force: true });
  await run();
  writeFileSync(stamp, hash);
}

function filesIn(path: string): string[] {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesIn(join(path, name)));
}
