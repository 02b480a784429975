import type { Dataset } from "@bagwood/core";
import { activeRows } from "@bagwood/core/internal/data";
import { hashNumber } from "@bagwood/core/internal/math";

/** A feature that names entities, on new values of which the model's error is much higher. */
export interface EntityScope {
  readonly column: string;
  /** Truncated hashes of the training codes. Empty for a category, whose levels are in the schema. */
  readonly codeHashes: readonly number[];
}

/** A feature that orders the rows in time, which validation ignored. */
export interface TimeScope {
  readonly column: string;
  readonly latest: number;
  /** The number of distinct training times. */
  readonly timeCount: number;
}

/** The rows to which a model's validation error, intervals and sets apply. */
export interface ValidationScope {
  readonly entities: readonly EntityScope[];
  readonly times: readonly TimeScope[];
}

/** One new code in this many passes for a known one, so the hashes cannot list long identifiers. */
const hashesPerCode = 256;

/** Returns the truncated hash of `code`, in a feature of `codeCount` training codes. */
export function hashEntityCode(code: number, codeCount: number): number {
  return hashNumber(code, 0) % (hashesPerCode * codeCount);
}

/** Records the entities of feature `index`. */
export function createEntityScope(data: Dataset, index: number): EntityScope {
  const { name, type } = data.features[index]!;
  const codes = type === "numeric" ? listDistinctValues(data, index) : [];
  const codeHashes = codes.map((code) => hashEntityCode(code, codes.length));
  return { column: name, codeHashes: codeHashes.sort((a, b) => a - b) };
}

/** Records the latest time of feature `index`. */
export function createTimeScope(data: Dataset, index: number): TimeScope {
  const times = listDistinctValues(data, index).filter((time) => !Number.isNaN(time));
  const latest = times.reduce((a, b) => Math.max(a, b), -Infinity);
  return { column: data.features[index]!.name, latest, timeCount: times.length };
}

/** Records each date feature of a table that is validated without times. */
export function findDateScopes(data: Dataset): TimeScope[] {
  if (data.times) return [];
  return data.features.flatMap((feature, index) => {
    const format = feature.type === "numeric" ? feature.dateFormat : undefined;
    if (format === undefined || format === "time" || format === "duration") return [];
    const scope = createTimeScope(data, index);
    return scope.timeCount > 1 ? [scope] : [];
  });
}

function listDistinctValues(data: Dataset, index: number): number[] {
  const values = data.columns[index]!;
  return [...new Set(Array.from(activeRows(data), (row) => values[row]!))];
}
