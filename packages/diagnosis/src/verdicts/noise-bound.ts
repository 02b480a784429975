import type { Estimate } from "@bagwood/core";
import { isSkewed } from "@bagwood/core/internal/math";
import type { Scoring } from "../inquiry/inquiry.ts";
import type { Losses } from "../measuring/assessment.ts";
import { errorOf, gainOf } from "../measuring/estimates.ts";
import { fitLossTail } from "../measuring/loss-tail.ts";
import type { NoiseBound } from "../remedy.ts";

/**
 * A bound is stated only for samples whose tail looks light, which selects the samples that
 * underestimate it. Adding the tail's excess this many more times restores the coverage.
 */
const selectionMargin = 1.5;

/** At 300 rows, Gaussian errors have a `tailIndex` of about 0.55, and Student's t with 3 degrees 1. */
const maxTailIndex = 0.9;
const rowCountForSkewedTarget = 1000;

/**
 * A skewed target suggests a heavy tail that a small sample may lack. Below `rowCountForSkewedTarget`
 * rows, this factor widens the margin, and its square root divides `maxTailIndex`.
 */
function computeSkewFactor({ data, loss }: Scoring): number {
  if (loss !== "squared" || data.rowCount >= rowCountForSkewedTarget) return 1;
  return isSkewed(data.targets.toSorted()) ? Math.sqrt(rowCountForSkewedTarget / data.rowCount) : 1;
}

/** Bounds the noise by the best model's error, or returns `null` if its losses are too heavy-tailed. */
export function computeNoiseBound(
  scoring: Scoring,
  ownLosses: Losses,
  bestLosses: Losses,
): NoiseBound | null {
  const tail = fitLossTail(scoring, bestLosses);
  const skewFactor = computeSkewFactor(scoring);
  if (tail.tailIndex > maxTailIndex / Math.sqrt(skewFactor)) return null;
  const { value, standardError, high } = errorOf(scoring, bestLosses);
  const margin = high - value + selectionMargin * tail.relativeExcess * value;
  const limit = value + skewFactor * margin;
  const atMost: Estimate = { value: limit, standardError, low: 0, high: limit };
  const gain = gainOf(scoring, ownLosses, bestLosses);
  const share = gain.low > 0 ? Math.min(1, gain.low / errorOf(scoring, ownLosses).value) : 0;
  return { atMost, leastShareNotNoise: share };
}
