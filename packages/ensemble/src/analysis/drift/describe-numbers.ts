import { countBelow, log, mean } from "@bagwood/core/internal/math";
import type { ColumnDetails, ParetoTail } from "./column-profile.ts";

const edgeQuantileLevels = [0.03, 0.1, 0.2, 0.35, 0.5, 0.65, 0.8, 0.9, 0.97];
/** The outermost bin edges lie this fraction of the range beyond the extremes. */
const outerEdgeMargin = 0.05;
/** The same for the outlier bounds. It is where `linear` stops extrapolating. */
const outlierMargin = 0.5;

interface NumericReference extends Pick<ColumnDetails, "center" | "tails"> {
  readonly edges: number[];
  readonly outlierBounds: number[];
}

/**
 * The bin edges, outlier bounds and tails of a numeric column. The range comes from all `values`,
 * and the rest from `sample`. Edges lie between values and bounds are rounded, so that no cell is
 * stored, and so that rounding a new cell to float32 does not change its bin.
 */
export function describeNumbers(values: Float64Array, sample: Float64Array): NumericReference {
  const sorted = sample.toSorted();
  // NaN sorts last.
  const present = sorted.subarray(0, countBelow(sorted, Infinity));
  if (present.length === 0) return { edges: [], outlierBounds: [] };
  let minimum = Infinity;
  let maximum = -Infinity;
  for (let row = 0; row < values.length; row++) {
    if (values[row]! < minimum) minimum = values[row]!;
    if (values[row]! > maximum) maximum = values[row]!;
  }
  const range = maximum - minimum || 1e-4 * Math.abs(maximum);
  const widenRange = (margin: number): [number, number] => [
    roundWithin(minimum - margin, range / 32),
    roundWithin(maximum + margin, range / 32),
  ];
  const [lowEdge, highEdge] = widenRange(outerEdgeMargin * range || Number.MIN_VALUE);
  const innerEdges = edgeQuantileLevels.flatMap((level) => findEdgeNear(present, level) ?? []);

  // A count that is one or two above any seen is no outlier.
  const resolution = findSmallestGap(present);
  const outlierBounds = widenRange(Math.max(outlierMargin * range, 2.5 * resolution));
  const hasPointMassAtZero = minimum === 0 && present[4] === 0;
  if (hasPointMassAtZero) outlierBounds[0] = lowEdge;

  const center = roundWithin(mean(present), range / 1e6);
  const tails = [-1, 1].map((side) => fitParetoTail(present, center, side, resolution));
  const edges = [...new Set([lowEdge, ...innerEdges, highEdge])];
  const hasFiniteTails = [center, ...tails.flat()].every(Number.isFinite);
  return { edges, outlierBounds, ...(hasFiniteTails && { center, tails }) };
}

/** An edge in the gap between distinct values that is nearest to the quantile, if there is a gap. */
function findEdgeNear(sorted: Float64Array, quantileLevel: number): number | undefined {
  const index = Math.floor(quantileLevel * sorted.length);
  const tieStart = countBelow(sorted, sorted[index]!);
  let tieEnd = index + 1;
  while (sorted[tieEnd] === sorted[index]) tieEnd++;
  const isStartNearer = tieStart > 0 && index - tieStart < tieEnd - index;
  const upperIndex = isStartNearer || tieEnd === sorted.length ? tieStart : tieEnd;
  if (upperIndex === 0) return undefined;
  const halfGap = sorted[upperIndex]! / 2 - sorted[upperIndex - 1]! / 2;
  return roundWithin(sorted[upperIndex - 1]! + halfGap, halfGap / 2);
}

function findSmallestGap(sorted: Float64Array): number {
  let smallestGap = 0;
  for (let i = 1; i < sorted.length; i++) {
    const gap = sorted[i]! - sorted[i - 1]!;
    if (gap > 0 && (smallestGap === 0 || gap < smallestGap)) smallestGap = gap;
  }
  return smallestGap;
}

/** Fits the √n values farthest from `center` on one `side`, which is −1 or 1. */
function fitParetoTail(
  sorted: Float64Array,
  center: number,
  side: number,
  resolution: number,
): ParetoTail {
  const getDistance = (rank: number): number =>
    side * ((sorted[side < 0 ? rank : sorted.length - 1 - rank] ?? center) - center);
  let count = Math.round(Math.sqrt(sorted.length));
  while (count > 0 && !(getDistance(count) > 0)) count--;
  if (count === 0) return [0, 0, 0];
  const threshold = getDistance(count);
  // One step of resolution keeps the shape positive where the extreme values are all equal.
  let logRatioSum = log(1 + resolution / getDistance(0));
  for (let rank = 0; rank < count; rank++) logRatioSum += log(getDistance(rank) / threshold);
  const shape = logRatioSum / count;
  return [count, roundWithin(threshold, threshold / 256), roundWithin(shape, shape / 256)];
}

/** Rounds to a multiple of a power of two, by at most `tolerance`. That also shortens it in a file. */
function roundWithin(value: number, tolerance: number): number {
  const step = 2 ** (1 + Math.floor(log(tolerance) / Math.LN2));
  const rounded = Math.round(value / step) * step + 0;
  return Number.isFinite(rounded) ? rounded : value;
}
