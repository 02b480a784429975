const longestShown = 60;

/** Writes any value for a message: short, with text quoted and escaped. */
export function show(value: unknown): string {
  if (typeof value === "string") {
    return JSON.stringify(value.length > longestShown ? `${value.slice(0, longestShown)}…` : value);
  }
  if (typeof value === "function") return "a function";
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value !== "object" || value === null) return String(value);
  if (Array.isArray(value)) return `[${showList(value, 4)}]`;
  if (Object.getPrototypeOf(value) !== Object.prototype) {
    return `an object of type ${value.constructor?.name ?? "unknown"}`;
  }
  const fields = Object.entries(value)
    .slice(0, 4)
    .map(([key, field]) => `${key}: ${field instanceof Object ? "…" : show(field)}`);
  return `{ ${fields.join(", ")} }`;
}

/** Writes the first few of many values, and says how many more there are. */
export function showList(values: readonly unknown[], most = 12): string {
  const first = values.slice(0, most);
  const shown = first.map((value) => (Array.isArray(value) ? "[…]" : show(apart(value, first))));
  return shown.join(", ") + (values.length > most ? ` and ${values.length - most} more` : "");
}

/** Starts a long text near where it parts from any others that would be cut to the same. */
function apart(value: unknown, others: readonly unknown[]): unknown {
  if (typeof value !== "string") return value;
  const start = value.slice(0, longestShown);
  const twins = others.filter(
    (other): other is string =>
      typeof other === "string" && other !== value && other.startsWith(start),
  );
  if (value.length <= longestShown || twins.length === 0) return value;
  let fork = longestShown;
  while (twins.every((twin) => twin[fork] === value[fork])) fork++;
  return `…${value.slice(fork - 10)}`;
}

/** The message of whatever was thrown. */
export function messageOf(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : show(thrown);
}

/** Writes an option's value as people type it: `none` for no limit, and `50%` for a share. */
export function showTyped(value: unknown): string {
  const { fraction } = Object(value);
  if (typeof fraction === "number") return `${Number((100 * fraction).toPrecision(12))}%`;
  return value === Infinity ? "none" : show(value);
}
