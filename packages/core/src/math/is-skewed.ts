/**
 * Whether one of the 6th and 94th percentiles is over 1.5 times as far from the median as the other.
 * Outliers in up to 5% of the values do not affect it.
 *
 * @param sorted - Ascending, with at least two values.
 */
export function isSkewed(sorted: Float64Array): boolean {
  const tailCount = Math.ceil(0.06 * sorted.length);
  const median = sorted[sorted.length >> 1]!;
  const distances = [median - sorted[tailCount]!, sorted.at(-1 - tailCount)! - median];
  return Math.max(...distances) > 1.5 * Math.min(...distances);
}
