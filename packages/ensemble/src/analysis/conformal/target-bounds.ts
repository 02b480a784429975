import type { Dataset, LeftOut } from "@bagwood/core";
import { activeRows, gather } from "@bagwood/core/internal/data";
import { countBelow, mean, sum } from "@bagwood/core/internal/math";
import { assignTimeBlocks } from "./clusters.ts";

/** Where proportions and percentages end. */
const roundCeilings = [1, 100];
/** Without a bound, no row would exceed it with probability e^−evidence: 5%, and 0.7% for a ceiling. */
const minEvidence = 3;
const minCeilingEvidence = 5;
/** A target whose noise is this fraction of its mean, and that never changes sign, is a magnitude. */
const minNoiseRatio = 0.2;
const timeBlockCount = 20;

/** The validation rows, and the targets of all rows. For the lower bound, all are negated. */
interface BoundInputs {
  readonly sortedTargets: Float64Array;
  readonly targets: Float64Array;
  readonly predictions: Float64Array;
  readonly timeBlocks: Int32Array | undefined;
}

/**
 * The bounds of the target that the data support, or ∓Infinity. The candidates are an extreme value
 * that many rows share, 0, and a ceiling of 1 or 100. One is accepted if no target exceeds it though
 * the predictions and residuals imply that several would, or if it is a point mass. A trend that
 * merely ends near a candidate meets neither condition. Zero is also accepted for a noisy target.
 */
export function findTargetBounds(data: Dataset, leftOut: LeftOut): { low: number; high: number } {
  const { times } = data;
  const { outputs } = leftOut;
  const rows = times ? leftOut.rows.toSorted((a, b) => times[a]! - times[b]!) : leftOut.rows;
  const allTargets = gather(data.targets, activeRows(data));
  const timeBlocks = times && assignTimeBlocks(gather(times, rows), timeBlockCount);
  const findBound = (sign: number, ceilings: readonly number[]): number => {
    const orient = (values: Float64Array): Float64Array => values.map((value) => sign * value);
    const inputs = {
      sortedTargets: orient(allTargets).sort(),
      targets: orient(gather(data.targets, rows)),
      predictions: orient(gather(outputs, rows)),
      timeBlocks,
    };
    // Adding 0 turns −0 into 0.
    return sign * findUpperBound(inputs, ceilings) + 0;
  };
  return { low: findBound(-1, []), high: findBound(1, roundCeilings) };
}

function findUpperBound(inputs: BoundInputs, ceilings: readonly number[]): number {
  const { sortedTargets, targets, predictions, timeBlocks } = inputs;
  const residuals = targets.map((target, i) => target - predictions[i]!);
  const sortedResiduals = residuals.toSorted();
  const countExpectedAbove = (limit: number): number =>
    countRows(
      predictions.map((value) => 1 - countBelow(sortedResiduals, limit - value) / targets.length),
      timeBlocks,
    );

  const rowCount = sortedTargets.length;
  const maximum = sortedTargets[rowCount - 1]!;
  const belowMaximumCount = countBelow(sortedTargets, maximum);
  const tieCount = rowCount - belowMaximumCount;
  if (tieCount >= Math.max(5, 0.01 * rowCount)) {
    const runnerUp = sortedTargets[belowMaximumCount - 1] ?? maximum;
    const runnerUpCount = belowMaximumCount - countBelow(sortedTargets, runnerUp);
    const isPointMass = tieCount >= Math.min(0.1 * rowCount, 5 * runnerUpCount);
    const tieIndicators = targets.map((target) => Number(target === maximum));
    if (isPointMass && countRows(tieIndicators, timeBlocks) >= minEvidence) return maximum;
    // A rounded target exceeds the maximum only beyond half a step.
    if (countExpectedAbove(maximum + (maximum - runnerUp) / 2) >= minEvidence) return maximum;
  }
  if (maximum <= 0) {
    const isNoisy = estimateNoise(residuals) >= minNoiseRatio * -mean(sortedTargets);
    return isNoisy || countExpectedAbove(0) >= minEvidence ? 0 : Infinity;
  }
  const isCeiling = (ceiling: number): boolean =>
    sortedTargets[0]! >= 0 &&
    maximum <= ceiling &&
    maximum >= 0.95 * ceiling &&
    countExpectedAbove(ceiling) >= minCeilingEvidence;
  return ceilings.find(isCeiling) ?? Infinity;
}

/** The standard deviation from successive differences, which a slow drift in time does not inflate. */
function estimateNoise(residuals: Float64Array): number {
  const differences = residuals.subarray(1).map((residual, i) => residual - residuals[i]!);
  return Math.sqrt(mean(differences.map((difference) => difference * difference)) / 2);
}

/** Sums `probabilities`. A time block counts at most 1, because one excursion spans many rows. */
function countRows(probabilities: Float64Array, timeBlocks: Int32Array | undefined): number {
  if (!timeBlocks) return sum(probabilities);
  const totals = new Float64Array(timeBlockCount);
  for (const [i, block] of timeBlocks.entries()) totals[block]! += probabilities[i]!;
  return sum(totals.map((total) => Math.min(1, total)));
}
