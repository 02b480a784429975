import type { Tree } from "@bagwood/tree/internal/plain";
import { type Combination, countedTrees } from "./combine.ts";
import { type ModelNode, type TreeEnsembleNode, wrapInPriors } from "./graph.ts";

/** Creates the graph of a forest, or of a single tree. */
export function createForestNode(
  trees: readonly Tree[],
  { voting, priors }: Partial<Combination> = {},
): ModelNode {
  const aggregation = voting === "majority" ? "vote" : "mean";
  return wrapInPriors({ kind: "tree-ensemble", trees, aggregation }, priors);
}

/** Returns a node's trees with the leaves that it adds up: under `"vote"`, one-hot leaves. */
export function getSummedTrees({ trees, aggregation }: TreeEnsembleNode): readonly Tree[] {
  return countedTrees(trees, { voting: aggregation === "vote" ? "majority" : "average" });
}

/** Returns what the sum of a node's trees is divided by. */
export function getTreeDivisor({ trees, aggregation }: TreeEnsembleNode): number {
  return aggregation === "sum" ? 1 : trees.length;
}
