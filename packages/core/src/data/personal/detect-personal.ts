import type { Column } from "../table.ts";
import { headerPatterns, normalizeHeader } from "./header-patterns.ts";
import {
  containsCommonName,
  containsEmailAddress,
  countDigits,
  hasFullNameFormat,
  isCardNumber,
  isFormattedAccountNumber,
  isNationalId,
  isNetworkAddress,
  isPhoneNumber,
  isStreetAddress,
} from "./value-patterns.ts";

/** How a column identifies people. */
export type PersonalKind =
  | "name"
  | "name-part"
  | "user-name"
  | "person-id"
  | "email"
  | "phone"
  | "national-id"
  | "account"
  | "address"
  | "network";

const maxSampleSize = 200;
/** Longer cells are truncated, which bounds the cost of every pattern. */
const maxCellLength = 120;
/** Where the evidence is weak, a column with fewer distinct values is an ordinary category. */
const minDistinctCount = 10;
const minCardNumber = 1e12;

/** `phone 2` and `address line 1` are numbered copies of a field. */
function getFieldName(header: string): string {
  return normalizeHeader(header).replace(/(?<!ipv) ?\d+$/, "");
}

/** A quick necessary condition for any detection by header. */
export function hasPersonalHeader(header: string): boolean {
  const fieldName = getFieldName(header);
  return Object.values(headerPatterns).some((pattern) => pattern.test(fieldName));
}

/** Classifies a column by its header and its values. Dates and fractions are never personal. */
export function detectPersonalColumn(column: Column): PersonalKind | undefined {
  if (column.calendar) return undefined;
  if (column.type === "categorical") {
    const { name, levels } = column;
    return detectPersonalCells(name, levels.length, (code) => String(levels[code]));
  }
  if (column.dateFormat) return undefined;
  // Of plain numbers, only card numbers can be recognized without a header.
  const firstValue = column.values.find((value) => !Number.isNaN(value)) ?? 0;
  if (firstValue < minCardNumber && !hasPersonalHeader(column.name)) return undefined;
  const distinct = new Set<number>();
  for (let row = 0; row < column.values.length && distinct.size < maxSampleSize; row++) {
    const value = column.values[row]!;
    if (Number.isNaN(value)) continue;
    if (!Number.isInteger(value)) return undefined;
    distinct.add(value);
  }
  const values = [...distinct];
  return detectPersonalCells(column.name, values.length, (index) => String(values[index]));
}

/** Classifies `cellCount` cells by their header and an evenly spaced sample of their distinct texts. */
export function detectPersonalCells(
  header: string,
  cellCount: number,
  getText: (index: number) => string,
): PersonalKind | undefined {
  const sampleSize = Math.min(cellCount, maxSampleSize);
  const texts = new Set<string>();
  for (let i = 0; i < sampleSize; i++) {
    const text = getText(Math.floor((i * cellCount) / sampleSize));
    texts.add(text.slice(0, maxCellLength).normalize("NFKC").trim());
  }
  texts.delete("");
  if (texts.size === 0) return undefined;
  const sample = createSample([...texts]);
  const words = getFieldName(header);
  if (sample.getFraction(containsEmailAddress) >= 0.25) return "email";
  if (headerPatterns.facility.test(words) && !headerPatterns.fullName.test(words)) return undefined;
  return detectByHeader(words, sample) ?? detectByValues(words, sample);
}

interface Sample {
  readonly distinctCount: number;
  /** Whether most values contain a letter. */
  readonly isText: boolean;
  /** The fraction of the distinct values that pass `test`. */
  getFraction(test: (text: string) => boolean): number;
}

function createSample(texts: readonly string[]): Sample {
  const getFraction: Sample["getFraction"] = (test) => texts.filter(test).length / texts.length;
  const isText = getFraction((text) => /\p{L}/u.test(text)) > 0.5;
  return { distinctCount: texts.length, isText, getFraction };
}

/** A header counts only if the values fit it: `phone` may hold brands, and `address` "urban". */
function detectByHeader(header: string, sample: Sample): PersonalKind | undefined {
  const { distinctCount, isText, getFraction } = sample;
  const matches = (key: keyof typeof headerPatterns): boolean => headerPatterns[key].test(header);
  const hasDigits = (minCount: number): boolean =>
    getFraction((text) => countDigits(text) >= minCount && !/^-|^\d+\.\d+$/.test(text)) >= 0.6;
  const isDiverse = distinctCount >= minDistinctCount;
  if (matches("derived")) return undefined;
  // Without a suffix, `social security`, `card` or `mobile` may be an amount of money.
  const isExplicit = /(number|num|no|nr|id|ssn|mrn|番号|ナンバー)$/.test(header);
  if (matches("email") && isText && (isDiverse || getFraction((text) => text.includes("@")) > 0.5))
    return "email";
  if (matches("network") && (hasDigits(7) || getFraction(isDottedQuad) > 0.5)) return "network";
  if (matches("phone") && hasDigits(/(mobile|cell)$/.test(header) ? 9 : 7)) return "phone";
  if (matches("nationalId") && hasDigits(isExplicit ? 4 : 7)) return "national-id";
  if (matches("account") && hasDigits(isExplicit ? 4 : 12)) return "account";
  if (matches("address") && isText && distinctCount >= 3 && hasDigits(1)) return "address";
  if (matches("address") && isText && isDiverse) return "address";
  if (matches("userName") && isText && distinctCount >= (/(name|名)$/.test(header) ? 3 : 10))
    return "user-name";
  if (isDiverse && (matches("personId") || (matches("personNumber") && (isText || hasDigits(5)))))
    return "person-id";
  if (!isText) return undefined;
  const commonFraction = getFraction(containsCommonName);
  if (distinctCount >= 3 || commonFraction >= 0.5) {
    if (matches("namePart")) return "name-part";
    if (matches("fullName")) return "name";
  }
  if (!matches("ambiguousName") && !matches("personRole")) return undefined;
  if (commonFraction >= 0.3) return "name";
  // `subject` holds "Modern History" as often as a name.
  if (!isDiverse || header.endsWith("subject")) return undefined;
  const isNumberedName = (text: string): boolean => /^\p{L}{3,}[ _-]?\d+$/u.test(text);
  const isName = (text: string): boolean =>
    hasFullNameFormat(text) || (matches("ambiguousName") && isNumberedName(text));
  return getFraction(isName) >= 0.8 ? "name" : undefined;
}

function isDottedQuad(text: string): boolean {
  return /^\d+(\.\d+){3}$/.test(text);
}

function detectByValues(header: string, sample: Sample): PersonalKind | undefined {
  const { distinctCount, getFraction } = sample;
  if (getFraction(isNationalId) >= 0.25) return "national-id";
  if (getFraction(isPhoneNumber) >= 0.4) return "phone";
  if (getFraction(isFormattedAccountNumber) >= 0.4) return "account";
  // One number in ten passes the Luhn check by chance.
  if (distinctCount >= 5 && getFraction(isCardNumber) >= 0.8) return "account";
  if (headerPatterns.nonPerson.test(header)) return undefined;
  if (getFraction(isNetworkAddress) >= 0.5) return "network";
  if (distinctCount < 5) return undefined;
  if (getFraction(isStreetAddress) >= 0.5) return "address";
  return getFraction(containsCommonName) >= 0.5 ? "name" : undefined;
}
