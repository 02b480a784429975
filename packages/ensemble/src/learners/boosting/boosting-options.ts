import { sizeRule } from "@bagwood/bootstrap/internal";
import { described, describeLike, type Rules, rule } from "@bagwood/core/internal/options";
import type { MaxFeatures } from "@bagwood/tree";
import { maxFeaturesRule, treeOptionRules } from "@bagwood/tree/internal";
import { type ScoringOptions, scoringRules } from "../../validation/self-scoring.ts";
import { ensembleRules } from "../bagging/ensemble-options.ts";

/** Options of {@link boosting}. */
export interface BoostingOptions extends ScoringOptions {
  /**
   * The number of rounds, each of which adds one tree to each fold. `"auto"` stops when the error
   * on left-out rows no longer falls. @defaultValue "auto"
   */
  readonly nEstimators?: number | "auto";
  /**
   * The share of each tree's Newton step that is taken.
   * @defaultValue 0.05 at first (more with many classes), rising to at most 0.5
   */
  readonly learningRate?: number;
  /** The most splits on any path, up to 12. @defaultValue 6, and more with many classes */
  readonly maxDepth?: number;
  /** The fewest sampled rows in a leaf. @defaultValue 1 */
  readonly minSamplesLeaf?: number;
  /**
   * How many features the splits choose from, drawn afresh at each depth.
   * @defaultValue half, and all while one effect dwarfs the rest
   */
  readonly maxFeatures?: MaxFeatures;
  /**
   * How many rows, on average, choose each tree's splits. Its leaves are fitted to all of them.
   * @defaultValue half
   */
  readonly sampleSize?: number | { readonly fraction: number };
  /** Draws each leaf toward 0, as if it also held this many rows with no residual. @defaultValue 3 */
  readonly leafPenalty?: number;
  /**
   * How splits are chosen. With `"greedy"` each node takes its best, with `"random"` its best of a
   * few random cuts, and with `"symmetric"` all the nodes of a depth take the same one. `"mixed"`
   * alternates the last two. @defaultValue "mixed"
   */
  readonly growth?: "mixed" | "symmetric" | "random" | "greedy";
  /** How many folds the rows are cut into. @defaultValue 5 */
  readonly folds?: number;
  /**
   * Makes the model one more fit, on all the rows, in place of the mean of the folds' fits. It is
   * smaller and quicker to predict with. Rows that have times always get this. @defaultValue false
   */
  readonly refit?: boolean;
}

export const boostingRules: Rules<BoostingOptions> = {
  nEstimators: described(ensembleRules.nEstimators, {
    label: { en: "Rounds", ja: "ラウンド数" },
    help: "the number of rounds, where auto means early stopping",
    default: "auto",
  }),
  learningRate: described(
    rule.numberThat(
      { en: "a number above 0 and at most 1", ja: "0 より大きく 1 以下の数値" },
      (value) => value > 0 && value <= 1,
    ),
    {
      label: { en: "Learning rate", ja: "学習率" },
      help: "the share of each boosted tree's step that is taken",
      automatic: "small at first, then rising",
      placeholder: "RATE",
    },
  ),
  maxDepth: describeLike(treeOptionRules.maxDepth, rule.integer(1, 12), {
    automatic: "6, and up to 12 with many classes",
  }),
  minSamplesLeaf: treeOptionRules.minSamplesLeaf,
  maxFeatures: describeLike(treeOptionRules.maxFeatures, maxFeaturesRule, { automatic: "half" }),
  sampleSize: describeLike(ensembleRules.sampleSize, sizeRule, { default: { fraction: 0.5 } }),
  leafPenalty: described(rule.nonNegative, {
    label: { en: "Penalty on leaves", ja: "葉の正則化" },
    help: "draw each boosted leaf toward 0, as this many rows with no residual would",
    default: 3,
    placeholder: "ROWS",
  }),
  growth: described(rule.oneOf("mixed", "symmetric", "random", "greedy"), {
    label: { en: "Growth of trees", ja: "木の育て方" },
    help: "how boosting picks splits: one for each depth, among random cuts, both in turn, or each node's best",
    default: "mixed",
    placeholder: "KIND",
  }),
  folds: rule.integer(2, 100),
  refit: described(rule.boolean, {
    label: { en: "Fit again on all rows", ja: "全行で学習し直す" },
    help: "keep one boosted fit on all the rows, in place of the mean of the folds' fits",
    default: false,
  }),
  ...scoringRules,
};
