import { calendarFormats, clockFormats, isDate, parseDate } from "../cells/date-text.ts";
import { normalizeText } from "../cells/normalize-text.ts";
import { parseNumber } from "../cells/number-text.ts";
import type { Label } from "../table.ts";

/** Indexes levels by a meaning. One that two levels share, as `1` and `01` do, finds neither. */
function byMeaning<Meaning>(
  levels: readonly Label[],
  meaningOf: (text: string) => Meaning,
): Map<Meaning, Label | undefined> {
  const found = new Map<Meaning, Label | undefined>();
  for (const level of levels) {
    const meaning = meaningOf(String(level));
    if (!Number.isNaN(meaning)) found.set(meaning, found.has(meaning) ? undefined : level);
  }
  return found;
}

const plainNumber = (text: string): number =>
  /^-?\d+([.,]\d+)?(e[-+]?\d+)?$/i.test(text) ? Number(text.replace(",", ".")) : NaN;

/** Returns 1 for true and 0 for false, in any letter case, and otherwise NaN. */
function parseBoolean(text: string): number {
  return /^(true|false)$/i.test(text) ? Number(text.length === 4) : NaN;
}

/**
 * Makes the search for the level that a cell stands for. Another format may spell it otherwise:
 * `TRUE` for true, `1730` for the code `01730`, `09:00:00` for `09:00`. `isTyped` says that the file
 * holds a number, and not its spelling.
 */
export function levelFinder(
  levels: readonly Label[],
): (text: string, isTyped: boolean) => Label | undefined {
  const byText = new Map(levels.map((level) => [normalizeText(String(level)), level]));
  const areNumbers = levels.every((level) => !Number.isNaN(plainNumber(String(level))));
  const byNumber = byMeaning(levels, plainNumber);
  const byBoolean = byMeaning(levels, parseBoolean);
  const byFloat32 = byMeaning(levels, (text) => Math.fround(plainNumber(text)));
  const formats = [...calendarFormats, ...clockFormats].filter(
    (format) =>
      levels.length > 0 && levels.every((level) => !Number.isNaN(parseDate(String(level), format))),
  );
  const byTime = formats.map((one) => byMeaning(levels, (text) => parseDate(text, one)));

  const asNumber = (text: string, isTyped: boolean): Label | undefined => {
    const written = parseNumber(text);
    const values = written?.unit === "" ? [written["."], written[","]] : [];
    const level = values.map((value) => byNumber.get(value)).find((level) => level !== undefined);
    // A float32 column holds the level 0.1 as 0.10000000149011612.
    if (level === undefined && isTyped) return byFloat32.get(Math.fround(Number(text)));
    if (level === undefined || typeof level === "number" || isTyped) return level;
    // In a column of text, only an exponent or very many digits lose their spelling in training.
    if (/\d[.,]\d+e|[\d.,]{17}/i.test(text)) return level;
    // 1.1 and 1.10 may be two codes, but 1 and 1.0 are one.
    const isSame = text.replace(",", ".") === String(level).replace(",", ".");
    return isSame || (areNumbers && Number.isInteger(plainNumber(text))) ? level : undefined;
  };
  const asTime = (text: string): Label | undefined => {
    if (byTime.length === 0 || !isDate(text)) return undefined;
    const found = new Set(byTime.map((times, at) => times.get(parseDate(text, formats[at]!))));
    return found.size === 1 ? [...found][0] : undefined;
  };
  return (text, isTyped) => {
    return (
      byText.get(text) ??
      byBoolean.get(parseBoolean(text)) ??
      asNumber(text, isTyped) ??
      asTime(text)
    );
  };
}
