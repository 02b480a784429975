import type { Estimate, Label, Schema, Task, Warning } from "@bagwood/core";

/** `"squared"` is for regression; the others are for classification. */
export type LossName = "squared" | "zero-one" | "brier" | "log";

/** The decompositions of 0-1 loss. They give the same error, but different terms. */
export type Definition = "kohavi-wolpert" | "james" | "domingos";

/**
 * Where the training sets come from.
 *
 * - `"fresh"`: each is drawn anew from a source.
 * - `"fixed-design"`: the inputs are drawn from a source once, and only the targets anew.
 * - `"halves"`: a fifth of a table is held out, and the rest is split into two disjoint halves.
 * - `"bootstrap"`: a fifth of a table is held out, and the rest is resampled. The resamples
 *   overlap, which shifts error between the terms.
 */
export type Method = "fresh" | "fixed-design" | "halves" | "bootstrap";

/** An error and its terms: `error = biasPlusNoise + variance = noise + bias + variance`. */
export interface Terms {
  /** The expected loss on a new point, of a model fitted to a new training set. */
  readonly error: Estimate;
  /** The error due to the choice of training set. James's and Domingos's may be negative. */
  readonly variance: Estimate;
  /** The error that is not variance. Real data gives only this sum. */
  readonly biasPlusNoise: Estimate;
  /**
   * The systematic error; under squared loss, bias². An unbiased estimate of a bias near 0 may fall
   * below 0. It is `null` on real data, where it cannot be separated from noise.
   */
  readonly bias: Estimate | null;
  /** The irreducible error. It is `null` on real data. */
  readonly noise: Estimate | null;
}

/** How a result was measured. */
export interface Protocol extends Pick<Schema, "target" | "targetColumn"> {
  /** Regression or classification. */
  readonly task: Task;
  /** The loss function. Every term is in its units. */
  readonly loss: LossName;
  /** `null` unless the loss is `"zero-one"`. */
  readonly definition: Definition | null;
  /** `null` unless the loss is `"log"`. */
  readonly smoothing: number | null;
  /** Where the training sets came from. */
  readonly method: Method;
  /** The rows in each training set (their mean, with groups or times). The terms hold at this size. */
  readonly trainSize: number;
  /** The number of training sets; with `"bootstrap"`, for each of the five test folds. */
  readonly replicates: number;
  /** For a time-series split, the number of test periods, each trained on earlier rows only. */
  readonly periods?: number;
  /** The number of distinct test points. */
  readonly testSize: number;
}

/** The components of Domingos's net variance, which is `unbiased − biased`. */
export interface VarianceParts {
  /** How often a fit differs from the most frequent prediction. */
  readonly plain: Estimate;
  /** Deviations where the most frequent prediction is the Bayes class. They add error. */
  readonly unbiased: Estimate;
  /** Deviations to the Bayes class where the most frequent prediction is not. They remove error. */
  readonly biased: Estimate;
}

/**
 * The terms at each test point. `truth`, `mean` and each of `fits` are row-major, with `width`
 * values per point: one for regression, or a probability for each of `classes`.
 */
export interface PointTerms {
  /** The number of values per point in `truth`, `mean` and each of `fits`. */
  readonly width: number;
  /** The classes, in the order of their probabilities. Empty for regression. */
  readonly classes: readonly Label[];
  /** f(x) or P(y|x); on real data, the observed target. */
  readonly truth: readonly number[];
  /** The mean of `fits`. */
  readonly mean: readonly number[];
  /** Each training set's predictions. On a table, each joins those of five test folds. */
  readonly fits: readonly (readonly number[])[];
  /** The expected loss at each point. */
  readonly error: readonly number[];
  /** The variance at each point. */
  readonly variance: readonly number[];
  /** `error − variance` at each point. */
  readonly biasPlusNoise: readonly number[];
  /** The bias at each point, or `null` on real data. */
  readonly bias: readonly number[] | null;
  /** The noise at each point, or `null` on real data. */
  readonly noise: readonly number[] | null;
}

/** The test points, and the terms at each. */
export interface Points extends PointTerms {
  /** One array of feature values per point. A category is its code, and missing is NaN. */
  readonly inputs: readonly (readonly number[])[];
  /** Each point's index in the table, or `null` for a source. */
  readonly rows: readonly number[] | null;
}

/**
 * A check of the decomposition. Each fit h is scored on noisy targets y drawn for it alone.
 * With h̄ the mean fit and f the truth,
 *
 * ```text
 * measuredError = variance + bias + measuredNoise + varianceCross + biasCross
 * ```
 *
 * holds exactly, and the theorem says that both cross terms have mean 0.
 */
