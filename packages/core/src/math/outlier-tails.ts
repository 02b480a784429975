/** The values on one side of a column that lie far beyond its inliers. */
export interface OutlierTail {
  /** Where the inliers' linear segment ends: at the last inlier, or a little into the gap after it. */
  readonly start: number;
  /** The ends of the segments that cover the outliers, outward. The last is the extreme value. */
  readonly knots: readonly number[];
  /** Whether the outliers are detached from the rest, which a skewed distribution's seldom are. */
  readonly hasGap: boolean;
}

/** A column's inliers and outliers. A side without outliers has no tail. */
export interface OutlierTails {
  readonly minInlier: number;
  readonly maxInlier: number;
  readonly lower?: OutlierTail;
  readonly upper?: OutlierTail;
}

/** An outlier is this many median absolute deviations from the median: 5.4σ, for normal values. */
const fenceDeviations = 8;
/** A tail with a smaller fraction of the inliers' sum of squares cannot distort a slope. */
const minSquaresFraction = 0.05;
/** Ratios of distances from the median. */
const ratios = { firstKnot: 2, nextKnot: 8, gap: 4 };
const maxKnotCount = 5;
const maxSampleSize = 2000;
/** Fewer values give too noisy a scale to call any of them an outlier. */
const minValueCount = 15;

/**
 * Finds the values that would dominate a column's variance, and so its least-squares slope. They
 * may be errors or genuine, so a linear model gives each tail slopes of its own: flat where the
 * target ignores the tail, and equal to the inliers' where the effect is linear throughout.
 *
 * @param values - At least one, and no NaN.
 */
export function findOutlierTails(values: Float64Array): OutlierTails {
  const median = estimateMedian(values);
  // Without its ties at the median, a sparse column is scaled by its nonzero values.
  const deviations = values.map((value) => Math.abs(value - median)).filter((size) => size > 0);
  const scale =
    deviations.length > 0 && values.length >= minValueCount ? estimateMedian(deviations) : Infinity;
  let inlierSquares = 0;
  let minInlier = median;
  let maxInlier = median;
  const below: number[] = [];
  const above: number[] = [];
  for (const value of values) {
    const deviation = (value - median) / scale;
    if (Math.abs(deviation) > fenceDeviations) {
      (deviation < 0 ? below : above).push(value);
      continue;
    }
    inlierSquares += deviation * deviation;
    minInlier = Math.min(minInlier, value);
    maxInlier = Math.max(maxInlier, value);
  }
  const inliers = { median, scale, squares: inlierSquares, range: maxInlier - minInlier };
  below.sort((a, b) => b - a);
  above.sort((a, b) => a - b);
  const lower = segmentTail(below, minInlier, inliers);
  const upper = segmentTail(above, maxInlier, inliers);
  return {
    minInlier: lower ? minInlier : (below.at(-1) ?? minInlier),
    maxInlier: upper ? maxInlier : (above.at(-1) ?? maxInlier),
    lower,
    upper,
  };
}

/** The lower median of an evenly spaced sample. */
function estimateMedian(values: Float64Array): number {
  const length = Math.min(values.length, maxSampleSize);
  const getValue = (_: unknown, i: number): number =>
    values[Math.floor((i * values.length) / length)]!;
  return Float64Array.from({ length }, getValue).sort()[(length - 1) >> 1]!;
}

interface InlierSummary {
  readonly median: number;
  readonly scale: number;
  /** The sum of the inliers' squared deviations, in units of `scale`. */
  readonly squares: number;
  readonly range: number;
}

/** @param outliers - Sorted outward from `lastInlier`. */
function segmentTail(
  outliers: readonly number[],
  lastInlier: number,
  inliers: InlierSummary,
): OutlierTail | undefined {
  const { median, scale, squares, range } = inliers;
  const getDistance = (value: number): number => Math.max(1, Math.abs(value - median) / scale);
  const inlierDistance = getDistance(lastInlier);
  const tailSquares = outliers.reduce((total, value) => total + getDistance(value) ** 2, 0);
  if (getDistance(outliers.at(-1) ?? median) < ratios.firstKnot * inlierDistance) return undefined;
  if (tailSquares < minSquaresFraction * squares) return undefined;

  const clusters: number[][] = [[]];
  for (const [i, value] of outliers.entries()) {
    const isAfterGap =
      getDistance(value) >= ratios.gap * getDistance(outliers[i - 1] ?? lastInlier);
    if (isAfterGap) clusters.push([]);
    clusters.at(-1)!.push(value);
  }
  // A short run of values between the fence and a gap continues the inliers.
  const attachedEnd = clusters[0]!.at(-1) ?? lastInlier;
  const isShort = getDistance(attachedEnd) < ratios.firstKnot * inlierDistance;
  const segmented = isShort ? clusters.slice(1) : clusters;
  const inlierEnd = isShort ? attachedEnd : lastInlier;

  // A segment that spans a gap acts as an indicator of the values beyond it. Each is at least half
  // as long as its end is far, so that extrapolating it magnifies little noise.
  const knots: number[] = [];
  let minDistance = ratios.firstKnot * inlierDistance;
  for (const cluster of segmented) {
    const end = cluster.at(-1)!;
    for (const value of cluster) {
      const distance = getDistance(value);
      if (distance < minDistance || 2 * distance > getDistance(end)) continue;
      knots.push(value);
      minDistance = ratios.nextKnot * distance;
    }
    // The slope of a cluster that touches the inliers continues halfway as far again.
    const isAttached = cluster === clusters[0] && clusters.length > 1;
    knots.push(isAttached ? end + (end - median) / 2 : end);
    minDistance = 0;
  }
  const gap = segmented[0]![0]! - inlierEnd;
  const margin =
    isShort && attachedEnd !== lastInlier ? Math.abs(inlierEnd - median) / 2 : range / 8;
  return {
    start: inlierEnd + Math.sign(gap) * Math.min(margin, Math.abs(gap) / 4),
    knots: [...knots.slice(0, -1).slice(0, maxKnotCount - 1), knots.at(-1)!],
    hasGap: clusters.length > 1,
  };
}
