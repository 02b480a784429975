import { friedman1 } from "@bagwood/datasets";
import { type Sweep, sweep } from "@bagwood/decomposition";
import { randomForest } from "@bagwood/ensemble";
import { decisionTree } from "@bagwood/tree";
import { depths, effort, featureCounts, fixedTrees, sizes } from "./effort.ts";
import { regressions } from "./problems.ts";

/** Decomposes a tree at each depth. */
export function depth(
  { rows, noise, leaf, seed }: Record<"rows" | "noise" | "leaf" | "seed", number>,
  signal: AbortSignal,
): Promise<Sweep<number>> {
  const options = { vary: "maxDepth", values: depths, ...effort.trees, trainSize: rows };
  const tree = decisionTree({ minSamplesLeaf: leaf });
  return sweep(tree, friedman1({ noise }), { ...options, seed, signal });
}

/** Decomposes a tree at each size of training set. */
export function size(
  { depth, seed }: Record<"depth" | "seed", number>,
  signal: AbortSignal,
): Promise<Sweep<number>> {
  const options = { vary: "trainSize", values: sizes, ...effort.trees, seed, signal };
  return sweep(decisionTree({ maxDepth: depth }), friedman1(), options);
}

/** Decomposes a forest at each number of features per split. */
export function features(
  { problem, seed }: { problem: keyof typeof featureCounts; seed: number },
  signal: AbortSignal,
): Promise<Sweep<number>> {
  const options = { vary: "maxFeatures", values: featureCounts[problem], ...effort.forests };
  const forest = randomForest({ nEstimators: fixedTrees });
  return sweep(forest, regressions[problem](), { ...options, seed, signal });
}
