// What a benchmark's times were measured on.

/** Takes Node's `os.cpus()` and `process`. */
export function describeMachine(
  cores: { model: string }[],
  { arch, platform, version }: Record<"arch" | "platform" | "version", string>,
): string {
  const model = cores[0]?.model.trim() || arch;
  const count = cores.length === 1 ? "1 core" : `${cores.length} cores`;
  return `${model}, ${count}, ${platform}, Node ${version}`;
}
