import { sum, weightedQuantiles } from "@bagwood/core/internal/math";

/** Keeps 0.9 × 10, which is a hair over 9 in binary, from being rounded up to 10. */
export const roundingSlack = 1e-9;

/**
 * A distribution's lower tail is kept as its quantiles at these shares, from the median outward. Few
 * rows give only the first of them. Model files rest on this list, so it can never change.
 */
const tailShares = [
  0.5, 0.4, 0.3, 0.25, 0.2, 0.15, 0.1, 0.075, 0.05, 0.025, 0.01, 0.005, 0.0025, 0.001, 0.0005,
];
export const longestTail = tailShares.length;

/**
 * For each share p, the k-th smallest of n values, with k nearest to p(n + 1). A new value like them
 * is below that with a chance of k/(n + 1). With weights, n is Kish's effective number of rows.
 */
export function lowerTail(values: Float64Array, weights: Float64Array | null): number[] {
  return computeTail(values, weights, computeEffectiveSize(values, weights), Math.round);
}

/**
 * The same with k = ⌊p(n + 1)⌋, so that the probability is at most p however small n is. The
 * effective sample size n is divided by `designEffect`.
 */
export function computeConservativeTail(
  values: Float64Array,
  weights: Float64Array | null,
  designEffect: number,
): number[] {
  if (values.length === 0) return [];
  const sampleSize = computeEffectiveSize(values, weights) / designEffect;
  return computeTail(values, weights, sampleSize, Math.floor);
}

function computeEffectiveSize(values: Float64Array, weights: Float64Array | null): number {
  if (!weights) return values.length;
  const total = sum(weights);
  return 1 / sum(weights.map((weight) => (weight / total) ** 2));
}

function computeTail(
  values: Float64Array,
  weights: Float64Array | null,
  sampleSize: number,
  roundRank: (rank: number) => number,
): number[] {
  const ranks = tailShares.map((share) => share * (sampleSize + 1) + roundingSlack);
  const levels = ranks.filter((rank) => rank >= 1).map((rank) => roundRank(rank) / sampleSize);
  return weightedQuantiles(values, weights, levels.reverse()).reverse();
}

/** The highest stored quantile whose level is at most `quantileLevel`, or −∞ if there is none. */
export function readConservativeQuantile(tail: readonly number[], quantileLevel: number): number {
  return (
    tail[tailShares.findIndex((stored) => stored <= quantileLevel + roundingSlack)] ?? -Infinity
  );
}

/** The quantile at a share of at most a half, interpolated. Beyond the tail's end, it is that end. */
export function readTail(tail: readonly number[], share: number): number {
  const outer = tailShares.filter((kept) => kept > share + roundingSlack).length;
  if (outer === 0 || outer >= tail.length) return tail[Math.min(outer, tail.length - 1)]!;
  const inward = (share - tailShares[outer]!) / (tailShares[outer - 1]! - tailShares[outer]!);
  return tail[outer]! + (inward > 1e-6 ? inward * (tail[outer - 1]! - tail[outer]!) : 0);
}

/** The least share that a tail reaches. */
export function endOf(tail: readonly number[]): number {
  return tailShares[tail.length - 1] ?? 1;
}
