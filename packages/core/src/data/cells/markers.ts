import type { Feature } from "../table.ts";
import { normalizeText } from "./normalize-text.ts";
import { parseNumber } from "./number-text.ts";

/** Which texts mean missing, as plain data. */
export interface MarkerChoices {
  /** More markers. */
  readonly missing?: readonly (string | number)[];
  /** Usual markers that are categories. */
  readonly notMissing?: readonly string[];
  /** Whether the format has a null of its own, so that none of the usual markers hides a category. */
  readonly hasNulls?: boolean;
}

/** Knows the ways of writing that a value is missing. */
export interface Markers {
  /** Whether the text means missing among categories. */
  inText(text: string): boolean;
  /** Whether it does among numbers or dates, where "None" or a dash cannot be a category. */
  inValues(text: string): boolean;
  /** The user's markers that are numbers. */
  readonly numbers: readonly number[];
  /** All the user's markers, as a feature records them: each number also as a number. */
  readonly declared: readonly (string | number)[];
}

const anywhere =
  /^(\?|NA|N\/A|n\/a|<NA>|NaN|nan|null|NULL|\\N|#(N\/A|DIV\/0!|VALUE!|REF!|NAME\?|NUM!|NULL!|SPILL!|CALC!|FIELD!|BLOCKED!|CONNECT!|BUSY!|UNKNOWN!|PYTHON!|EXTERNAL!|TIMEOUT!|GETTING_DATA|ERROR!|NV|WERT!|BEZUG!|ZAHL!|VALEUR!|NOM\?|NOMBRE!)|Err:5\d\d)$/;
const amongValues = /^(n\.?a\.?|n\/a|-?nan|nat|null|none|nil|[-–—]+|\.+|…)$/i;
/** Unavailable or suppressed values of statistics offices: `:`, `: c`, `[x]`, `(D)`, `***`. */
const suppressed = /^(:( *\(?[a-z]{1,3}\)?)?|\[[cuwxz]\]|\((d|s|x|na)\)|\*{3})$/i;

export function missingMarkers({ missing = [], notMissing, hasNulls }: MarkerChoices): Markers {
  const given = missing.map((marker) => normalizeText(String(marker)));
  const texts = new Set(["", ...given]);
  const kept = new Set(notMissing?.map(normalizeText));
  const numbers = given.flatMap((text) => {
    const number = parseNumber(text);
    if (!number || number.unit) return [];
    return Number.isNaN(number["."]) ? number[","] : number["."];
  });
  const isGiven = (text: string): boolean =>
    texts.has(text) || (numbers.length > 0 && numbers.includes(Number(text)));
  const words = given.filter((text) => !numbers.map(String).includes(text));
  return {
    inText: (text) => isGiven(text) || (!hasNulls && anywhere.test(text) && !kept.has(text)),
    inValues: (text) =>
      isGiven(text) || anywhere.test(text) || amongValues.test(text) || suppressed.test(text),
    numbers,
    declared: [...new Set([...words, ...numbers])],
  };
}

/** Every marker that any of the features was trained with. */
export function markersOf(features: readonly Feature[]): (string | number)[] {
  return [...new Set(features.flatMap(({ missing = [] }) => missing))];
}
