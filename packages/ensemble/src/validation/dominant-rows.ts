// Finds the few rows that account for much of a regression model's squared error.
import type { Dataset } from "@bagwood/core";
import { activeRows, gather } from "@bagwood/core/internal/data";
import { isSkewed, mean, sum } from "@bagwood/core/internal/math";
import { residual } from "@bagwood/core/internal/scores";
import { findIndicesAboveTailGap, type GapCriteria } from "./tail-gap.ts";

/** One row that dominates the error. */
export interface DominantRow {
  /** Its entry in the dataset's `rowNumbers`, or else its position counted from 1. */
  readonly row: number;
  /** Its target value. */
  readonly target: number;
  /** Its validation prediction, or `null` if the row was used only for training. */
  readonly prediction: number | null;
}

/** A few rows that account for much of the squared error. */
export interface DominantRows {
  /**
   * `"outliers"` if a significant gap separates them from all other rows, as after a data entry
   * error. `"heavy-tails"` if they are consistent with the tail of the other rows.
   */
  readonly code: "outliers" | "heavy-tails";
  /** The number of such rows. */
  readonly rowCount: number;
  /** Up to 100 of them, the most extreme first. */
  readonly rows: readonly DominantRow[];
  /** Their fraction of the squared error. */
  readonly errorShare: number;
  /** The RMSE of all scored rows. */
  readonly rmse: number;
  /** The RMSE of the same predictions on the other rows. */
  readonly rmseOfOtherRows: number;
}

export type RegressionTargets = Pick<Dataset, "rowCount" | "targets" | "weights" | "rowNumbers">;

const minScoredRowCount = 15;
const maxListedRowCount = 100;
/** Under a half, because an outlier in the training set also inflates its neighbors' errors. */
const minOutlierShare = 0.3;
/** Without a gap, rows dominate if so few of them account for so much of the error. */
const heavyTail = {
  maxRowFraction: 0.01,
  maxRowCount: 10,
  minErrorShare: 0.5,
  minScoredRowCount: 50,
};
/** A skewed target explains extreme values, so calling them outliers takes stronger evidence. */
const gapCriteria = {
  skewed: { minGapRatio: 2, significanceLevel: 0.004 },
  symmetric: { minGapRatio: 2.5, significanceLevel: 0.2 },
} satisfies Record<string, GapCriteria>;
/** Where this fraction of the targets is one value, the others are rare events, not outliers. */
const maxModeFraction = 0.8;

/**
 * @param predictions - One for each row of `data`, NaN where the row was not scored.
 * @returns The facts to report, and the indices in `data` of all the rows.
 */
export function findDominantRows(
  data: RegressionTargets,
  predictions: Float64Array,
): { facts: DominantRows; rowIndices: readonly number[] } | null {
  const { targets, weights, rowNumbers } = data;
  const scoredRows = activeRows(data).filter((row) => !Number.isNaN(predictions[row]));
  const residuals = new Float64Array(data.rowCount);
  for (const row of scoredRows) residuals[row] = -residual(predictions[row]!, targets[row]!);
  const losses = weightSquares(residuals, weights);
  const totalLoss = sum(losses);
  if (scoredRows.length < minScoredRowCount || !(totalLoss > 0 && totalLoss < Infinity))
    return null;

  const outliers = findOutliers(data, predictions, residuals);
  const rowIndices = outliers.length > 0 ? outliers : findLargestLosses(losses, scoredRows.length);
  if (rowIndices.length === 0) return null;
  const dominant = new Set(rowIndices);
  const computeRmse = (rows: Int32Array): number => {
    const squares = gather(residuals, rows).map((value) => value * value);
    return Math.sqrt(mean(squares, weights && gather(weights, rows)));
  };
  const facts: DominantRows = {
    code: outliers.length > 0 ? "outliers" : "heavy-tails",
    rowCount: rowIndices.length,
    rows: rowIndices.slice(0, maxListedRowCount).map((row) => ({
      row: rowNumbers?.[row] ?? row + 1,
      target: targets[row]!,
      prediction: Number.isNaN(predictions[row]) ? null : predictions[row]!,
    })),
    errorShare: computeShare(losses, rowIndices),
    rmse: computeRmse(scoredRows),
    rmseOfOtherRows: computeRmse(scoredRows.filter((row) => !dominant.has(row))),
  };
  return { facts, rowIndices };
}

