import { log } from "@bagwood/core/internal/math";
import type { ParetoTail } from "./column-profile.ts";

/** The row counts, and how many rows of each sample count as one independent row. */
interface OutlierSamples {
  readonly referenceCount: number;
  readonly referenceDesignEffect: number;
  readonly batchCount: number;
  readonly batchDesignEffect: number;
}

const maxMomentOrder = 4;

/**
 * −log of a bound on the probability that a batch has outliers at these `distances` from the center,
 * were the tail Pareto. That is heavier than most real tails, so a skewed column raises no alarm.
 *
 * With p the unknown probability of exceeding distance d, Markov's inequality for moment j gives
 *
 * ```text
 * P(c of n rows exceed d) ≤ E[pʲ] · C(n, j) / C(c, j)
 * E[pʲ] = Πᵢ (k + i) / (N + i) · (1 + j · log(d / threshold) / (k · shape))⁻ᵏ,  i = 1…j
 * ```
 *
 * where k of the N reference rows are in the tail.
 */
export function measureOutlierEvidence(
  distances: Float64Array,
  [tailCount, threshold, shape]: ParetoTail,
  { referenceCount, referenceDesignEffect, batchCount, batchDesignEffect }: OutlierSamples,
): number {
  // Correlated rows carry less information, but a few of them still bound the tail's scale.
  const scale = Math.max(1 / referenceDesignEffect, Math.min(1, 3 / Math.max(3.5, tailCount)));
  const effectiveTailCount = scale * tailCount;
  const sorted = distances.toSorted().reverse();
  let evidence = 0;
  for (let count = sorted.length; count > 0; count >>= 1) {
    const excess = tailCount > 0 ? Math.max(0, log(sorted[count - 1]! / threshold)) / shape : 0;
    const maxOrder = Math.min(maxMomentOrder, Math.ceil(count / batchDesignEffect));
    let logBound = 0;
    for (let order = 1; order <= maxOrder; order++) {
      logBound += log((effectiveTailCount + order) / (scale * referenceCount + order));
      logBound += log((batchCount - order + 1) / (count - order + 1));
      const decay = excess && effectiveTailCount * log(1 + (order * excess) / effectiveTailCount);
      evidence = Math.max(evidence, decay - logBound);
    }
  }
  return evidence;
}
