import { type Dataset, outputWidth, type Schema } from "../data/dataset.ts";
import { chooseClass } from "../learners/model.ts";
import { logLoss } from "./log-loss.ts";
import { residual } from "./residual.ts";

/** The metrics that are a weighted mean of per-row losses. */
export type MetricName = "squared" | "mae" | "brier" | "log" | "zero-one";

/** A per-row loss. Lower is better, and the metric's value is its weighted mean over the rows. */
export interface Metric<Name extends MetricName = MetricName> {
  /** Also the key of its label and number format in `scoreNames`, `errorScale` and `scoreScale`. */
  readonly name: Name;
  /** Whether its values change with the unit of the target. Otherwise they have an absolute scale. */
  readonly isScaleDependent: boolean;
  /**
   * Returns the loss of the row whose `outputCount` outputs begin at `outputs[start]`.
   *
   * @param target - The row's target value, or its class code.
   */
  computeRowLoss(outputs: Float64Array, start: number, outputCount: number, target: number): number;
}

/** A metric whose row loss is Σₖ (outputs[k] − encodeTarget(target, k))². */
export interface QuadraticMetric<Name extends MetricName = "squared" | "brier">
  extends Metric<Name> {
  /** Returns output `outputIndex` of a perfect prediction: the target, or its one-hot encoding. */
  encodeTarget(target: number, outputIndex: number): number;
}

export const meanSquaredError: QuadraticMetric<"squared"> = {
  name: "squared",
  isScaleDependent: true,
  encodeTarget: (target) => target,
  computeRowLoss: (outputs, start, _outputCount, target) => residual(outputs[start]!, target) ** 2,
};

export const meanAbsoluteError: Metric<"mae"> = {
  name: "mae",
  isScaleDependent: true,
  computeRowLoss: (outputs, start, _outputCount, target) =>
    Math.abs(residual(outputs[start]!, target)),
};

/** Summed over all the classes, so with two it is twice scikit-learn's `brier_score_loss`. */
export const brierScore: QuadraticMetric<"brier"> = {
  name: "brier",
  isScaleDependent: false,
  encodeTarget: (target, outputIndex) => Number(outputIndex === target),
  computeRowLoss(outputs, start, outputCount, target) {
    let loss = 0;
    for (let k = 0; k < outputCount; k++) loss += (outputs[start + k]! - Number(k === target)) ** 2;
    return loss;
  },
};

/** Parameters of the metrics that take any. */
interface MetricOptions {
  /** For `"zero-one"`: the decision threshold of two classes. */
  readonly threshold?: number;
  /** For `"log"`: the fraction of probability that is first spread evenly over the classes. */
  readonly smoothing?: number;
}

const metricFactories: { [Name in MetricName]: (options: MetricOptions) => Metric<Name> } = {
  squared: () => meanSquaredError,
  mae: () => meanAbsoluteError,
  brier: () => brierScore,
  log: ({ smoothing }) => ({
    name: "log",
    isScaleDependent: false,
    computeRowLoss: (outputs, start, outputCount, target) =>
      logLoss(outputs[start + target]!, smoothing, outputCount),
  }),
  "zero-one": ({ threshold }) => ({
    name: "zero-one",
    isScaleDependent: false,
    computeRowLoss: (outputs, start, outputCount, target) =>
      Number(chooseClass(outputs, start, outputCount, threshold) !== target),
  }),
};

export function getMetric<Name extends MetricName>(
  name: Name,
  options: MetricOptions = {},
): Metric<Name> {
  return metricFactories[name](options);
}

/** The metric on which models are selected and compared: mean squared error, or the Brier score. */
export function getDefaultMetric({ task }: Pick<Schema, "task">): QuadraticMetric {
  return task === "regression" ? meanSquaredError : brierScore;
}

/** The metric of point predictions, which `Scores.error` holds: mean squared error, or the error rate. */
export function getPointPredictionMetric(
  { task }: Pick<Schema, "task">,
  threshold?: number,
): Metric<"squared" | "zero-one"> {
  return task === "regression" ? meanSquaredError : getMetric("zero-one", { threshold });
}

/**
 * Returns the unweighted loss of each row of `data`.
 *
 * @param outputs - Row-major, for every row. A row whose outputs are NaN gets the loss NaN.
 */
export function computeRowLosses(
  metric: Metric,
  data: Schema & Pick<Dataset, "targets">,
  outputs: Float64Array,
): Float64Array {
  const outputCount = outputWidth(data);
  return data.targets.map((target, row) => {
    const start = row * outputCount;
    if (Number.isNaN(outputs[start])) return NaN;
    return metric.computeRowLoss(outputs, start, outputCount, target);
  });
}
