import { InputError } from "@bagwood/core";
import { normalizeText } from "@bagwood/core/internal/columns";
import { en, ja, listed, phrase, show, suggestion } from "@bagwood/core/internal/messages";

/** What is left of a name once letter case and spacing are forgiven. */
export function fold(name: string): string {
  return normalizeText(name).replace(/\s+/g, " ").toLowerCase();
}

/** Makes a search of `names` that gives the position of an exact match, or of the only loose one. */
export function nameFinder(
  names: readonly string[],
  noun: "column" | "sheet" = "column",
): (name: string) => number {
  const exact = new Map(names.map((name, position) => [name, position]));
  const folded = names.map(fold);
  return (name) => {
    const position = exact.get(name) ?? exact.get(normalizeText(name));
    if (position !== undefined) return position;
    const wanted = fold(name);
    const alike = names.filter((_, position) => folded[position] === wanted);
    if (alike.length === 1) return exact.get(alike[0]!)!;
    if (alike.length > 0) {
      throw new InputError("unknown-column", {
        en: en`${show(name)} could be any of ${listed(alike)}. Write it exactly.`,
        ja: ja`${show(name)} は ${listed(alike)} のどれにも当てはまります。正確に書いてください。`,
      });
    }
    const advice = suggestion(name, names);
    const noSheet = {
      en: en`There is no sheet ${show(name)}. ${advice}`,
      ja: ja`${show(name)} というシートはありません。${advice}`,
    };
    throw new InputError(
      "unknown-column",
      noun === "sheet" ? noSheet : phrase("unknownColumn", name, advice),
    );
  };
}

/** Names a blank by its position (`column3`) and numbers a repeat (`x`, `x_2`). */
export function uniqueNames(written: readonly string[]): string[] {
  const taken = new Set(written);
  const copies = new Map<string, number>();
  return written.map((text, position) => {
    const stem = text || `column${position + 1}`;
    let copy = (copies.get(stem) ?? 0) + 1;
    let name = copy === 1 ? stem : `${stem}_${copy}`;
    while (name !== text && taken.has(name)) name = `${stem}_${++copy}`;
    copies.set(stem, text === name ? 1 : copy);
    taken.add(name);
    return name;
  });
}
