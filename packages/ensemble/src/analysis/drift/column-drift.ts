import type { Feature, Wording } from "@bagwood/core";
import { log, sum } from "@bagwood/core/internal/math";
import { phrase } from "@bagwood/core/internal/messages";
import { assignBins, type ColumnProfile, countBins } from "./column-profile.ts";
import { measureOutlierEvidence } from "./outlier-test.ts";
import type { Profile } from "./profile.ts";
import {
  compareHistograms,
  compareProportions,
  compareRanks,
  type SampleSizes,
} from "./two-sample-tests.ts";

/** One feature's reference distribution, and its values in the new rows. */
interface Comparison {
  readonly feature: Feature;
  readonly profile: Profile;
  readonly column: ColumnProfile;
  readonly values: Float64Array;
  /** −log of the significance level of each test of this column. */
  readonly minEvidence: number;
}

/** The least difference between two fractions of rows that is reported. */
const minDifference = 0.05;
/** Format 2 stores rounded percentages and no correlations, so it supports only a coarse test. */
const minDifferenceInFormat2 = 0.25;
/** The total variation distance sums over bins, so it needs a higher limit. */
const minTotalVariation = 0.15;
const minOutlierFraction = 0.01;

/** Describes how one column has drifted, if it has. */
export function findColumnDrift(comparison: Comparison): Wording | undefined {
  const { feature, column, values } = comparison;
  const [edges, frequencies, , details] = column;
  // A calendar part drifts only with its date. An unseen category is counted as missing.
  if (feature.calendar || (details?.followsTime && feature.type !== "numeric")) return undefined;
  const binCount = frequencies.length - 1;
  const counts = countBins(assignBins(feature, edges, binCount, values), binCount);
  const missingDrift = findMissingDrift(comparison, counts[binCount]!);
  // New rows are expected to have later times.
  if (missingDrift || details?.followsTime || isDate(feature)) return missingDrift;
  return findOutliers(comparison) ?? findShift(comparison, counts.slice(0, -1));
}

function findMissingDrift(comparison: Comparison, missingCount: number): Wording | undefined {
  const { feature, column, values, minEvidence } = comparison;
  const [, frequencies, , details] = column;
  const trainingRate = frequencies.at(-1)! / sum(frequencies);
  const rate = missingCount / values.length;
  // New rows may or may not bring unseen categories, so any rate in this range is expected.
  const maxExpectedRate = Math.min(1, trainingRate + (details?.unseenRate ?? 0));
  const expectedRate = Math.min(Math.max(rate, trainingRate), maxExpectedRate);
  if (Math.abs(rate - expectedRate) < getMinDifference(comparison, values.length)) return undefined;
  // Unseen categories are clustered as the categories are, even if training had no rare one.
  const correlations = details?.missingCorrelations?.map((correlation, scale) =>
    Math.max(
      correlation,
      feature.type === "numeric" ? 0 : (details.valueCorrelations?.[scale] ?? 0),
    ),
  );
  const sizes = getSampleSizes(comparison, 1, values.length, correlations);
  if (compareProportions(expectedRate, rate, sizes) < minEvidence) return undefined;
  const name = feature.type === "numeric" ? "driftMissing" : "driftUnknown";
  return phrase(name, toPercent(rate), toPercent(expectedRate));
}

function findOutliers(comparison: Comparison): Wording | undefined {
  const { profile, column, values, minEvidence } = comparison;
  const [, frequencies, [low = -Infinity, high = Infinity], details] = column;
  const outliers = values.filter((value) => value < low || value > high);
  const fraction = outliers.length / values.length;
  // Real columns have a few stray values, which are reported only from ten times the range away.
  const extremeMargin = 5 * (high - low);
  const isExtreme = (value: number): boolean =>
    value < low - extremeMargin || value > high + extremeMargin;
  if (fraction < minOutlierFraction && !outliers.some(isExtreme)) return undefined;
  const { center = 0, tails = [], valueCorrelations } = details ?? {};
  const samples = {
    referenceCount: sum(frequencies.slice(0, -1)),
    referenceDesignEffect: getDesignEffect(profile, profile.rowCount, valueCorrelations),
    batchCount: values.length,
    batchDesignEffect: getDesignEffect(profile, values.length, valueCorrelations),
  };
  const isImprobable = tails.some((tail, isUpper) => {
    const offsets = outliers.map((value) => (isUpper ? value - center : center - value));
    const distances = offsets.filter((offset) => offset > 0);
    // The Pareto bound is loose, which allows twice the significance level.
    return measureOutlierEvidence(distances, tail, samples) > minEvidence - Math.LN2;
  });
  // The bounds of format 2 are ten times the range away, so they need no test.
  const isFrequent = details
    ? fraction > 0.5 && outliers.length >= 5
    : fraction >= minOutlierFraction;
  if (!isImprobable && !isFrequent) return undefined;
  return phrase("driftWild", toPercent(fraction), String(outliers[0]));
}

