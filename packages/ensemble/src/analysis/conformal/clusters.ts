// Rows of one group or one time block are correlated, so they carry less information than their count.
import { indices } from "@bagwood/core/internal/data";

/** Numbers `blockCount` consecutive time blocks of about equal size. Equal times share a block. */
export function assignTimeBlocks(times: Float64Array, blockCount: number): Int32Array {
  const order = indices(times.length).sort((a, b) => times[a]! - times[b]!);
  const blocks = new Int32Array(times.length);
  for (let rank = 1; rank < order.length; rank++) {
    const row = order[rank]!;
    const previousRow = order[rank - 1]!;
    blocks[row] =
      times[row] === times[previousRow]
        ? blocks[previousRow]!
        : Math.floor((rank * blockCount) / order.length);
  }
  return blocks;
}

/** The mean over rows of the size of the row's cluster: Σm² / Σm. */
export function computeMeanClusterSize(clusters: Int32Array): number {
  const sizes = new Map<number, number>();
  for (const cluster of clusters) sizes.set(cluster, (sizes.get(cluster) ?? 0) + 1);
  let squareSum = 0;
  for (const size of sizes.values()) squareSum += size * size;
  return squareSum / clusters.length;
}

/**
 * The mean product of two deviations in one cluster over the mean squared deviation, clamped to
 * [0, 1]. The caller centers `deviations`. NaN is skipped.
 */
export function computeIntraclassCorrelation(
  deviations: Float64Array,
  clusters: Int32Array,
): number {
  const clusterCount = 1 + clusters.reduce((a, b) => Math.max(a, b), 0);
  const sums = new Float64Array(clusterCount);
  const sizes = new Int32Array(clusterCount);
  let productSum = 0;
  let pairCount = 0;
  let squareSum = 0;
  let rowCount = 0;
  for (let row = 0; row < deviations.length; row++) {
    const deviation = deviations[row]!;
    if (Number.isNaN(deviation)) continue;
    const cluster = clusters[row]!;
    productSum += deviation * sums[cluster]!;
    pairCount += sizes[cluster]!++;
    sums[cluster]! += deviation;
    squareSum += deviation * deviation;
    rowCount++;
  }
  return productSum > 0 ? Math.min(1, productSum / pairCount / (squareSum / rowCount)) : 0;
}
