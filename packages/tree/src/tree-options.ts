import { type Dataset, InputError } from "@bagwood/core";
import { en, ja, option } from "@bagwood/core/internal/messages";
import {
  described,
  type Rule,
  type Rules,
  rule,
  withDefaults,
} from "@bagwood/core/internal/options";
import type { CartSettings } from "./grow-tree.ts";

/** How many of the p features a split draws: a count, ⌊√p⌋, ⌊log₂p⌋, p or ⌊fraction · p⌋. */
export type MaxFeatures = number | "sqrt" | "log2" | "all" | { readonly fraction: number };

/** Options of {@link decisionTree}. */
export interface TreeOptions {
  /** The most splits on any path: depth d allows 2ᵈ leaves. @defaultValue `Infinity` */
  readonly maxDepth?: number;
  /** The fewest distinct rows in a leaf. @defaultValue 1 */
  readonly minSamplesLeaf?: number;
  /** The fewest distinct rows that a node needs to be split. @defaultValue 2 */
  readonly minSamplesSplit?: number;
  /**
   * How many features each split chooses from, drawn afresh at every node. One that is constant
   * in the node does not count. @defaultValue "all"
   */
  readonly maxFeatures?: MaxFeatures;
  /**
   * Cost-complexity pruning: the price of a leaf, in mean squared error or Gini impurity on the
   * training rows. Branches that gain less are cut off. @defaultValue 0
   */
  readonly ccpAlpha?: number;
  /**
   * `"random"` tries one random cut for each feature in place of all cuts, as extra trees do.
   * @defaultValue "best"
   */
  readonly splitter?: "best" | "random";
  /**
   * A category of many levels has so many subsets that one gains much by luck. `"discounted"` takes
   * that off its gain before comparing it with other features. `"exact"` is plain CART.
   * @defaultValue "discounted"
   */
  readonly categorySplits?: "discounted" | "exact";
}

export const maxFeaturesRule: Rule = rule.either(
  rule.integer(1),
  rule.oneOf("sqrt", "log2", "all"),
  rule.fraction,
);

export const treeOptionRules: Rules<TreeOptions> = {
  maxDepth: described(rule.either(rule.integer(0), rule.oneOf(Infinity)), {
    label: { en: "Greatest depth", ja: "深さの上限" },
    help: "the most splits on any path",
    default: Infinity,
  }),
  minSamplesLeaf: described(rule.integer(1), {
    label: { en: "Fewest rows in a leaf", ja: "葉の最小行数" },
    help: "the fewest distinct rows in a leaf",
    default: 1,
  }),
  minSamplesSplit: described(rule.integer(2), {
    label: { en: "Fewest rows to split", ja: "分割する最小行数" },
    help: "the fewest distinct rows in a node that is split",
    default: 2,
  }),
  maxFeatures: described(maxFeaturesRule, {
    label: { en: "Features per split", ja: "分割ごとの特徴量の数" },
    help: "the features that each split chooses from: a count, a share such as 50%, sqrt, log2 or all",
    default: "all",
  }),
  ccpAlpha: described(rule.nonNegative, {
    label: { en: "Price of a leaf", ja: "枝刈りの強さ" },
    help: "prune branches that gain less than this for each leaf",
    default: 0,
    placeholder: "PRICE",
  }),
  splitter: described(rule.oneOf("best", "random"), {
    label: { en: "Choice of cut", ja: "分割点の選び方" },
    help: "how a tree or bagging picks each feature's cut",
    default: "best",
    placeholder: "NAME",
  }),
  categorySplits: described(rule.oneOf("discounted", "exact"), {
    label: { en: "Splits of categories", ja: "カテゴリの分割" },
    help: "discount what a category of many levels gains by luck, or follow CART exactly",
    default: "discounted",
    placeholder: "RULE",
    choiceLabels: {
      discounted: { en: "discounted for luck", ja: "偶然の分を割り引く" },
      exact: { en: "exact CART", ja: "厳密な CART" },
    },
  }),
};

/** The number of features that `maxFeatures` means, out of `featureCount`. At least 1. */
export function countFeatures(maxFeatures: MaxFeatures, featureCount: number): number {
  if (maxFeatures === "all") return featureCount;
  if (maxFeatures === "sqrt") return Math.floor(Math.sqrt(featureCount));
  if (maxFeatures === "log2") return Math.max(1, 31 - Math.clz32(featureCount));
  if (typeof maxFeatures === "object") {
    // 0.29 × 100 comes to just under 29.
    return Math.max(1, Math.floor(maxFeatures.fraction * featureCount + 1e-9));
  }
  if (maxFeatures <= featureCount) return maxFeatures;
  const [name, all] = [option("maxFeatures"), option("maxFeatures", "all")];
  throw new InputError("invalid-option", {
    en: en`${name} is ${maxFeatures}, but the data has only ${featureCount} to choose from.
      Use at most ${featureCount}, or ${all}.`,
    ja: ja`${name} が ${maxFeatures} ですが、選べる特徴量は ${featureCount} 個しかありません。
      ${featureCount} 以下にするか、${all} を指定してください。`,
  });
}

/** Fills in the defaults for one dataset. */
export function cartSettings(options: TreeOptions, data: Dataset): CartSettings {
  const given = withDefaults(options, treeOptionRules);
  const { maxDepth, minSamplesLeaf, minSamplesSplit, maxFeatures } = given;
  // No limit changes anything past the number of rows, and there it fits an i32.
  const capped = (limit: number): number => Math.min(limit, data.rowCount + 1);
  return {
    maxDepth: capped(maxDepth),
    minSamplesLeaf: capped(minSamplesLeaf),
    minSamplesSplit: capped(Math.max(minSamplesSplit, 2 * minSamplesLeaf)),
    maxFeatures: countFeatures(maxFeatures, data.features.length),
    randomCuts: given.splitter === "random",
    discountsLuck: given.categorySplits === "discounted",
  };
}