export interface CrossTerms {
  /** The mean of (h − y)². */
  readonly measuredError: Estimate;
  /** The mean of (f − y)². */
  readonly measuredNoise: Estimate;
  /** The mean of 2(h − h̄)(h̄ − y). */
  readonly varianceCross: Estimate;
  /** The mean of 2(h̄ − f)(f − y). */
  readonly biasCross: Estimate;
}

/** What `decompose` returns. */
export interface Decomposition extends Terms, Protocol {
  /** The learner's name. */
  readonly learner: string;
  /** Caveats on the interpretation of the terms. */
  readonly warnings: readonly Warning[];
  /** Present under Domingos's definition. */
  readonly varianceParts?: VarianceParts;
  /** Present with `perPoint: true`. */
  readonly points?: Points;
  /** Present with `crossTerms: true`. */
  readonly crossTerms?: CrossTerms;
}

/** What `decomposePredictions` returns. */
export interface PredictionDecomposition
  extends Terms,
    Omit<Protocol, "method" | "trainSize" | "target" | "targetColumn"> {
  /** Caveats on the interpretation of the terms. */
  readonly warnings: readonly Warning[];
  /** Present under Domingos's definition. */
  readonly varianceParts?: VarianceParts;
  /** Present with `perPoint: true`. */
  readonly points?: PointTerms;
}

/**
 * Each term of `learner` minus that of `baseline`. On real data the noise cancels (except under
 * Domingos's definition), so `biasPlusNoise` is the difference in bias.
 */
export interface Difference extends Terms {
  /** The name of the learner that is compared. */
  readonly learner: string;
  /** The name of the learner that it is compared with. */
  readonly baseline: string;
}

/** A learner averaged over infinitely many training sets; under 0-1 loss, their majority vote. */
export interface IdealAggregate extends Terms {
  /** `"ideal aggregate"`, so that it can be listed in a table with the results. */
  readonly learner: string;
  /** The name of the learner that is aggregated. */
  readonly of: string;
}

/** What `compare` returns. */
export interface Comparison extends Protocol {
  /** In the order of the learners. */
  readonly results: readonly Decomposition[];
  /** Every learner against every earlier one. */
  readonly differences: readonly Difference[];
  /** Of the first learner. It is `null` for 0-1 loss on halves: two fits have no majority. */
  readonly ideal: IdealAggregate | null;
}

/** The decomposition at one value of a sweep. */
export interface SweepResult<Value = unknown> extends Decomposition {
  /** The option's value at this step. */
  readonly value: Value;
  /** Each term here minus that at the value before, or `null` at the first. */
  readonly change: Terms | null;
}

/** What `sweep` returns. */
export interface Sweep<Value = unknown> {
  /** The learner's name. */
  readonly learner: string;
  /** The option that was varied, or `"trainSize"`. */
  readonly vary: string;
  /** In the order of the values. */
  readonly results: readonly SweepResult<Value>[];
}

/** The ensemble variance formula at one ensemble size B. */
export interface LawPoint {
  /** B, the number of members. */
  readonly nEstimators: number;
  /** ρσ² + (1 − ρ)σ²/B. */
  readonly law: Estimate;
  /** The variance, across training sets, of the mean of the first B members. */
  readonly measured: Estimate;
  /** `measured − law`, with the standard error of the paired difference. */
  readonly gap: Estimate;
  /** (1 − 1/B)(1 − ρ)σ²: the error of one member minus that of the mean of B members. */
  readonly diversity: Estimate;
}

/**
 * What `correlation` returns. Its terms are those of the mean of all `nEstimators` members, whose
 * error is `biasPlusNoise + memberVariance − diversity`.
 */
export interface Correlation extends Terms, Protocol {
  /** The ensemble's name. */
  readonly learner: string;
  /** The number of members fitted to each training set. */
  readonly nEstimators: number;
  /** ρ: the correlation of two members' predictions at a fixed point, across training sets. */
  readonly rho: Estimate;
  /** σ²: the variance of one member. */
  readonly memberVariance: Estimate;
  /** ρσ²: the asymptotic variance, as B → ∞. */
  readonly floor: Estimate;
  /** (1 − ρ)σ²: the variance among the members of one ensemble, which averaging divides by B. */
  readonly within: Estimate;
  /** The diversity of all `nEstimators` members. */
  readonly diversity: Estimate;
  /** `variance / memberVariance`: the ensemble's variance as a fraction of one member's. */
  readonly remainingShare: number;
  /** `1 − floor / variance`, from 0 to 1: the fraction of the variance that vanishes as B → ∞. */
  readonly removableShare: number;
  /** At B = 1, 2, 5, 10, 20, 50, … and `nEstimators`. */
  readonly curve: readonly LawPoint[];
  /** Caveats on the interpretation of the terms. */
  readonly warnings: readonly Warning[];
}
