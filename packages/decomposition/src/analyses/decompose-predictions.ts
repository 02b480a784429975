import { checkOptions, checkValue, type Rules, rule } from "@bagwood/core/internal/options";
import { chooseLoss } from "../losses/loss.ts";
import { type LossOptions, lossRules } from "../options.ts";
import type { PredictionDecomposition } from "../results.ts";
import {
  estimateTerms,
  estimateVarianceParts,
  getReplicateWarnings,
  measureTerms,
} from "../terms/estimate-terms.ts";
import { buildPointTerms } from "../terms/point-terms.ts";
import { type PointValues, type PredictionMetadata, readPredictions } from "./read-predictions.ts";

/** Options of {@link decomposePredictions}. */
export interface PredictionOptions extends LossOptions, PredictionMetadata {
  /** Also return `points`: the terms at each test point. @defaultValue false */
  readonly perPoint?: boolean;
}

const predictionRules: Rules<PredictionOptions> = {
  ...lossRules,
  noiseVariance: rule.nonNegative,
  classes: rule.matching(
    "an array of two or more different labels",
    (value) => Array.isArray(value) && value.length > 1 && new Set(value).size === value.length,
  ),
  weights: rule.array,
  fixedPoints: rule.boolean,
  perPoint: rule.boolean,
};

/**
 * Decomposes predictions that were made anywhere, such as in Python.
 *
 * The estimates are unbiased if the training sets were independent of each other and of the test
 * points. The standard errors assume the same.
 *
 * @param predictions - One row per training set, with one item per test point: a number, a label,
 * or an array of class probabilities.
 * @param targets - The observed target at each point. To separate bias from noise, give the ground
 * truth instead: f(x) along with `noiseVariance`, or an array of P(y|x) for each point.
 * @throws {@link InputError} if the rows differ in length, or a value is missing or invalid.
 * @example
 * ```ts
 * import { decomposePredictions } from "@bagwood/decomposition";
 *
 * const predictions = [[1, 5], [2, 6], [3, 7]];
 * const { error, variance } = decomposePredictions(predictions, [2, 4]);
 * console.log(error.value, variance.value); // 2.67 and 1
 * ```
 */
export function decomposePredictions(
  predictions: readonly PointValues[],
  targets: PointValues,
  options: PredictionOptions = {},
): PredictionDecomposition {
  const caller = "decomposePredictions";
  checkOptions(caller, options, predictionRules);
  checkValue(caller, "predictions", predictions, rule.listOf(rule.array));
  checkValue(caller, "targets", targets, rule.array);
  const { testSet, outputs } = readPredictions(predictions, targets, options);
  const loss = chooseLoss(caller, testSet.schema, options);
  const fits = [outputs.map((outputs) => ({ outputs }))];
  const measured = measureTerms(testSet, loss, fits);
  return {
    ...estimateTerms(testSet, loss, measured),
    ...loss,
    replicates: outputs.length,
    testSize: testSet.pointCount,
    warnings: getReplicateWarnings(testSet, outputs.length),
    ...estimateVarianceParts(testSet, measured),
    ...(options.perPoint && { points: buildPointTerms(testSet, measured, fits) }),
  };
}
