// Between an option's value and the text of its field.
import { showTyped } from "@bagwood/core/internal/messages";
import { type Descriptor, parseTyped, splitList } from "@bagwood/core/internal/options";

/** What to type into a field, or to pick in it, to give an option this value. */
export function entryFor(value: unknown): string {
  if (!Array.isArray(value)) return typeof value === "string" ? value : showTyped(value);
  return value.map((item) => String(item).replaceAll(",", "\\,")).join(", ");
}

/** The options that have been filled in. The library checks them. */
export function optionsOf(
  fields: Readonly<Record<string, Descriptor>>,
  entries: Readonly<Record<string, string>>,
): Record<string, unknown> {
  const options = Object.entries(fields).flatMap(([name, field]) => {
    const typed = bare(entries[name] ?? "", field);
    return typed === "" ? [] : [[name, parseTyped(field.item ? asItems(typed) : typed, field)]];
  });
  return Object.fromEntries(options);
}

/** Reads several values for one field. `2,4,8` is three values, and `500, 1,000` is two. */
export function valuesOf(field: Descriptor, typed: string): unknown[] {
  const list = bare(typed, field)
    .replace(/^\[(.*)\]$/, "$1")
    .replaceAll("、", ", ");
  const items = list.split(/,\s/.test(list) ? /,\s/ : /,(?!0\d\d)/);
  return items.map((item) => parseTyped(item.trim(), field));
}

/** Takes off what a message puts around a value: quotes, and the field's own label. */
function bare(typed: string, { label }: Descriptor): string {
  const text = typed.trim().replace(/^[“「](.*)[”」]$/, "$1");
  const prefix = Object.values(label).find((name) => text.startsWith(`${name}:`));
  const value = prefix ? text.slice(`${prefix}:`.length).trim() : text;
  return value.replace(/^"([^"]+)"$/, "$1").replace(/^−(?=\d)/, "-");
}

/** Writes a list as `splitList` reads it. The guides and the library's messages bracket theirs. */
function asItems(typed: string): string {
  // Other brackets may belong to a marker, such as [none].
  const list = typed.replace(/^[[［]\s*([-−－\d０-９"].*?)\s*[\]］]$/, "$1");
  const escaped = list
    .replace(/"([^"]*)"/g, (_, item: string) => `${entryFor([item])} `)
    // A field has room for spaces, so there a comma between digits can be a decimal comma.
    .replace(/(?<=\d),(?=\d)/g, "\\,")
    .replaceAll("、", ",");
  return entryFor(splitList(escaped).filter((item) => item !== ""));
}
