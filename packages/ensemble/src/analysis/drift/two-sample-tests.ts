// Each test returns its evidence, −log of a Chernoff bound on the p-value, or 0 for a small effect.
import { log, sum } from "@bagwood/core/internal/math";
import { computeMidranks } from "./column-profile.ts";

/** The effective sample sizes of the training rows and of the new rows. */
export interface SampleSizes {
  readonly reference: number;
  readonly batch: number;
}

/** For a normal column, this is a shift of 0.31 standard deviations, or a PSI of 0.1. */
const minStandardizedDifference = 0.25;

/** The likelihood-ratio test of two proportions. */
export function compareProportions(reference: number, batch: number, sizes: SampleSizes): number {
  const average = (reference + batch) / 2;
  const minDifference = minStandardizedDifference * Math.sqrt(average * (1 - average));
  if (!(Math.abs(batch - reference) >= minDifference)) return 0;
  return computeLogLikelihoodRatio([reference, 1 - reference], [batch, 1 - batch], sizes);
}

/** The G-test of two histograms, given as fractions. */
export function compareHistograms(
  reference: readonly number[],
  batch: readonly number[],
  sizes: SampleSizes,
): number {
  const halfDegrees = (reference.length - 1) / 2;
  const ratio = computeLogLikelihoodRatio(reference, batch, sizes) / halfDegrees;
  return ratio > 1 ? halfDegrees * (ratio - 1 - log(ratio)) : 0;
}

/** The Wilcoxon rank-sum test on ordered bins, where its normal approximation holds. */
export function compareRanks(
  reference: readonly number[],
  batch: readonly number[],
  sizes: SampleSizes,
): number {
  const pooled = poolFractions(reference, batch, sizes);
  if (Math.max(...pooled) > 0.5) return 0;
  const midranks = computeMidranks(pooled);
  const shift = sum(midranks.map((midrank, bin) => midrank * (batch[bin]! - reference[bin]!)));
  const variance = sum(midranks.map((midrank, bin) => pooled[bin]! * (midrank - 0.5) ** 2));
  if (shift * shift < minStandardizedDifference ** 2 * variance) return 0;
  return (shift * shift) / (2 * variance * (1 / sizes.reference + 1 / sizes.batch));
}

function poolFractions(
  reference: readonly number[],
  batch: readonly number[],
  sizes: SampleSizes,
): number[] {
  const batchWeight = sizes.batch / (sizes.reference + sizes.batch);
  return reference.map((fraction, bin) => fraction + batchWeight * (batch[bin]! - fraction));
}

/** Half of the G statistic. */
function computeLogLikelihoodRatio(
  reference: readonly number[],
  batch: readonly number[],
  sizes: SampleSizes,
): number {
  const pooled = poolFractions(reference, batch, sizes);
  const computeDivergence = (fractions: readonly number[]): number =>
    sum(fractions.map((p, bin) => (p > 1e-12 ? p * log(p / pooled[bin]!) : 0)));
  return sizes.reference * computeDivergence(reference) + sizes.batch * computeDivergence(batch);
}
