import { checkValue, rule } from "@bagwood/core/internal/options";
import type { TreeHolder } from "@bagwood/tree";
import type { ModelNode } from "./graph.ts";
import { createForestNode } from "./tree-ensemble.ts";

/** A model from `decisionTree`, from a learner of this package, or from a file. */
export type GraphHolder = TreeHolder & { readonly root?: ModelNode };

const graphHolderRule = rule.matching(
  "a tree or an ensemble of trees, or a model from boosting, linear, iteratedBagging or blend",
  (value) => {
    const model = value as Partial<GraphHolder> | null | undefined;
    return model?.root !== undefined || (model?.trees?.length ?? 0) > 0;
  },
);

/** Returns a model's graph. It rejects a model that holds a user's own functions, which has none. */
export function getModelRoot(caller: string, model: GraphHolder): ModelNode {
  checkValue(caller, "model", model, graphHolderRule);
  return model.root ?? createForestNode(model.trees);
}
