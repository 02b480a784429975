import type { Dataset } from "../data/dataset.ts";
import type { QuadraticMetric } from "../metrics/metric.ts";

/** What a learner minimizes: a convex loss of one row's raw scores, its predictions before the link. */
export interface Objective {
  readonly name: "squared" | "logistic" | "softmax";
  /** Turns raw scores into outputs. Without one, the raw score is in the target's units. */
  readonly link?: "logistic" | "softmax";
  /** The number of raw scores per row. */
  readonly scoreCount: number;
  /**
   * Selects hyperparameters and blend weights on validation rows. The same predictions minimize its
   * expectation and that of the loss. For classes it is the Brier score, which is bounded, so that
   * one confident mistake cannot decide a selection as it can under log loss.
   */
  readonly metric: QuadraticMetric;
  /** Whether the loss is quadratic, so that one Newton step reaches a linear model's optimum. */
  readonly hasConstantHessian: boolean;
  /** Returns the constant raw scores that minimize the weighted loss of `rows`. */
  computeInitialScores(data: Pick<Dataset, "targets" | "weights">, rows: Int32Array): number[];
  /**
   * Returns one row's unweighted loss, and writes its derivatives in each of `rawScores`.
   *
   * @param hessians - Receives the diagonal of the Hessian.
   */
  computeLoss(
    rawScores: Float64Array,
    target: number,
    gradients: Float64Array,
    hessians: Float64Array,
  ): number;
}
