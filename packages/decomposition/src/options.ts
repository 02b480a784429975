import { limits, type ModelInput, type RunOptions } from "@bagwood/core";
import { runRules } from "@bagwood/core/internal/execution";
import { described, type Rules, rule } from "@bagwood/core/internal/options";
import type { Definition, LossName, Method } from "./results.ts";

/** How predictions are scored. */
export interface LossOptions {
  /**
   * The loss: squared error, misclassification (`"zero-one"`), or a loss on probabilities
   * (`"brier"`, `"log"`).
   * @defaultValue `"squared"` for regression, `"zero-one"` for classification
   */
  readonly loss?: LossName;
  /**
   * The decomposition of 0-1 loss. `"james"` and `"domingos"` use the most frequent prediction, so
   * they depend on `replicates`, and on a table they need `method: "bootstrap"`.
   *
   * @defaultValue `"kohavi-wolpert"`
   */
  readonly definition?: Definition;
  /**
   * Smooths log loss: with K classes, a probability q becomes (1 − smoothing)q + smoothing/K.
   * Without it, log loss is the one that `evaluate` reports, where q is clipped to at least 10⁻¹⁵.
   *
   * @defaultValue 0
   */
  readonly smoothing?: number;
}

/** How the training sets and the test points are drawn. */
export interface ExperimentOptions extends RunOptions {
  /**
   * How training sets are drawn. A source draws them `"fresh"`, or keeps the inputs
   * (`"fixed-design"`). A table is split into `"halves"`, or resampled (`"bootstrap"`).
   * @defaultValue `"fresh"` for a source, `"halves"` for a table
   */
  readonly method?: Method;
  /**
   * The number of rows in each training set.
   *
   * @defaultValue 200 from a source; 40% of a table, or 80% with `"bootstrap"`
   */
  readonly trainSize?: number;
  /**
   * The number of training sets. With `"halves"` it is rounded up to a multiple of 10. With
   * `"bootstrap"` it counts the resamples for each of the five test folds.
   *
   * @defaultValue 101 from a source; 40 halves, falling to 10 on large tables; 21 resamples
   */
  readonly replicates?: number;
  /** The number of test points. @defaultValue 1,000 from a source; every row of a table */
  readonly testSize?: number;
  /**
   * Fixed test inputs for a source, instead of random points: a grid, or one point. The terms are
   * then means over exactly these points.
   */
  readonly testInputs?: ModelInput<unknown>;
  /** The training inputs of a fixed design, instead of one random draw. Implies that method. */
  readonly trainInputs?: ModelInput<unknown>;
}

/** Options of `decompose` and `compare`. */
export interface DecomposeOptions extends ExperimentOptions, LossOptions {
  /** Also return `points`: the terms and every fit at each test point. @defaultValue false */
  readonly perPoint?: boolean;
  /**
   * Also return `crossTerms`: the error measured on fresh noisy targets. It needs a source and
   * squared loss.
   *
   * @defaultValue false
   */
  readonly crossTerms?: boolean;
}

export const lossRules: Rules<LossOptions> = {
  loss: described(rule.oneOf("squared", "zero-one", "brier", "log"), {
    label: { en: "Loss", ja: "損失" },
    help: "the loss function",
    automatic: "squared for regression, zero-one for classification",
    placeholder: "NAME",
  }),
  definition: described(rule.oneOf("kohavi-wolpert", "james", "domingos"), {
    label: { en: "Decomposition of zero-one loss", ja: "0-1 損失の分解法" },
    help: "how zero-one loss is decomposed; on a table the last two need the bootstrap method",
    default: "kohavi-wolpert",
    placeholder: "NAME",
  }),
  smoothing: described(rule.probability, {
    label: { en: "Smoothing", ja: "平滑化" },
    help: "the weight of the uniform distribution that log loss mixes into each prediction",
    default: 0,
    placeholder: "P",
  }),
};

export const experimentRules: Rules<ExperimentOptions> = {
  ...runRules,
  method: described(rule.oneOf("fresh", "fixed-design", "halves", "bootstrap"), {
    label: { en: "Training sets", ja: "訓練データの作り方" },
    help: "where training sets come from: a generator draws them fresh, or keeps the inputs and redraws the noise; a table is split into disjoint halves, or resampled",
    automatic: "fresh, or halves",
    placeholder: "NAME",
  }),
  trainSize: described(rule.integer(1, limits.rows), {
    label: { en: "Training rows", ja: "訓練データの行数" },
    help: "the rows in each training set",
    automatic: "200 from a generator, 40% of a table",
  }),
  replicates: described(rule.integer(2, 100_000), {
    label: { en: "Number of training sets", ja: "訓練データの組数" },
    help: "the number of training sets",
    automatic: "101 from a generator, 10 to 40 from a table",
  }),
  testSize: described(rule.integer(2, limits.rows), {
    label: { en: "Test points", ja: "テスト点の数" },
    help: "the number of test points",
    automatic: "1000 from a generator, every row of a table",
  }),
  testInputs: rule.object,
  trainInputs: rule.object,
};

export const decomposeRules: Rules<DecomposeOptions> = {
  ...experimentRules,
  ...lossRules,
  perPoint: rule.boolean,
  crossTerms: rule.boolean,
};
