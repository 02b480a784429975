import type { Dataset, Feature } from "@bagwood/core";
import { sum } from "@bagwood/core/internal/math";

/** What one feature adds to a score. A feature may have several, such as the pieces of a spline. */
export interface Effect {
  readonly feature: number;
  /**
   * For a number x, the score gains `coefficients · (clamp(x, low, high) − centre)`. For a
   * category, these are what it gains, level after level.
   */
  readonly coefficients: readonly number[];
  /** @defaultValue 0 */
  readonly centre?: number;
  readonly low?: number;
  readonly high?: number;
  /** What it gains instead where the cell is missing, or is a new category. */
  readonly missing: readonly number[];
}

/** An effect, with what explanations need to know of the training rows. */
export interface LinearTerm extends Effect {
  readonly mean: readonly number[];
  /** The variance of the effect, summed over the scores. */
  readonly variance: number;
}

/** Adds an effect to the score of each row, given the feature's column. */
export function addEffect(
  { coefficients, missing, centre = 0, low = -Infinity, high = Infinity }: Effect,
  { type }: Feature,
  column: Float64Array,
  scores: Float64Array,
): void {
  const width = missing.length;
  for (let row = 0; row < column.length; row++) {
    const cell = column[row]!;
    const isNumber = type === "numeric";
    const amount = isNumber ? Math.min(Math.max(cell, low), high) - centre : 1;
    const first = isNumber ? 0 : cell * width;
    const isKnown = !Number.isNaN(cell) && first < coefficients.length;
    for (let k = 0; k < width; k++) {
      scores[row * width + k]! += isKnown ? amount * coefficients[first + k]! : missing[k]!;
    }
  }
}

/** Measures effects on the rows that they were learned from. */
export function linearTerms(effects: readonly Effect[], data: Dataset): LinearTerm[] {
  const { rowCount, weights, features, columns } = data;
  const total = weights ? sum(weights) : rowCount;
  return effects.map((effect) => {
    const width = effect.missing.length;
    const values = new Float64Array(rowCount * width);
    addEffect(effect, features[effect.feature]!, columns[effect.feature]!, values);
    const mean = effect.missing.map(() => 0);
    let variance = 0;
    for (let k = 0; k < width; k++) {
      for (let row = 0; row < rowCount; row++) {
        mean[k]! += ((weights?.[row] ?? 1) / total) * values[row * width + k]!;
      }
      for (let row = 0; row < rowCount; row++) {
        const gap = values[row * width + k]! - mean[k]!;
        variance += ((weights?.[row] ?? 1) / total) * gap * gap;
      }
    }
    return { ...effect, mean, variance };
  });
}
