// The parts of a diagnosis that describe the table, the model and its error.
import type { Estimate, Feature, Label } from "@bagwood/core";
import type { ForestOptions, LastValueMethod } from "@bagwood/ensemble";

/** How well something predicts rows that it was not trained on. */
export interface Performance {
  /** The mean loss of those rows. */
  readonly error: Estimate;
  /** √error: the typical miss, in the target's own units. `null` for classes. */
  readonly rmse: Estimate | null;
  /** The share of rows put in the wrong class. `null` for regression. */
  readonly errorRate: number | null;
  /** The area under the ROC curve, where 0.5 is chance. `null` for regression or one class. */
  readonly auc: number | null;
}

/** Something simpler to judge the model by. The trees keep its limits on depth and leaf size. */
export interface Baseline extends Performance {
  /** The constant is the training rows' mean, or their share of each class. */
  readonly name: "constant" | "tree" | "bagging" | "last-value";
  /** Its error minus the model's, row by row: above 0 where the model is better. */
  readonly excess: Estimate;
}

/** Any model that was diagnosed. */
export interface ModelSummary {
  /** Its learner's name. */
  readonly learner: string;
  /** Its learner's options. */
  readonly options: Readonly<Record<string, unknown>>;
}

/** A forest that was diagnosed. */
export interface DiagnosedModel extends ModelSummary {
  readonly learner: "forest" | "bagging" | "extra-trees";
  /** Its options, with `"auto"` and `maxFeatures` as counts. No `maxDepth` means no limit. */
  readonly options: Omit<ForestOptions, "outOfBag" | "importance"> & {
    readonly nEstimators: number;
    readonly maxFeatures: number;
    readonly minSamplesLeaf: number;
  };
}

/**
 * `error = removable + variance + biasPlusNoise`, for a model trained on `trainSize` rows. That is
 * 40% of the table, so this error is usually above the model's. With `time`, each later period is
 * predicted from halves of the rows before it.
 */
export interface Parts {
  /** The rows that each fit learned from. */
  readonly trainSize: number;
  /** The error of such a fit, which the parts add up to. */
  readonly error: Estimate;
  /** What endlessly many trees would remove. It is 0 for any learner but a forest. */
  readonly removable: Estimate;
  /** The variance that stays: how much the model depends on which rows it was given. */
  readonly variance: Estimate;
  /** What is wrong whichever rows it is given. On real data nothing tells the two apart. */
  readonly biasPlusNoise: Estimate;
}

/** The error at one training size. With `time`, the smaller sizes keep the latest rows. */
export interface LearningPoint {
  /** The rows to learn from. */
  readonly trainSize: number;
  /** The error of a model that learns from so many. */
  readonly error: Estimate;
  /** Whether the error is extrapolated and not measured. */
  readonly forecast: boolean;
}

/** The out-of-bag error as trees are added. */
export interface OutOfBagCurve {
  /** Mean squared error or error rate, whatever the diagnosis's loss. */
  readonly loss: "squared" | "zero-one";
  /** After each tree. It goes past the model's own number of trees, if that is small. Empty for any other learner, and with `time`. */
  readonly errors: readonly number[];
}

/** How later rows were scored. */
export interface TimeSummary {
  /** The name of the column that orders the rows. */
  readonly column: string;
  /** Whether the periods' bounds are milliseconds since 1970 UTC, or plain numbers. */
  readonly isDate: boolean;
  /** Each is predicted by a model trained on all the rows before it. */
  readonly periods: readonly Period[];
  /** The error in any one period. Its interval is wider than `error`'s, which is for their mean. */
  readonly nextPeriod: Estimate;
  /** The out-of-bag error, which lets later rows help to predict earlier ones. */
  readonly shuffledError: Estimate;
  /** The error of the same later rows when time is ignored, with as many rows to learn from. */
  readonly mixedError: Estimate;
  /** `error` minus `mixedError`, less any of it that comes from having the time as a feature. */
  readonly drift: Estimate;
  /** Which value the `"last-value"` baseline repeats. */
  readonly lastValue: LastValueMethod;
}

/** One stretch of later rows. */
export interface Period {
  /** The time of its first row. */
  readonly from: number;
  /** The time of its last row. */
  readonly to: number;
  /** The earlier rows that its model learned from. */
  readonly trainSize: number;
  /** The rows in it. */
  readonly rowCount: number;
  /** Their mean loss. */
  readonly error: number;
}

/** The table. Rows of weight 0 are not counted. */
export interface DataSummary {
  /** The name of the column to predict. */
  readonly target: string;
  /** How the target was read, if it has a unit or is a date. */
  readonly targetColumn?: Feature;
  /** The number of rows. */
  readonly rowCount: number;
  /** `null` without groups. */
  readonly groupCount: number | null;
  /** The rows that duplicate another beyond chance, and are held out with it. */
  readonly duplicateCount: number;
  /** Whether the rows have weights. */
  readonly weighted: boolean;
  /** The columns to predict from. */
  readonly features: readonly FeatureSummary[];
  /** Empty for regression. */
  readonly classes: readonly { readonly label: Label; readonly rowCount: number }[];
  /** `null` for classes. */
  readonly targetRange: {
    readonly min: number;
    readonly mean: number;
    readonly max: number;
  } | null;
}

/** One column that the model predicts from. */
export interface FeatureSummary {
  /** The column's name. */
  readonly name: string;
  /** Whether it holds numbers or categories. */
  readonly type: "numeric" | "categorical";
  /** Whether its numbers stand for dates or times. */
  readonly isDate: boolean;
  /** The rows that have no value. */
  readonly missingCount: number;
  /** The number of different values, not counting missing. */
  readonly distinctCount: number;
}
