import { distance } from "fastest-levenshtein";
import { phrase } from "./phrasebook.ts";
import { show, showList } from "./show.ts";
import { inEnglish, verbatim, type Wording } from "./wording.ts";

/** Names a row as people count, and for a programmer as arrays do too. */
export function rowNumber(index: number): Wording {
  return phrase("rowNumber", index);
}

/** Lists the first few of many values, and says how many more there are. */
export function listed(values: readonly unknown[], most = 12): Wording {
  const shown = showList(values.slice(0, most), most);
  return values.length > most ? phrase("andMore", shown, values.length - most) : verbatim(shown);
}

/** The one of `names` that is most like `name`, if any is close enough to be a slip. */
export function nearest(name: string, names: readonly string[]): string | undefined {
  const distances = names.map((other) => distance(name.toLowerCase(), other.toLowerCase()));
  const least = Math.min(...distances);
  return least <= Math.max(2, name.length / 2) ? names[distances.indexOf(least)] : undefined;
}

/** A sentence that offers the nearest of `names`, or lists them if none is near. */
export function suggestion(name: string, names: readonly string[]): Wording {
  if (names.length === 0) return phrase("noChoices");
  const meant = nearest(name, names);
  return meant === undefined
    ? phrase("chooseFrom", listed(names))
    : phrase("didYouMean", show(meant));
}

/** {@link rowNumber} in English, for a message that only a programmer meets. */
export function showRow(index: number): string {
  return inEnglish(rowNumber(index));
}

/** {@link suggestion} in English, likewise. */
export function suggest(name: string, names: readonly string[]): string {
  return inEnglish(suggestion(name, names));
}
