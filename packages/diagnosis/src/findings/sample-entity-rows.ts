import { indices } from "@bagwood/core/internal/data";
import { randomOrder, randomStream } from "@bagwood/core/internal/math";

const maxRowCount = 3000;
/** Enough rows for a forest to learn one entity's effect. */
const minRowsPerEntity = 20;

/**
 * Returns at most about `maxRowCount` rows, ascending. Entities are dropped, at even steps of their
 * `codes`, before any is reduced below `minRowsPerEntity` rows.
 */
export function sampleEntityRows(codes: Int32Array): Int32Array {
  if (codes.length <= maxRowCount) return indices(codes.length);
  const entityCount = codes.reduce((a, b) => Math.max(a, b)) + 1;
  const rowLimit = Math.max(minRowsPerEntity, maxRowCount / entityCount);
  const stride = Math.ceil(Math.min(codes.length, rowLimit * entityCount) / maxRowCount - 1e-9);
  const rowCounts = new Int32Array(entityCount);
  return randomOrder(randomStream("entity-rows"), codes.length)
    .filter((row) => codes[row]! % stride === 0 && rowCounts[codes[row]!]!++ < rowLimit)
    .sort();
}
