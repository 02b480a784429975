import type { ModelInput, PredictOptions } from "@bagwood/core";
import { predictRules } from "@bagwood/core/internal/learners";
import { checkOptions, rule } from "@bagwood/core/internal/options";
import type { LoadedModel } from "../../model/ensemble-model.ts";
import { quantilesOf } from "./prediction-quantiles.ts";

/** Options of {@link predictionIntervals} and `predictionSets`. */
export interface IntervalOptions extends PredictOptions {
  /** The share of new rows whose target they should hold. @defaultValue 0.9 */
  readonly level?: number;
}

/** A prediction, and the range that its target is expected in. */
export interface PredictionInterval {
  /** The prediction. */
  readonly value: number;
  /** The lower end of the range. */
  readonly low: number;
  /** The upper end of the range. */
  readonly high: number;
}

/**
 * Returns each prediction with a range that its target misses equally often on either side. Width
 * and skew follow the row. The range always includes the prediction, and otherwise stays within any
 * bound that is evident in the training data, such as 0. The level holds on average over rows like
 * the training rows, and in each band of predictions.
 *
 * A model from a format 1 file, or from under 60 rows, gives all rows the same width.
 *
 * @throws {@link InputError} for a model of classes, or one with too few left-out rows.
 */
export function predictionIntervals<Row>(
  model: LoadedModel<Row>,
  input: ModelInput<Row>,
  options: IntervalOptions = {},
): PredictionInterval[] {
  checkOptions("predictionIntervals", options, { ...predictRules, level: rule.probability });
  const { level = 0.9, onWarning } = options;
  const shares = [(1 - level) / 2, (1 + level) / 2];
  return quantilesOf(model, input, shares, { onWarning }).map(({ value, ends }) => ({
    value,
    low: Math.min(ends[0]!, value),
    high: Math.max(ends[1]!, value),
  }));
}
