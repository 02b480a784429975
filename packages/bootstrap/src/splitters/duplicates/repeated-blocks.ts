import { findFirstItems, type Partition, refinePartition } from "./partition.ts";

/** Blocks are located by their first rows. A power of two, because windows are built by doubling. */
const windowLength = 8;
/** Independent sampling does not repeat a sequence of this many different rows. */
const minDistinctCount = 16;

/**
 * Finds blocks of consecutive rows that repeat an earlier block, as overlapping exports do. Row order
 * identifies these duplicates however often single rows match by chance. Returns each row's earlier
 * counterpart, or −1.
 *
 * A replicated experiment also repeats its sequence of features. So a block extends as far as the
 * features match, and counts only if all its targets match though the features do not determine them.
 *
 * @param byFeatures - The partition of the rows by their features.
 * @param byRow - Its refinement by the target.
 */
export function findRepeatedBlocks(byFeatures: Partition, byRow: Partition): Int32Array {
  const { codes } = byFeatures;
  const rowCount = codes.length;
  const sources = new Int32Array(rowCount).fill(-1);
  if (byRow.classCount === byFeatures.classCount) return sources;
  const windows = partitionByWindow(byFeatures);
  const firstStarts = findFirstItems(windows);
  let previousEnd = 0;
  for (let row = 0; row < rowCount; row = Math.max(row + 1, previousEnd)) {
    const offset = row - firstStarts[windows.codes[row]!]!;
    if (offset === 0) continue;
    let start = row;
    let end = row;
    while (start > previousEnd && codes[start - 1] === codes[start - 1 - offset]) start--;
    while (end < rowCount && codes[end] === codes[end - offset]) end++;
    previousEnd = end;
    const block = byRow.codes.subarray(start, end);
    const isIdentical = block.every((code, k) => code === byRow.codes[start + k - offset]);
    if (!isIdentical || new Set(codes.subarray(start, end)).size < minDistinctCount) continue;
    for (let copy = start; copy < end; copy++) sources[copy] = copy - offset;
  }
  return sources;
}

/** Partitions the rows by the sequence of `windowLength` classes that starts at each. */
function partitionByWindow(partition: Partition): Partition {
  let windows = partition;
  for (let length = 1; length < windowLength; length *= 2) {
    const following = new Int32Array(windows.codes.length).fill(-1);
    following.set(windows.codes.subarray(length));
    windows = refinePartition(windows, following);
  }
  return windows;
}
