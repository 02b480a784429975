import type { Wording } from "@bagwood/core";
import erfcinv from "@stdlib/math-base-special-erfcinv";
import normalCdf from "@stdlib/stats-base-dists-normal-cdf";
import { quantile } from "./statistics.ts";

/** A way to make an interval from the replicates. */
export type IntervalMethod = "bca" | "percentile" | "basic";

/** The ends of a confidence interval. */
export interface Interval {
  /** The lower end. */
  readonly low: number;
  /** The upper end. */
  readonly high: number;
}

/** The two probabilities at which an interval reads the replicates. */
export type Tails = readonly [number, number];

/** The replicates' quantiles at the two tails. */
export function between(sorted: Float64Array, [low, high]: Tails): Interval {
  return { low: quantile(sorted, low), high: quantile(sorted, high) };
}

/** The basic interval: the percentile interval, mirrored in the value. */
export function mirror({ low, high }: Interval, value: number): Interval {
  return { low: value - (high - value), high: value - (low - value) };
}

function normalQuantile(probability: number): number {
  return -Math.SQRT2 * erfcinv(2 * probability);
}

/**
 * Moves each tail α to Φ(z₀ + z/(1 − az)), where z = z₀ + Φ⁻¹(α), a is the acceleration, and Φ(z₀)
 * is the share of replicates below the value, with ties counted as half.
 *
 * @returns The reason, if that is undefined.
 */
export function bcaTails(
  sorted: Float64Array,
  value: number,
  acceleration: number,
  tails: Tails,
): Tails | Wording {
  if (sorted[0] === sorted.at(-1)) {
    return { en: "every resample gives the same value", ja: "どの再標本でも値が同じである" };
  }
  if (Number.isNaN(acceleration)) {
    return {
      en: "leaving rows out one at a time never changes the statistic, or leaves it undefined",
      ja: "1 行ずつ除いても統計量が変わらないか、定義できなくなる",
    };
  }
  const below = sorted.reduce((count, other) => count + (1 + Math.sign(value - other)) / 2, 0);
  const z0 = normalQuantile(below / sorted.length);
  if (!Number.isFinite(z0)) {
    return {
      en: `every resample gives a ${z0 > 0 ? "lower" : "higher"} value than the data`,
      ja: `どの再標本でも値が元のデータより${z0 > 0 ? "小さい" : "大きい"}`,
    };
  }
  const zs = tails.map((tail) => z0 + normalQuantile(tail));
  if (zs.some((z) => acceleration * z >= 1)) {
    return {
      en: "the statistic is too skewed for this level",
      ja: "この水準には統計量の歪みが大きすぎる",
    };
  }
  const [low, high] = zs.map((z) => normalCdf(z0 + z / (1 - acceleration * z), 0, 1));
  return [low!, high!];
}
