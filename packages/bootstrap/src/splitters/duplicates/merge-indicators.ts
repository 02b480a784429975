import type { DistinctRows } from "./chance-matches.ts";

/**
 * Replaces each set of mutually exclusive 0/1 columns by one categorical column. A change of a
 * one-hot category changes two columns, which would hide the rows that differ in one variable alone.
 */
export function mergeIndicators(columns: DistinctRows["columns"]): DistinctRows["columns"] {
  const others = [];
  const merged: Float64Array[] = [];
  for (const [j, column] of columns.entries()) {
    const { values } = column;
    if (values.some((value) => value !== 0 && value !== 1)) {
      others.push(column);
      continue;
    }
    const codes = merged.findLast((earlier) => !values.some((value, i) => value && earlier[i]));
    if (!codes) merged.push(values.map((value) => value * (j + 1)));
    else for (const [i, value] of values.entries()) if (value) codes[i] = j + 1;
  }
  return [...others, ...merged.map((values) => ({ values, isNumeric: false }))];
}
