export { fromMatrix, fromRows } from "@bagwood/core";
export {
  decisionTree,
  type TreeLearner,
  type TreeModel,
  type TreePredictor,
} from "./decision-tree.ts";
export {
  type Branch,
  type DescribeOptions,
  describeTree,
  type NodeDescription,
  type TreeHolder,
} from "./describe-tree.ts";
export type { Tree } from "./packed-tree.ts";
export { treeRules, treeText } from "./print-tree.ts";
export type { MaxFeatures, TreeOptions } from "./tree-options.ts";
