// What a benchmark's times were measured on.

import { cpus } from "node:os";

export function describeMachine(): string {
  const cores = cpus();
  const model = cores[0]?.model.trim() || process.arch;
  const count = cores.length === 1 ? "1 core" : `${cores.length} cores`;
  return `${model}, ${count}, ${process.platform}, Node ${process.version}`;
}
