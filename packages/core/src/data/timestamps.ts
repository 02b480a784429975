import { parseIsoDate, parseUtcOffset } from "./iso-date.ts";
import type { CategoricalFeature, Column } from "./table.ts";

/** Returns a numeric column's values as local time if `isLocal`, and otherwise as UTC. */
export function convertTimestamps(column: Column, isLocal: boolean): Float64Array {
  const { values, utcOffsets } = column;
  if (!utcOffsets || isLocal === "localTime" in column) return values;
  return values.map((value, row) =>
    isLocal ? value + utcOffsets[row]! : value - utcOffsets[row]!,
  );
}

/**
 * Converts a categorical column to timestamps with their UTC offsets. Returns `null` unless every
 * level is an ISO 8601 date or a period. A time of day is neither.
 */
export function parseDateColumn(column: Column & CategoricalFeature): Column | null {
  const { levels, values, ...feature } = column;
  const texts = levels.map(String);
  const timestamps = texts.map((text) => (/^\d\d:/.test(text) ? NaN : parseIsoDate(text)));
  if (timestamps.length === 0 || timestamps.some(Number.isNaN)) return null;
  const offsets = texts.map(parseUtcOffset);
  return {
    ...feature,
    type: "numeric",
    dateFormat: "iso",
    values: values.map((code) => timestamps[code] ?? NaN),
    ...(offsets.some(Boolean) && { utcOffsets: values.map((code) => offsets[code] ?? 0) }),
  };
}
