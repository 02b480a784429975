import type { Dataset } from "@bagwood/core";
import { mean } from "@bagwood/core/internal/math";

/** Stands for 0, so that collinear columns still have one best fit. */
export const minPenalty = 1e-8;
const extensionFactors = [10, 100, 1000];

/** The last step of the grid must lower the error by this fraction. */
const minRelativeGain = 1e-3;
/**
 * For classes it must also gain the Brier score of this many rows. A small sample is often
 * separable by chance, and its score then approaches 0 while the fit grows overconfident.
 */
const minRowsGained = 2;

/**
 * Returns more penalties to try, descending, if the validation error is still falling at either
 * end of the grid. Otherwise it returns none.
 *
 * @param penalties - Descending, with one of `errors` for each.
 */
export function extendPenaltyGrid(
  penalties: readonly number[],
  errors: readonly number[],
  { task, weights }: Dataset,
): number[] {
  const minError = Math.min(...errors);
  const rowWeight = weights ? mean(weights) : 1;
  const minClassGain = task === "classification" ? minRowsGained * rowWeight : 0;
  const minGain = minRelativeGain * minError + minClassGain;
  const isFalling = (end: number, neighbor: number): boolean =>
    errors.at(end) === minError && errors.at(neighbor)! - minError > minGain;
  if (isFalling(0, 1)) return extensionFactors.map((factor) => penalties[0]! * factor).reverse();
  if (!isFalling(-1, -2)) return [];
  return extensionFactors
    .map((factor) => Number((penalties.at(-1)! / factor).toPrecision(1)))
    .filter((penalty) => penalty >= minPenalty);
}
