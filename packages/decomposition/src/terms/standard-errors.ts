import { type Estimate, InputError } from "@bagwood/core";
import { mean, sampleVariance, sum } from "@bagwood/core/internal/math";
import { en, ja } from "@bagwood/core/internal/messages";
import tQuantile from "@stdlib/stats-base-dists-t-quantile";
import type { TestSet } from "../experiments/experiment.ts";
import type { Measurement } from "./measurement.ts";

/** One independent component of an estimate's sampling variance. */
export interface VarianceComponent {
  /** Its contribution to the squared standard error. */
  readonly variance: number;
  /** The degrees of freedom of `variance`. */
  readonly degrees: number;
  /**
   * The derivative of `variance` with respect to the true value; for a mean, its third moment over
   * its second. Losses are skewed, so without this correction a low estimate has a low standard
   * error.
   */
  readonly slope?: number;
}

export const zeroComponent: VarianceComponent = { variance: 0, degrees: Infinity };

/** Computes a measurement's standard error, from both the test points and the training sets. */
export function toEstimate(
  testSet: TestSet,
  measured: Measurement,
  extra = zeroComponent,
): Estimate {
  const components = [
    computeTestVariance(testSet, measured),
    computeTrainingVariance(testSet, measured),
    extra,
  ];
  return combineSpreads(measured.value, components);
}

/** The variance component due to sampling the test points. */
export function computeTestVariance(
  testSet: TestSet,
  { pointValues }: Measurement,
): VarianceComponent {
  return testSet.isSampled
    ? spreadOfMean(pointValues, testSet.weights, testSet.groups)
    : zeroComponent;
}

/**
 * The variance component due to sampling the training sets: the jackknife variance, or on a table
 * the variance between replicate groups.
 */
export function computeTrainingVariance(
  testSet: TestSet,
  { replicateValues }: Measurement,
  sharedFraction = testSet.sharedVarianceFraction ?? 0,
): VarianceComponent {
  const count = replicateValues.length;
  if (count === 0) return zeroComponent;
  if (testSet.folds) {
    return {
      variance: (1 / count + sharedFraction) * sampleVariance(replicateValues),
      degrees: count - 1,
    };
  }
  const pseudoValues = replicateValues.map(
    (jackknifeValue) => (1 - count) * (jackknifeValue - replicateValues[0]!),
  );
  return spreadOfMean(pseudoValues, null, null);
}

/** The cluster-robust sampling variance of a weighted mean, with `groups` as the clusters. */
export function spreadOfMean(
  values: Float64Array,
  weights: Float64Array | null,
  groups: Int32Array | null,
): VarianceComponent {
  // Subtracting the first value makes the variance of equal values exactly 0.
  const shifted = values.map((value) => value - values[0]!);
  const center = mean(shifted, weights);
  const totalWeight = weights ? sum(weights) : values.length;
  const weightFractions = values.map((_, i) => (weights?.[i] ?? 1) / totalWeight);
  const influences = sumByGroup(
    shifted.map((value, i) => weightFractions[i]! * (value - center)),
    groups,
  );
  // Kish's effective sample size, which is below the group count if weights are unequal.
  const count = 1 / sum(sumByGroup(weightFractions, groups).map((fraction) => fraction ** 2));
  const squares = sum(influences.map((influence) => influence ** 2));
  if (count <= 1 || squares === 0) return zeroComponent;
  const slope = sum(influences.map((influence) => influence * (influence ** 2 / squares)));
  return { variance: (squares * count) / (count - 1), degrees: count - 1, slope };
}

function sumByGroup(values: Float64Array, groups: Int32Array | null): Float64Array {
  if (!groups) return values;
  const sums = new Map<number, number>();
  for (const [i, group] of groups.entries()) sums.set(group, (sums.get(group) ?? 0) + values[i]!);
  return Float64Array.from(sums.values());
}

/**
 * Sums independent variance components. Like Wilson's for a proportion, the interval contains each
 * θ that is within t of its own standard errors: (value − θ)² ≤ t²(variance + slope × (θ − value)),
 * with t on the Welch-Satterthwaite degrees of freedom.
 */
export function combineSpreads(value: number, components: readonly VarianceComponent[]): Estimate {
  const variance = sum(components.map((component) => component.variance));
  if (!Number.isFinite(value + variance)) {
    throw new InputError("undefined-result", {
      en: en`The errors are too large to square. Rescale the target, or check that the learner
      converges.`,
      ja: ja`誤差が大きすぎて二乗できません。目的変数の単位を変えるか、学習器の収束を確かめてください。`,
    });
  }
  if (variance === 0) return { value, standardError: 0, low: value, high: value };
  const degrees =
    1 /
    sum(components.map((component) => (component.variance / variance) ** 2 / component.degrees));
  const slope = sum(
    components.map((component) => (component.slope ?? 0) * (component.variance / variance)),
  );
  const t = getStudentQuantile(degrees);
  const standardError = Math.sqrt(variance);
  const shift = (t ** 2 * slope) / 2;
  const margin = Math.hypot(t * standardError, shift);
  return { value, standardError, low: value + shift - margin, high: value + shift + margin };
}

/** Above this, Student's t equals the normal distribution to eight decimal places. */
const maxDegreesOfFreedom = 1e9;

/** The 0.975 quantile of Student's t. */
function getStudentQuantile(degrees: number): number {
  return tQuantile(0.975, Math.min(Math.max(1, degrees), maxDegreesOfFreedom));
}
