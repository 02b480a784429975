// The part of a diagnosis that says what to do.
import type { Estimate, Wording } from "@bagwood/core";

/** Bagwood's own learners, as a diagnosis offers them. */
export type OtherLearner =
  "linear" | "forest" | "extra-trees" | "iterated-bagging" | "boosting" | "blend";

/** Something to do about the error. */
export type Action =
  | "more-trees"
  | "more-data"
  | "more-features-per-split"
  | "fewer-features-per-split"
  | "larger-leaves"
  /** Loosens every limit on a tree's growth. */
  | "deeper-trees"
  /** One of the options that `vary` names. */
  | "other-setting"
  | "drop-columns"
  | "calendar-parts"
  /** Averages fits of the model to bootstrap samples. */
  | "bagging"
  /** For given predictions: a second model that sees only them. */
  | "recalibrate"
  /** For given predictions: a second model that sees the features too. */
  | "correct-residuals"
  | OtherLearner;

/** Options to pass on top of the model's own. `vary` may add any that the learner has. */
export interface Settings {
  /** The number of trees. */
  readonly nEstimators?: number;
  /** How many features each split chooses from. */
  readonly maxFeatures?: number;
  /** The most splits on any path. */
  readonly maxDepth?: number;
  /** The fewest rows in a leaf. */
  readonly minSamplesLeaf?: number;
  /** The fewest rows in a node that may be split. */
  readonly minSamplesSplit?: number;
  /** The penalty for each leaf, by which trees are pruned. */
  readonly ccpAlpha?: number;
  readonly [name: string]: unknown;
}

/** How a model differs from the one that was diagnosed. `applyRemedy` makes it. */
export interface Change {
  /** Another learner, or `"bagging"` of this one, or `null` for this one. */
  readonly learner: OtherLearner | "bagging" | null;
  /** The options to give that learner. */
  readonly options: Settings;
  /** Columns to leave out. */
  readonly ignore: readonly string[];
  /** Columns of dates whose weekday, month and hour become features. */
  readonly calendar: readonly string[];
}

/** What a change does to the error. */
export interface Outcome {
  /** The error to expect. Whatever was chosen, it is scored on rows that had no say. */
  readonly error: Estimate;
  /** √error, in the target's own units. `null` for classes. */
  readonly rmse: Estimate | null;
  /** The model's error minus this one. It is paired, so its interval is the one to judge by. */
  readonly gain: Estimate;
}

/** One action, taken alone. Gains of different remedies do not add up. */
export interface Remedy extends Change, Outcome {
  /** The kind of change. */
  readonly action: Action;
  /** Whether the gain's interval is above 0, and the gain at least 2% of the error. */
  readonly helps: boolean;
  /** The term that it lowers, if it helps and that could be measured. */
  readonly lowers: "bias" | "variance" | "both" | null;
  /** Whether the error is extrapolated (more trees, more data) and not measured. */
  readonly forecast: boolean;
  /** The rows to have in all, for `"more-data"`. Otherwise `null`. */
  readonly rowCount: number | null;
  /** What to do, in a few words: "Grow 1,000 trees". */
  readonly title: string;
  /** What to expect, in a sentence or two that name no option. */
  readonly outcome: string;
  /** The title, the options as the library spells them, and the outcome. */
  readonly text: string;
  /** The title and the outcome in each language, in parts. */
  readonly wording: {
    /** What to do. */
    readonly title: Wording;
    /** What to expect. */
    readonly outcome: Wording;
  };
}

/** The best model that was found, with remedies combined. */
export interface Recommendation extends Change, Outcome {
  /** What it combines. Empty if nothing gains, and the model is best left as it is. */
  readonly actions: readonly Action[];
}

/** What the best model shows of the noise, which no table shows by itself. */
export interface NoiseBound {
  /**
   * No model's error is below the noise, so an upper 95% confidence limit of the best model's error
   * bounds it. That limit is both `value` and `high`, and `low` is 0.
   */
  readonly atMost: Estimate;
  /** The share of this model's error that is not noise, at least: the low end of the best gain. */
  readonly leastShareNotNoise: number;
}

/** One setting as measured. The lowest of many such errors flatters; a {@link Remedy} does not. */
export interface Trial {
  /** The kind of change. */
  readonly action: Action;
  /** The setting that was tried. */
  readonly options: Settings;
  /** The error with it. */
  readonly error: Estimate;
  /** The model's error minus this one, row by row. */
  readonly gain: Estimate;
}
