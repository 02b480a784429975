// For Bagwood's own packages, which pin this one's exact version. It may change in any release.
export {
  type BoostedTrees,
  type BoostingStart,
  boostTrees,
  type RoundSettings,
} from "./boost-trees.ts";
export type { TreePredictor } from "./decision-tree.ts";
export { checkKernelRoom, compileKernel } from "./kernel.ts";
export * from "./plain.ts";
export { ruleLines, treeLines } from "./print-tree.ts";
export { createRankBoard, useRankBoard } from "./rank-board.ts";
export { denseOutputs, type SparseOutputs } from "./sparse-outputs.ts";
export {
  countFeatures,
  maxFeaturesRule,
  type TreeOptions,
  treeOptionRules,
} from "./tree-options.ts";
export { type RowSelection, sumTrees, treeOutputs } from "./tree-outputs.ts";
export { explainTrees, meanOutputs } from "./tree-shap.ts";
