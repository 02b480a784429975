import type { Dataset, Label } from "@bagwood/core";
import { activeRows } from "@bagwood/core/internal/data";
import { findDuplicates, minDuplicateFraction } from "./find-duplicates.ts";
import { createSingleClass, refinePartition, sumByClass } from "./partition.ts";

/** A dataset prepared for validation, and the duplicates that were found in it. */
export interface DuplicateGrouping<Row = unknown, Y extends Label = Label> {
  /** The same rows, with `groups` and `times` that keep each duplicate with its original. */
  readonly data: Dataset<Row, Y>;
  /** The rows that the input's own groups and times would have separated from their originals. */
  readonly duplicateCount: number;
  /** Each row's original, or `null` if no row is a duplicate. */
  readonly originals: Int32Array | null;
}

/** Executors and kernels cache by dataset identity, so one input must give one output object. */
const groupings = new WeakMap<Dataset, DuplicateGrouping>();

/**
 * Makes every resample and fold hold duplicate rows out together. Each public function that
 * validates calls this once, on the user's table: a resample or a subset of the columns has repeated
 * rows that are not duplicates. A table without duplicates is returned as the same object.
 */
export function groupDuplicates<Row, Y extends Label>(
  data: Dataset<Row, Y>,
): DuplicateGrouping<Row, Y> {
  if (!groupings.has(data)) groupings.set(data, createGrouping(data));
  return groupings.get(data) as DuplicateGrouping<Row, Y>;
}

function createGrouping(data: Dataset): DuplicateGrouping {
  const originals = findDuplicates(data);
  const unchanged = { data, duplicateCount: 0, originals };
  if (!originals) return unchanged;
  const { groups, times } = data;
  const rows = activeRows(data);
  const duplicateCount = rows.filter((row) => {
    const original = originals[row]!;
    if (times && times[row] !== times[original]) return true;
    return groups ? groups[row] !== groups[original] : row !== original;
  }).length;
  if (duplicateCount < minDuplicateFraction * rows.length) return unchanged;
  const grouped = {
    ...data,
    groups: renumberGroups(groups ? mergeGroups(groups, originals) : originals),
    ...(times && { times: getEarliestTimes(times, originals) }),
  };
  return { data: grouped, duplicateCount, originals };
}

/** If merging gives a group more than this fraction of the rows, folds cannot be balanced. */
const maxMergedFraction = 0.2;

/**
 * Merges the groups that share a row, by union-find. Where that chains too many groups together,
 * each duplicate joins its original's group instead.
 */
function mergeGroups(groups: Int32Array, originals: Int32Array): Int32Array {
  const codes = renumberGroups(groups);
  const parents = Int32Array.from(codes.keys());
  const findRoot = (code: number): number => {
    let root = code;
    while (parents[root] !== root) {
      parents[root] = parents[parents[root]!]!;
      root = parents[root]!;
    }
    return root;
  };
  for (const [row, original] of originals.entries()) {
    parents[findRoot(codes[row]!)] = findRoot(codes[original]!);
  }
  const merged = codes.map(findRoot);
  const sizes = sumByClass({ codes: merged, classCount: merged.length });
  const isTooLarge = sizes.some((size) => size > maxMergedFraction * groups.length);
  return isTooLarge ? originals.map((original) => codes[original]!) : merged;
}

function renumberGroups(groups: Int32Array): Int32Array {
  return refinePartition(createSingleClass(groups.length), groups).codes;
}

/** A later duplicate holds no later information, so it is validated at its first occurrence. */
function getEarliestTimes(times: Float64Array, originals: Int32Array): Float64Array {
  const earliest = times.slice();
  for (const [row, original] of originals.entries()) {
    earliest[original] = Math.min(earliest[original]!, times[row]!);
  }
  return earliest.map((_, row) => earliest[originals[row]!]!);
}
