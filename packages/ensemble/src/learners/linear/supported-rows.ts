import type { Dataset } from "@bagwood/core";
import { gather } from "@bagwood/core/internal/data";
import { findOutlierTails } from "@bagwood/core/internal/math";

/**
 * Removes from `rows` of `data` each with an isolated outlier: a value with none of `train` within
 * half of its distance from the middle of the inliers. Its error is that of an
 * extrapolation, and could by itself select a penalty that flattens every slope.
 */
export function filterSupportedRows(data: Dataset, train: Dataset, rows: Int32Array): Int32Array {
  const isIsolated = new Uint8Array(rows.length);
  for (const [j, { type }] of data.features.entries()) {
    if (type !== "numeric" || rows.length === 0) continue;
    const known = train.columns[j]!.filter((value) => !Number.isNaN(value));
    if (known.length === 0) continue;
    const { minInlier, maxInlier } = findOutlierTails(known);
    const middle = minInlier / 2 + maxInlier / 2;
    for (const [i, value] of gather(data.columns[j]!, rows).entries()) {
      if (!(value < minInlier || value > maxInlier)) continue;
      const radius = Math.abs(value - middle) / 2;
      if (!known.some((other) => Math.abs(other - value) <= radius)) isIsolated[i] = 1;
    }
  }
  const supported = rows.filter((_, i) => !isIsolated[i]);
  // Where most rows extrapolate, as along a trend or in a wide sparse table, that is the task.
  return supported.length >= 0.9 * rows.length ? supported : rows;
}
