import type { Schema } from "@bagwood/core";
import { checkOptions, type Rules } from "@bagwood/core/internal/options";
import { decisionTree, type MaxFeatures, type TreeOptions } from "@bagwood/tree";
import { treeOptionRules } from "@bagwood/tree/internal";
import { type EnsembleLearner, ensembleLearner } from "./ensemble-learner.ts";
import { type EnsembleOptions, ensembleRules, splitOptions } from "./ensemble-options.ts";

/** Options of {@link randomForest} and {@link extraTrees}: an ensemble's and its trees'. */
export interface ForestOptions extends EnsembleOptions, Omit<TreeOptions, "splitter"> {
  /**
   * How many of the p features each split chooses from.
   * @defaultValue ⌊√p⌋ for classes, ⌈p/3⌉ for regression
   */
  readonly maxFeatures?: MaxFeatures;
}

const { splitter: _fixedByKind, ...treeRules } = treeOptionRules;
const maxFeatures = {
  ...treeRules.maxFeatures,
  default: undefined,
  automatic: "sqrt for classification and a third for regression",
};
export const forestRules: Rules<ForestOptions> = { ...ensembleRules, ...treeRules, maxFeatures };

/**
 * Bags trees that draw a fresh subset of the features at every split. That makes the trees less
 * alike, which lowers the variance that bagging leaves, and usually raises the bias.
 *
 * @throws {@link InputError} for an unknown option or a value out of range.
 * @see Breiman (2001), Random forests.
 * @example
 * ```ts
 * import { fromMatrix, randomForest } from "@bagwood/ensemble";
 *
 * const data = fromMatrix([[1], [2], [3], [7], [8], [9]], ["a", "a", "a", "b", "b", "b"]);
 * const model = await randomForest({ nEstimators: 50 }).fit(data, { seed: 1 });
 * model.predict([[2.5]]); // ["a"]
 * ```
 */
export function randomForest<Scored extends boolean = true>(
  options: ForestOptions & { readonly outOfBag?: Scored } = {},
): EnsembleLearner<Scored> {
  return forest({ caller: "randomForest", kind: "forest", splitter: "best" }, options);
}

/**
 * A forest whose splits try one random cut for each feature. Its trees grow on bootstrap samples,
 * so that there is an out-of-bag error; `replace: false` gives each all the rows, as the paper does.
 *
 * @see Geurts, Ernst and Wehenkel (2006), Extremely randomized trees.
 */
export function extraTrees<Scored extends boolean = true>(
  options: ForestOptions & { readonly outOfBag?: Scored } = {},
): EnsembleLearner<Scored> {
  return forest({ caller: "extraTrees", kind: "extra-trees", splitter: "random" }, options);
}

/** The `maxFeatures` that a forest uses on this data when none is given. */
export function defaultMaxFeatures({ task, features }: Schema): number {
  const count = features.length;
  return task === "regression" ? Math.ceil(count / 3) : Math.floor(Math.sqrt(count));
}

interface Variety extends Pick<TreeOptions, "splitter"> {
  readonly caller: string;
  readonly kind: string;
}

function forest<Scored extends boolean>(
  variety: Variety,
  options: ForestOptions,
): EnsembleLearner<Scored> {
  const { caller, kind, splitter } = variety;
  checkOptions(caller, options, forestRules);
  const given = { ...options };
  const { own, members } = splitOptions(given);
  return ensembleLearner({
    name: kind,
    spec: { kind, options: given },
    optionNames: Object.keys(forestRules),
    with: (changes) => forest(variety, { ...given, ...changes }),
    fitsAs: "sum",
    options: own,
    base: (data) =>
      decisionTree({
        ...members,
        splitter,
        maxFeatures: given.maxFeatures ?? defaultMaxFeatures(data),
      }),
  });
}
