import { normalizeHeader } from "./personal/header-patterns.ts";
import type { Column, Label } from "./table.ts";

/** What shows that a column names rows, or groups of rows, and does not describe them. */
export interface Identifier {
  /** Whether the evidence is enough to leave the column out, and not only to warn of it. */
  readonly isCertain: boolean;
  readonly distinctCount: number;
  /** How many rows have a value. */
  readonly presentCount: number;
  /** Whether enough rows share a value for it to mark groups. */
  readonly repeats: boolean;
}

/** Names, in words, that announce an identifier: `patient_id`, `userId`, `guid`, `顧客ID`. */
const announcing = /(^|[^a-z])(id|uuid|guid|identifier)$|^id( |num$|no$)/;
/** Names that suggest one: `Order No.`, `subject`, `会員番号`. */
const suggesting = /(^|[^a-z])(key|no)$|番号$|^(patient|subject|customer|user)$/;
/** Names that amounts have as often, and that count only if many rows differ. */
const hinting = /(^| )(number|nr)$|^(row|index|rownames)$/;

/** Fewer different values than this are categories, whatever they are called. */
const fewestValues = 10;
/** Text with this many different values, and at most so many rows for each, may name things. */
const manyLevels = { count: 30, rowsEach: 20 };
/** A few repeats are slips in a row's name; groups have at least this many rows on average. */
const leastRowsPerGroup = 1.2;

/** Judges by its name and its values whether a column is an identifier. */
export function findIdentifier(column: Column): Identifier | undefined {
  const isText = column.type === "categorical";
  if (!isText && (column.dateFormat || column.values.some((value) => Math.abs(value % 1) > 0))) {
    return undefined;
  }
  const sorted = column.values.filter((value) => !Number.isNaN(value)).sort();
  const presentCount = sorted.length;
  const distinctCount = sorted.reduce((count, value, i) => count + +(value !== sorted[i - 1]), 0);
  if (distinctCount < fewestValues) return undefined;

  const name = normalizeHeader(column.name);
  const share = distinctCount / column.values.length;
  const rowsEach = presentCount / distinctCount;
  const isCertain =
    column.personal === true ||
    announcing.test(name) ||
    ((suggesting.test(name) || hinting.test(name)) && share > 0.4) ||
    (isText && (distinctCount > 0.9 * presentCount || (share > 0.5 && distinctCount >= 20)));
  const repeats = rowsEach >= leastRowsPerGroup;
  const many = distinctCount >= manyLevels.count && rowsEach <= manyLevels.rowsEach;
  // Towns and job titles are also many and repeat, so only serial numbers suggest groups.
  const looksSerial = isText
    ? many && (!repeats || areSerials(column.levels))
    : rowsEach === 1 && sorted.at(-1)! - sorted[0]! === column.values.length - 1;
  return isCertain || suggesting.test(name) || looksSerial
    ? { isCertain, distinctCount, presentCount, repeats }
    : undefined;
}

/** Whether the labels are one text around different numbers, as in `P001`, `P002`. */
function areSerials(labels: readonly Label[]): boolean {
  const [pattern, ...others] = new Set(labels.map((label) => String(label).replace(/\d+/g, "0")));
  return others.length === 0 && /\p{L}/u.test(pattern!);
}
