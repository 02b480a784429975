// Tests that tell labels from amounts. Each takes the codes of a column's texts that are not missing.
import { Form } from "../cells/forms.ts";
import { parseNumber, toAscii } from "../cells/number-text.ts";
import type { RawColumn } from "../cells/raw-column.ts";

/** The most different values that a scale of answers or grades is expected to have. */
export const mostGrades = 12;

/** Finds a text such as `01730` in a column that has no fractions: an amount would not keep the zero. */
export function zeroLedCode(raw: RawColumn, present: readonly number[]): number | undefined {
  const texts = present.map((code) => toAscii(raw.texts[code]!));
  const hasFractions =
    raw.countForms(Form.point, Form.text) > 0 || texts.some((text) => /^-?\d*[.,]\d/.test(text));
  return hasFractions ? undefined : present[texts.findIndex((text) => /^0\d+\p{L}*$/u.test(text))];
}

/** Whether letters touch the digits, as they do in `20kg` but also in labels such as `4G` and `2LDK`. */
export function areRunTogether(texts: readonly string[]): boolean {
  return texts.some((text) => /\p{N}\p{L}/u.test(text));
}

/** Whether a few numbers and some recurring `words` with digits make one scale: 0, 1, 2, `3+`. */
export function areGrades(
  raw: RawColumn,
  present: readonly number[],
  words: readonly number[],
): boolean {
  const isGrade = (code: number): boolean =>
    raw.textCounts[code]! > 1 && /\d/.test(raw.texts[code]!);
  return words.length > 0 && words.every(isGrade) && distinctCount(raw, present) <= mostGrades;
}

/** How many different cells there are. The count stops soon after it passes a scale's. */
function distinctCount(raw: RawColumn, present: readonly number[]): number {
  const plain = new Set<number>();
  for (let row = 0; row < raw.forms.length && plain.size <= mostGrades; row++) {
    if (raw.forms[row]! < Form.text) plain.add(raw.values[row]!);
  }
  return plain.size + present.length;
}

/** Whether there are few different cells, which recur as a scale's answers do. */
export function areFew(raw: RawColumn, present: readonly number[]): boolean {
  const distinct = distinctCount(raw, present);
  return distinct <= mostGrades && raw.countTexts(present) + raw.plainCount >= 2 * distinct;
}

/** Finds a text that looks like an amount or a date, if most cells do and they are no scale of grades. */
export function lookalikeCode(raw: RawColumn, present: readonly number[]): number | undefined {
  if (areFew(raw, present)) return undefined;
  const sample = present.slice(0, 1000);
  const alike = sample.filter((code) => looksLikeValue(toAscii(raw.texts[code]!)));
  return 2 * raw.countTexts(alike) > raw.countTexts(sample) ? alike[0] : undefined;
}

/** A year on its own, three numbers with marks between them, or digits after at most a word or a sign. */
const valueShape =
  /(?<![\w-])(19|20)\d\d(?!\d)|\d([./])\d\d?\2\d|^(\P{L}*|[a-z]{1,4}\.? |\p{Lo}{1,2})\d/iu;

function looksLikeValue(text: string): boolean {
  if (text.length > 32) return false;
  const [digits, letters] = [/\d/g, /\p{L}/gu].map((kind) => text.match(kind)?.length ?? 0);
  return parseNumber(text) !== undefined || (valueShape.test(text) && 2 * digits! >= letters!);
}
