function* leaves(value: unknown, path: string): Generator<[path: string, type: string]> {
  if (Array.isArray(value)) {
    yield [path, "array"];
    for (const item of value) yield* leaves(item, `${path}[]`);
  } else if (value !== null && typeof value === "object") {
    // Which parts a sentence has is no promise, and changes with its figures.
    if ("en" in value && "ja" in value) return yield [path, "wording"];
    for (const [key, item] of Object.entries(value)) yield* leaves(item, `${path}.${key}`);
  } else {
    yield [path, value === null ? "null" : typeof value];
  }
}

/** Lists every field that any of some JSON values has, as lines like `.results[].bias: number`. */
export function jsonFields(values: readonly unknown[]): string[] {
  const types = new Map<string, Set<string>>();
  for (const [path, type] of values.flatMap((value) => [...leaves(value, "")])) {
    types.set(path, (types.get(path) ?? new Set<string>()).add(type));
  }
  return Array.from(types, ([path, seen]) => `${path}: ${[...seen].sort().join(" | ")}`).sort();
}
