import type { Feature } from "@bagwood/core";
import { countBelow } from "@bagwood/core/internal/math";

/**
 * A histogram of one feature. It is a tuple because field names would double its size in a file.
 *
 * For numbers, `edges` holds the upper edge of every bin but the highest. For categories it is
 * empty, and a code's bin is its remainder modulo the bin count; in format 2 it lists the codes that
 * have their own bin, before one bin for all others. The last of the `frequencies` is of missing
 * cells. Format 2 has percentages in place of counts, and no `details`.
 */
export type ColumnProfile = readonly [
  edges: readonly number[],
  frequencies: readonly number[],
  outlierBounds: readonly number[],
  details?: ColumnDetails,
];

export interface ColumnDetails {
  /** The column is monotonic in time, so later rows are expected to have new values. */
  readonly followsTime?: boolean;
  /** The expected fraction of new rows whose category was not seen in training. */
  readonly unseenRate?: number;
  /** The origin from which the `tails` measure distances. */
  readonly center?: number;
  /** The lower tail, then the upper. */
  readonly tails?: readonly ParetoTail[];
  /** The intraclass correlation of the values, for each of the profile's `clusterSizes`. */
  readonly valueCorrelations?: readonly number[];
  /** The same for whether a cell is missing. */
  readonly missingCorrelations?: readonly number[];
}

/** Hill's estimate: `count` distances exceed `threshold`, by a mean log ratio of `shape`. */
export type ParetoTail = readonly [count: number, threshold: number, shape: number];

/** The bin of each value. `binCount` excludes the bin of missing cells, which comes last. */
export function assignBins(
  { type }: Feature,
  edges: readonly number[],
  binCount: number,
  values: Float64Array,
): Int32Array {
  const bins = new Int32Array(values.length);
  for (let row = 0; row < values.length; row++) {
    const value = values[row]!;
    if (Number.isNaN(value)) bins[row] = binCount;
    else if (type === "numeric") bins[row] = countBelow(edges, value);
    else if (edges.length === 0) bins[row] = value % binCount;
    else bins[row] = edges.includes(value) ? edges.indexOf(value) : edges.length;
  }
  return bins;
}

/** The number of rows in each bin, and last the number of missing cells. */
export function countBins(bins: Int32Array, binCount: number): number[] {
  const counts = new Array<number>(binCount + 1).fill(0);
  for (let row = 0; row < bins.length; row++) counts[bins[row]!]!++;
  return counts;
}

/** For each bin, the mean quantile level of its rows. `fractions` sum to 1. */
export function computeMidranks(fractions: readonly number[]): number[] {
  let cumulative = 0;
  return fractions.map((fraction) => {
    cumulative += fraction;
    return cumulative - fraction / 2;
  });
}
