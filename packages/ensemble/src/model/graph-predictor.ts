import type { Predictor, Schema } from "@bagwood/core";
import { outputWidth } from "@bagwood/core/internal/data";
import { sumTrees, type Tree } from "@bagwood/tree/internal";
import type { ModelNode } from "./graph.ts";
import { compileNode, type TreeSumCompiler } from "./predict-graph.ts";
import { createForestNode, getSummedTrees } from "./tree-ensemble.ts";

/** A predictor that exposes its graph, so that it can be sent, saved or nested in another. */
export interface GraphPredictor extends Predictor {
  readonly root: ModelNode;
}

const compileTreeSum: TreeSumCompiler = (node, width) => {
  const trees = getSummedTrees(node);
  return (inputs) => sumTrees(trees, inputs, width);
};

/** Creates the predictor of a graph. It keeps no reference to the training rows. */
export function createGraphPredictor(
  schema: Schema,
  root: ModelNode,
  threshold?: number,
): GraphPredictor {
  const context = { features: schema.features, width: outputWidth(schema), compileTreeSum };
  return { root, threshold, outputs: compileNode(root, context) };
}

/** Returns the graph of a predictor whose learner has `fitsAs`. */
export function findPredictorRoot(
  predictor: Predictor & { root?: ModelNode; tree?: Tree },
): ModelNode | undefined {
  return predictor.tree ? createForestNode([predictor.tree]) : predictor.root;
}
