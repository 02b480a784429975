import { type Column, indices } from "../table.ts";
import type { PersonalKind } from "./detect-personal.ts";

/** A column that identifies people. */
export interface PersonalColumn {
  readonly column: Column;
  readonly kind: PersonalKind;
}

/** The rows of each person. */
export interface PersonGroups {
  /** Each row's group, numbered in order of first appearance. */
  readonly codes: Int32Array;
  readonly groupCount: number;
  /** The columns whose repeated values linked rows. */
  readonly columnNames: readonly string[];
}

/** Fewer groups than this cannot be cross-validated with useful precision. */
const minGroupCount = 5;
/** A coarser second key, such as a patient's doctor, applies only if it leaves this many groups. */
const minMergedGroupCount = 30;
/** Among many values, one with a larger fraction of the rows is a placeholder such as "unknown". */
const placeholder = { minDistinctCount: 20, minRowFraction: 0.2 };

interface PersonKey {
  readonly columnNames: readonly string[];
  /** The rows that share each value. */
  readonly rowSets: readonly (readonly number[])[];
}

/**
 * Returns the connected components of rows that share a value in any of the columns, or
 * `undefined` if no value repeats or too few groups would remain.
 */
export function findPersonGroups(
  personalColumns: readonly PersonalColumn[],
  rowCount: number,
): PersonGroups | undefined {
  const nameParts = personalColumns.filter(({ kind }) => kind === "name-part");
  const others = personalColumns.filter(({ kind }) => kind !== "name-part");
  const keys = [...others.map((personal) => [personal]), nameParts]
    .filter((parts) => parts.length > 0)
    .map((parts) => createKey(parts, rowCount))
    .sort((a, b) => b.rowSets.length - a.rowSets.length);

  let parents = indices(rowCount);
  let groupCount = rowCount;
  const columnNames: string[] = [];
  for (const [rank, key] of keys.entries()) {
    const merged = parents.slice();
    const mergedCount = groupCount - mergeRows(merged, key.rowSets);
    if (mergedCount === groupCount) continue;
    if (mergedCount < (rank === 0 ? minGroupCount : minMergedGroupCount)) continue;
    // Two crossed keys, such as buyers and sellers, connect most rows into one component.
    if (rank > 0 && getLargestGroupSize(merged) > placeholder.minRowFraction * rowCount) continue;
    parents = merged;
    groupCount = mergedCount;
    columnNames.push(...key.columnNames);
  }
  if (groupCount === rowCount) return undefined;
  const codesByRoot = new Map<number, number>();
  const codes = indices(rowCount).map((row) => {
    const root = findRoot(parents, row);
    if (!codesByRoot.has(root)) codesByRoot.set(root, codesByRoot.size);
    return codesByRoot.get(root)!;
  });
  return { codes, groupCount, columnNames };
}

function createKey(parts: readonly PersonalColumn[], rowCount: number): PersonKey {
  const rowsByValue = new Map<string, number[]>();
  for (let row = 0; row < rowCount; row++) {
    const values = parts.map(({ column }) => column.values[row]!);
    if (values.every(Number.isNaN)) continue;
    const value = values.join();
    if (!rowsByValue.has(value)) rowsByValue.set(value, []);
    rowsByValue.get(value)!.push(row);
  }
  const hasPlaceholders = rowsByValue.size >= placeholder.minDistinctCount;
  const maxRowCount = hasPlaceholders ? placeholder.minRowFraction * rowCount : rowCount;
  return {
    columnNames: parts.map(({ column }) => column.name),
    rowSets: [...rowsByValue.values()].filter((rows) => rows.length <= maxRowCount),
  };
}

/** Unites each set of rows in the disjoint-set forest `parents`, and returns the number of unions. */
function mergeRows(parents: Int32Array, rowSets: PersonKey["rowSets"]): number {
  let unionCount = 0;
  for (const rows of rowSets) {
    const root = findRoot(parents, rows[0]!);
    for (const row of rows) {
      const otherRoot = findRoot(parents, row);
      if (otherRoot === root) continue;
      parents[otherRoot] = root;
      unionCount++;
    }
  }
  return unionCount;
}

function findRoot(parents: Int32Array, row: number): number {
  let node = row;
  while (parents[node] !== node) {
    parents[node] = parents[parents[node]!]!;
    node = parents[node]!;
  }
  return node;
}

function getLargestGroupSize(parents: Int32Array): number {
  const sizes = new Int32Array(parents.length);
  for (let row = 0; row < parents.length; row++) sizes[findRoot(parents, row)]!++;
  return sizes.reduce((largest, size) => Math.max(largest, size), 0);
}
