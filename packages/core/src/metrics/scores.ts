import type { Schema } from "../data/dataset.ts";
import type { Label } from "../data/table.ts";
import { mean, sum } from "../math/moments.ts";
import { areaUnderCurve } from "./auc.ts";
import {
  brierScore,
  getDefaultMetric,
  getMetric,
  type Metric,
  meanAbsoluteError,
  meanSquaredError,
} from "./metric.ts";

/** How well numbers were predicted. Every score weights the rows. */
export interface RegressionScores {
  /** Tells these from the scores of classes. */
  readonly task: "regression";
  /** The rows that were scored. */
  readonly rowCount: number;
  /** The mean squared error. */
  readonly error: number;
  /** √error: the typical miss, in the target's own units. */
  readonly rmse: number;
  /** The mean absolute error. */
  readonly mae: number;
  /** 1 − error / variance of the targets, or `null` if they do not vary. */
  readonly r2: number | null;
}

/** How well one class was predicted. */
export interface ClassScores<Y extends Label = Label> {
  /** The class. */
  readonly label: Y;
  /** The number, or total weight, of its rows. */
  readonly support: number;
  /** The share of its predictions that were right, or `null` if it was never predicted. */
  readonly precision: number | null;
  /** The share of its rows that were found, or `null` if it has none. */
  readonly recall: number | null;
}

/** How well classes were predicted. Every score weights the rows. */
export interface ClassificationScores<Y extends Label = Label> {
  /** Tells these from the scores of numbers. */
  readonly task: "classification";
  /** The rows that were scored. */
  readonly rowCount: number;
  /** The error rate. */
  readonly error: number;
  /** The share that is put in the right class: 1 − `error`. */
  readonly accuracy: number;
  /**
   * The squared error of the probabilities, summed over the classes: from 0 to 2. With two classes
   * that is twice scikit-learn's `brier_score_loss`.
   */
  readonly brier: number;
  /** The mean of −ln P(true class), with probabilities below 10⁻¹⁵ raised to that. */
  readonly logLoss: number;
  /** The area under the ROC curve, averaged over each class against the rest; `null` with one class. */
  readonly auc: number | null;
  /** `confusion[actual][predicted]`, in the order of `byClass`. */
  readonly confusion: readonly (readonly number[])[];
  /** Each class's precision and recall. */
  readonly byClass: readonly ClassScores<Y>[];
}

/** Tell the two apart by `task`. */
export type Scores<Y extends Label = Label> = RegressionScores | ClassificationScores<Y>;

/** Predictions beside the truth, for at least one row. */
export interface Outcomes {
  readonly targets: Float64Array;
  readonly weights: Float64Array | null;
  /** In the layout of a model's `outputs`. */
  readonly outputs: Float64Array;
  /** The class chosen for each row. Unused for regression. */
  readonly chosen: ArrayLike<number>;
}

/** Computes every score that suits the task. */
export function score<Y extends Label>(
  { task, classes }: Pick<Schema<Y>, "task" | "classes">,
  outcomes: Outcomes,
): Scores<Y> {
  return task === "regression" ? scoreNumbers(outcomes) : scoreClasses(classes, outcomes);
}

/** One row's squared error or, given a class and its `width` probabilities, its Brier score. */
export function squaredLoss(
  { task }: Pick<Schema, "task">,
  outputs: Float64Array,
  start: number,
  width: number,
  target: number,
): number {
  return getDefaultMetric({ task }).computeRowLoss(outputs, start, width, target);
}

function averageMetric(metric: Metric, outcomes: Outcomes): number {
  const { outputs, targets } = outcomes;
  const outputCount = outputs.length / targets.length;
  return meanOf(outcomes, (target, row) =>
    metric.computeRowLoss(outputs, row * outputCount, outputCount, target),
  );
}

function meanOf({ targets, weights }: Outcomes, term: (y: number, row: number) => number): number {
  return mean(targets.map(term), weights);
}

function scoreNumbers(outcomes: Outcomes): RegressionScores {
  const { targets, weights } = outcomes;
  const error = averageMetric(meanSquaredError, outcomes);
  const centre = mean(targets, weights);
  const varies = targets.some((y) => y !== targets[0]);
  return {
    task: "regression",
    rowCount: targets.length,
    error,
    rmse: Math.sqrt(error),
    mae: averageMetric(meanAbsoluteError, outcomes),
    r2: varies ? 1 - error / meanOf(outcomes, (y) => (y - centre) ** 2) : null,
  };
}

function scoreClasses<Y extends Label>(
  classes: readonly Y[],
  outcomes: Outcomes,
): ClassificationScores<Y> {
  const { targets, weights, chosen } = outcomes;
  const task = "classification";
  const confusion = classes.map(() => classes.map(() => 0));
  for (let row = 0; row < targets.length; row++) {
    confusion[targets[row]!]![chosen[row]!]! += weights?.[row] ?? 1;
  }
  const byClass = classes.map((label, k): ClassScores<Y> => {
    const right = confusion[k]![k]!;
    const support = sum(confusion[k]!);
    const predicted = confusion.reduce((total, counts) => total + counts[k]!, 0);
    const precision = predicted > 0 ? right / predicted : null;
    return { label, support, precision, recall: support > 0 ? right / support : null };
  });
  const present = [...classes.keys()].filter((k) => byClass[k]!.support > 0);
  const error = meanOf(outcomes, (y, row) => Number(chosen[row] !== y));
  return {
    task,
    rowCount: targets.length,
    error,
    accuracy: 1 - error,
    brier: averageMetric(brierScore, outcomes),
    logLoss: averageMetric(getMetric("log"), outcomes),
    auc: present.length > 1 ? mean(present.map((k) => areaUnderCurve(outcomes, k))) : null,
    confusion,
    byClass,
  };
}