/** Compares the distributions of the cells that are present. */
function findShift(comparison: Comparison, counts: readonly number[]): Wording | undefined {
  const { feature, column, minEvidence } = comparison;
  const [, frequencies, , details] = column;
  const referenceTotal = sum(frequencies.slice(0, -1));
  const batchCount = sum(counts);
  if (referenceTotal === 0 || batchCount === 0) return undefined;
  const reference = counts.map((_, bin) => frequencies[bin]! / referenceTotal);
  const batch = counts.map((count) => count / batchCount);
  const presentRate = referenceTotal / sum(frequencies);
  const sizes = getSampleSizes(comparison, presentRate, batchCount, details?.valueCorrelations);
  // Categories that were seen once are overrepresented in the reference, by at most this much.
  const unseenRate = (details?.unseenRate ?? 0) / presentRate;
  const minBinDifference = getMinDifference(comparison, batchCount) + unseenRate;

  // Numbers are compared below each edge, and categories in each bin.
  const isNumeric = feature.type === "numeric";
  const getFraction = (fractions: readonly number[], bin: number): number =>
    Math.min(1, sum(fractions.slice(isNumeric ? 0 : bin, bin + 1)));
  let maxDifference = 0;
  let evidence = 0;
  for (const bin of counts.keys()) {
    const expected = getFraction(reference, bin);
    const observed = getFraction(batch, bin);
    maxDifference = Math.max(maxDifference, Math.abs(observed - expected));
    if (Math.abs(observed - expected) < minBinDifference) continue;
    evidence = Math.max(
      evidence,
      compareProportions(expected, observed, sizes) - log(counts.length),
    );
  }
  const totalVariation = sum(batch.map((fraction, bin) => Math.max(0, fraction - reference[bin]!)));
  if (isNumeric && maxDifference >= minBinDifference) {
    evidence = Math.max(evidence, compareRanks(reference, batch, sizes));
  }
  if (totalVariation >= Math.max(minBinDifference, minTotalVariation + unseenRate)) {
    evidence = Math.max(evidence, compareHistograms(reference, batch, sizes));
  }
  return evidence > minEvidence ? phrase("driftMoved", toPercent(totalVariation)) : undefined;
}

/** One row is never a change of distribution, so the difference must amount to more than that. */
function getMinDifference({ column: [, , , details] }: Comparison, batchCount: number): number {
  return Math.max(details ? minDifference : minDifferenceInFormat2, 1.5 / batchCount);
}

function getSampleSizes(
  { profile }: Comparison,
  presentRate: number,
  batchCount: number,
  correlations?: readonly number[],
): SampleSizes {
  const { rowCount, trainingRowCount = rowCount } = profile;
  const effectiveCount = trainingRowCount / getDesignEffect(profile, Infinity, correlations);
  return {
    // The variance of the training rows, plus that of sampling from them.
    reference: presentRate / (1 / effectiveCount + 1 / rowCount - 1 / trainingRowCount),
    batch: batchCount / getDesignEffect(profile, batchCount, correlations),
  };
}

/**
 * Kish's design effect 1 + (m − 1)ρ for rows that come in whole clusters, at the scale where it is
 * largest. From G clusters, ρ has a relative standard error of about √(2/G), and two are added.
 */
function getDesignEffect(
  { clusterSizes = [], trainingRowCount = 1 }: Profile,
  rowCount: number,
  correlations: readonly number[] = [],
): number {
  const designEffects = clusterSizes.map((size, scale) => {
    const inflation = 1 + 2 * Math.sqrt((2 * size) / trainingRowCount);
    return 1 + (Math.min(size, rowCount) - 1) * Math.min(1, inflation * (correlations[scale] ?? 0));
  });
  return Math.max(1, ...designEffects);
}

function isDate(feature: Feature): boolean {
  const dateFormat = feature.type === "numeric" ? feature.dateFormat : undefined;
  return dateFormat !== undefined && dateFormat !== "time" && dateFormat !== "duration";
}

/** A whole percentage, or one significant digit below 1%. */
function toPercent(fraction: number): number {
  return fraction < 0.01 ? Number((100 * fraction).toPrecision(1)) : Math.round(100 * fraction);
}
