import { hashNumber } from "@bagwood/core/internal/math";
import { createSingleClass, type Partition, refinePartition } from "./partition.ts";

/** The rows that may equal another row in every column but one. */
export interface NearMatches {
  readonly columnIndex: number;
  /** Includes every such row, and a few that are alone in their block. */
  readonly rows: Int32Array;
  /** The partition of `rows` by all other columns. */
  readonly blocks: Partition;
}

/**
 * Yields the near matches of each column, given each column's partition of the rows. A row's 64-bit
 * hash is the XOR of one term per column (Zobrist hashing), so removing a column takes O(1) per row.
 */
export function* findNearMatches(levels: readonly Partition[]): Generator<NearMatches> {
  const rowCount = levels[0]!.codes.length;
  const low = new Int32Array(rowCount);
  const high = new Int32Array(rowCount);
  const toggleColumn = (j: number): void => {
    xorTerms(low, levels[j]!, j);
    xorTerms(high, levels[j]!, ~j);
  };
  for (const j of levels.keys()) toggleColumn(j);
  for (const columnIndex of levels.keys()) {
    toggleColumn(columnIndex);
    const rows = findCollidingRows(low);
    const blocks = [low, high].reduce(
      (partition, hashes) =>
        refinePartition(
          partition,
          rows.map((row) => hashes[row]!),
        ),
      createSingleClass(rows.length),
    );
    toggleColumn(columnIndex);
    if (blocks.classCount < rows.length) yield { columnIndex, rows, blocks };
  }
}

function xorTerms(hashes: Int32Array, { codes, classCount }: Partition, seed: number): void {
  const columnSeed = hashNumber(seed, 0);
  const terms = new Int32Array(classCount).map((_, code) => hashNumber(code, columnSeed));
  for (let row = 0; row < hashes.length; row++) hashes[row]! ^= terms[codes[row]!]!;
}

/** Returns the rows whose hash shares a bucket with another. Few do so by chance. */
function findCollidingRows(hashes: Int32Array): Int32Array {
  const mask = 2 ** Math.min(26, Math.ceil(Math.log2(32 * hashes.length))) - 1;
  const counts = new Uint8ClampedArray(mask + 1);
  for (let row = 0; row < hashes.length; row++) counts[hashes[row]! & mask]!++;
  const rows: number[] = [];
  for (let row = 0; row < hashes.length; row++) {
    if (counts[hashes[row]! & mask]! > 1) rows.push(row);
  }
  return Int32Array.from(rows);
}