/**
 * Tests the targets, their ratios to the predictions, and the residuals, in that order. Each sign is
 * tested separately: an outlier pulls its neighbors' predictions toward itself, which gives them
 * large residuals of the opposite sign that would otherwise fill the gap.
 */
function findOutliers(
  data: RegressionTargets,
  predictions: Float64Array,
  residuals: Float64Array,
): number[] {
  const { targets, weights } = data;
  const rows = activeRows(data);
  const sortedTargets = gather(targets, rows).sort();
  const median = sortedTargets[sortedTargets.length >> 1]!;
  const modeCount = sortedTargets.filter((target) => target === median).length;
  if (modeCount > maxModeFraction * rows.length) return [];

  const criteria = isSkewed(sortedTargets) ? gapCriteria.skewed : gapCriteria.symmetric;
  const findAboveGap = (scores: Float64Array): number[] =>
    findIndicesAboveTailGap(gather(scores, rows), criteria).map((index) => rows[index]!);
  const findInBothTails = (scores: Float64Array): number[][] => [
    findAboveGap(scores),
    findAboveGap(scores.map((score) => -score)),
  ];
  const sortByMagnitude = (found: number[], scores: Float64Array): number[] =>
    found.sort((a, b) => Math.abs(scores[b]!) - Math.abs(scores[a]!));
  const losses = weightSquares(residuals, weights);
  const dominatesError = (found: number[]): boolean =>
    computeShare(losses, found) >= minOutlierShare;
  const isUnscored = (row: number): boolean => Number.isNaN(predictions[row]);

  // An extreme target that the model predicts is no outlier. One without a prediction, as in the
  // first window of a time-series split, is judged by its share of the targets' variance.
  const deviations = new Float64Array(data.rowCount);
  for (const row of rows) deviations[row] = targets[row]! - median;
  const extremes = findInBothTails(deviations)
    .flat()
    .filter((row) => isUnscored(row) || residuals[row]! / deviations[row]! > 0.5);
  const dominatesTraining =
    extremes.some(isUnscored) &&
    computeShare(weightSquares(deviations, weights), extremes) >= minOutlierShare;
  if (dominatesTraining || dominatesError(extremes)) return sortByMagnitude(extremes, deviations);

  // Under multiplicative noise, a misplaced decimal point stands out only as a ratio.
  if (sortedTargets[0]! > 0) {
    const ratios = targets.map((y, row) => (predictions[row]! > 0 ? y / predictions[row]! : 0));
    const found = findAboveGap(ratios);
    if (dominatesError(found)) return sortByMagnitude(found, residuals);
  }
  return sortByMagnitude(findInBothTails(residuals).filter(dominatesError).flat(), residuals);
}

/** The fewest rows that account for `heavyTail.minErrorShare` of the loss, if they are few enough. */
function findLargestLosses(losses: Float64Array, scoredRowCount: number): number[] {
  if (scoredRowCount < heavyTail.minScoredRowCount) return [];
  const maxCount = Math.min(
    heavyTail.maxRowCount,
    Math.ceil(heavyTail.maxRowFraction * scoredRowCount),
  );
  const sorted = losses.toSorted();
  let remainingLoss = heavyTail.minErrorShare * sum(losses);
  for (let count = 1; count <= maxCount; count++) {
    const loss = sorted.at(-count)!;
    remainingLoss -= loss;
    if (remainingLoss > 0) continue;
    const rows = [...losses.keys()].filter((row) => losses[row]! >= loss);
    return rows.sort((a, b) => losses[b]! - losses[a]!).slice(0, count);
  }
  return [];
}

function weightSquares(values: Float64Array, weights: Float64Array | null): Float64Array {
  return values.map((value, row) => (weights?.[row] ?? 1) * value * value);
}

function computeShare(values: Float64Array, rows: readonly number[]): number {
  return rows.length === 0 ? 0 : sum(gather(values, rows)) / sum(values);
}
