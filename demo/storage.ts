// The tab's storage, which may be full or forbidden. A guess is a bigint, which JSON lacks.

export function stored<T>(name: string): T | undefined {
  try {
    const text = sessionStorage.getItem(`hilo-solver.${name}`);
    if (!text) return undefined;
    return JSON.parse(text, (key, value) => (key === "guess" ? BigInt(value) : value));
  } catch {
    return undefined;
  }
}

/** Says whether the browser took it. */
export function store(name: string, data: object): boolean {
  const text = JSON.stringify(data, (key, value) => (key === "guess" ? String(value) : value));
  try {
    sessionStorage.setItem(`hilo-solver.${name}`, text);
    return true;
  } catch {
    return false;
  }
}
