import type {
  Dataset,
  FitContext,
  Label,
  Learner,
  LearnerSpec,
  Model,
  Predictor,
  RunOptions,
  Seed,
} from "@bagwood/core";
import { outputWidth } from "@bagwood/core/internal/data";
import { beginFit, createFingerprint, createModel } from "@bagwood/core/internal/learners";
import { randomStream } from "@bagwood/core/internal/math";
import { checkOptions } from "@bagwood/core/internal/options";
import { growTree } from "./grow-tree.ts";
import { checkKernelRoom } from "./kernel.ts";
import type { Tree } from "./packed-tree.ts";
import { prune } from "./prune.ts";
import { cartSettings, type TreeOptions, treeOptionRules } from "./tree-options.ts";
import { sumTrees } from "./tree-outputs.ts";

/** A fitted tree, or ensemble of trees. */
export interface TreeModel<Row = unknown, Y extends Label = Label> extends Model<Row, Y> {
  /** Its trees: just one, unless it is an ensemble. */
  readonly trees: readonly Tree[];
  /** The learner that made it. */
  readonly spec: LearnerSpec;
  /** The seed that it was fitted with. */
  readonly seed: Seed;
}

/** One tree fitted on one resample. */
export interface TreePredictor extends Predictor {
  /** The tree that predicts. */
  readonly tree: Tree;
}

/** What {@link decisionTree} returns. */
export interface TreeLearner extends Learner {
  with(options: TreeOptions): TreeLearner;
  fit<Row, Y extends Label>(
    data: Dataset<Row, Y>,
    options?: RunOptions,
  ): Promise<TreeModel<Row, Y>>;
  prepare(data: Dataset): (counts: Uint32Array | null, context: FitContext) => TreePredictor;
}

/**
 * A CART decision tree, for regression (squared error) or any number of classes (Gini impurity).
 *
 * Each node takes the best of all thresholds and of both sides for missing values; equally good
 * splits are chosen from the seed. Categories are split into subsets. The best subset is found
 * too, except with three or more classes and more than eight levels in the node, or when
 * `minSamplesLeaf` rules it out: there the levels are only put in a promising order. A category
 * of more than four levels competes with less than its gain, unless `categorySplits` is `"exact"`.
 *
 * @throws {@link InputError} for an unknown option or a value out of range.
 * @see Breiman, Friedman, Olshen and Stone (1984), Classification and Regression Trees.
 * @example
 * ```ts
 * import { decisionTree, fromMatrix } from "@bagwood/tree";
 *
 * const data = fromMatrix([[1], [2], [8], [9]], ["low", "low", "high", "high"]);
 * const model = await decisionTree({ maxDepth: 3 }).fit(data);
 * model.predict([[3], [7]]); // ["low", "high"]
 * ```
 */
export function decisionTree(options: TreeOptions = {}): TreeLearner {
  checkOptions("decisionTree", options, treeOptionRules);
  const own = { ...options };
  const spec = { kind: "tree", options: own };

  const prepare: TreeLearner["prepare"] = (data) => {
    checkKernelRoom(data);
    const settings = cartSettings(own, data);
    const width = outputWidth(data);
    return (counts, { path }) => {
      const grown = growTree(data, counts, settings, randomStream(`${path}/splits`));
      return treePredictor(own.ccpAlpha ? prune(grown, own.ccpAlpha) : grown, width);
    };
  };

  return {
    name: "tree",
    fitsAs: "tree",
    spec,
    optionNames: Object.keys(treeOptionRules),
    with: (changes) => decisionTree({ ...own, ...changes }),
    prepare,
    async fit(data, runOptions = {}) {
      const context = beginFit(data, runOptions);
      const predictor = prepare(data)(null, context);
      runOptions.onProgress?.({ completed: 1, total: 1 });
      const seed = runOptions.seed ?? 0;
      const fingerprint = createFingerprint(data);
      return { ...createModel(data, predictor), trees: [predictor.tree], spec, seed, fingerprint };
    },
  };
}

/** Made apart from the trainer, so that the closure cannot keep the training rows alive. */
function treePredictor(tree: Tree, width: number): TreePredictor {
  const trees = [tree];
  return { tree, outputs: (inputs) => sumTrees(trees, inputs, width) };
}
