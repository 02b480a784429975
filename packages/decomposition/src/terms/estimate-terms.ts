import type { Estimate, Warning } from "@bagwood/core";
import { outputWidth } from "@bagwood/core/internal/data";
import { en, ja, warning } from "@bagwood/core/internal/messages";
import type { TestSet } from "../experiments/experiment.ts";
import type { Fit } from "../fitting/fit-tasks.ts";
import { createScorer, dependsOnMode, encodeFit, type Loss } from "../losses/loss.ts";
import type { TermName } from "../losses/term-scorers.ts";
import type { Terms, VarianceParts } from "../results.ts";
import { clipEstimate, clipTerms } from "./clip-terms.ts";
import {
  addMeasurements,
  type Measurement,
  measureQuantities,
  minJackknifeFits,
} from "./measurement.ts";
import {
  combineSpreads,
  computeTestVariance,
  computeTrainingVariance,
  toEstimate,
  type VarianceComponent,
  zeroComponent,
} from "./standard-errors.ts";

/** The terms without standard errors. On real data, noise is included in the bias. */
export interface MeasuredTerms
  extends Record<TermName, Measurement>,
    Partial<Record<keyof VarianceParts, Measurement>> {
  /** The standard error of the split between bias and variance, where that split is approximate. */
  readonly approximationError?: number;
  /** If the bias is the squared distance of a mean of R fits: that mean's variance, variance/R. */
  readonly meanFitVariance?: number;
}

/** Fits, indexed by replicate group and then by training set. */
export type Fits = readonly (readonly Fit[])[];

/**
 * With two fits, the estimate of log loss's variance is off by up to a third of itself: the limit
 * for a learner whose predictions are confident and seldom differ. Two standard errors span that.
 */
const logLossApproximationError = 1 / 6;

/** Scores the fits of every replicate group under `loss`. */
export function measureTerms(testSet: TestSet, loss: Loss, fits: Fits): MeasuredTerms {
  const measured = measureQuantities(
    testSet,
    createScorer(loss, testSet),
    encodeFits(testSet, loss, fits),
  );
  const fitCount = fits[0]!.length;
  const { value } = measured.variance;
  return {
    ...measured,
    approximationError:
      loss.loss === "log" && fitCount === 2 ? logLossApproximationError * value : undefined,
    meanFitVariance: testSet.folds || dependsOnMode(loss) ? undefined : value / fitCount,
  };
}

/** Converts every fit to the input of the loss's scorers. */
export function encodeFits(testSet: TestSet, loss: Loss, fits: Fits): Float64Array[][] {
  const outputCount = outputWidth(testSet.schema);
  return fits.map((groupFits) => groupFits.map((fit) => encodeFit(loss, outputCount, fit)));
}

/** Adds standard errors. On real data, bias and noise are not identifiable, and are `null`. */
export function estimateTerms(testSet: TestSet, loss: Loss, measured: MeasuredTerms): Terms {
  return clipTerms(estimateUnboundedTerms(testSet, measured), loss);
}

function estimateUnboundedTerms(testSet: TestSet, measured: MeasuredTerms): Terms {
  const { noise, bias, variance } = measured;
  const biasPlusNoise = addMeasurements(bias, noise);
  const isTruthKnown = testSet.noiseVariance !== null;
  const approximationComponent = {
    ...zeroComponent,
    variance: (measured.approximationError ?? 0) ** 2,
  };
  const estimateBiasTerm = (term: Measurement): Estimate =>
    combineSpreads(term.value, [
      computeTestVariance(testSet, term),
      computeBiasTrainingVariance(testSet, term, measured),
      approximationComponent,
    ]);
  return {
    error: toEstimate(testSet, addMeasurements(biasPlusNoise, variance)),
    variance: toEstimate(testSet, variance, approximationComponent),
    biasPlusNoise: estimateBiasTerm(biasPlusNoise),
    bias: isTruthKnown ? estimateBiasTerm(bias) : null,
    noise: isTruthKnown ? toEstimate(testSet, noise) : null,
  };
}

/** The training sets' contribution to the sampling variance of the bias, or of bias plus noise. */
function computeBiasTrainingVariance(
  testSet: TestSet,
  term: Measurement,
  { bias, meanFitVariance }: MeasuredTerms,
): VarianceComponent {
  // Variation that the folds share affects the bias through the test rows, where it is already
  // counted.
  const overSets = computeTrainingVariance(testSet, term, 0);
  if (meanFitVariance === undefined || !(bias.value + meanFitVariance > 0)) return overSets;
  // With v = `meanFitVariance`, a squared distance θ is estimated with variance slope × (θ + v/2).
  // The jackknife evaluates that at the observed distance θ + v, which near θ = 0 is twice too
  // large on average and sometimes 0. The slope has its maximum, 4v, when the fits vary only in the
  // direction of the bias.
  const { variance, degrees } = overSets;
  const slope = Math.min(variance / (bias.value + meanFitVariance), 4 * meanFitVariance);
  return { variance: slope * (Math.max(0, bias.value) + meanFitVariance / 2), degrees, slope };
}

/** Each term of `a` minus that of `b`, paired by test point and by training set. */
export function estimateDifference(testSet: TestSet, a: MeasuredTerms, b: MeasuredTerms): Terms {
  return estimateUnboundedTerms(testSet, {
    noise: addMeasurements(a.noise, b.noise, -1),
    bias: addMeasurements(a.bias, b.bias, -1),
    variance: addMeasurements(a.variance, b.variance, -1),
    approximationError: (a.approximationError ?? 0) + (b.approximationError ?? 0),
  });
}

/** Returns the `varianceParts` field, if the loss defines it. */
export function estimateVarianceParts(
  testSet: TestSet,
  { plain, unbiased, biased }: MeasuredTerms,
): { varianceParts?: VarianceParts } {
  if (!(plain && unbiased && biased)) return {};
  const estimateRate = (rate: Measurement): Estimate =>
    clipEstimate(toEstimate(testSet, rate), 0, 1);
  return {
    varianceParts: {
      plain: estimateRate(plain),
      unbiased: estimateRate(unbiased),
      biased: estimateRate(biased),
    },
  };
}

/** Warns if there are too few replicates for the jackknife component of the standard errors. */
export function getReplicateWarnings(testSet: TestSet, replicates: number): Warning[] {
  if (testSet.folds || replicates >= minJackknifeFits) return [];
  return [
    warning("too-few-replicates", {
      en: en`With ${replicates} training sets, the standard errors cannot include the sampling variance of the
      training sets, and are too small. Use 20 or more.`,
      ja: ja`訓練データが ${replicates} 個では、訓練データの標本変動を含められず、標準誤差が小さく出ます。
      20 個以上にしてください。`,
    }),
  ];
}
