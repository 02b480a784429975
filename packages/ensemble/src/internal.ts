// For Bagwood's own packages, which pin this one's exact version. It may change in any release.

export { profileOf } from "./analysis/drift/profile.ts";
export { foldImportances } from "./analysis/importance/fold-importance.ts";
export {
  createEntityScope,
  createTimeScope,
  findDateScopes,
} from "./analysis/scope/validation-scope.ts";
export { readCosts } from "./analysis/thresholds/choose-threshold.ts";
export { checkSavable, tooLarge } from "./format/file-size.ts";
export {
  checkAgainstTarget,
  ensembleRules,
  splitOptions,
} from "./learners/bagging/ensemble-options.ts";
export { defaultMaxFeatures, forestRules } from "./learners/bagging/forest.ts";
export { combinationFor, growEnsemble } from "./learners/bagging/grow-ensemble.ts";
export { memberFactory } from "./learners/bagging/member.ts";
export { voter } from "./learners/bagging/voter.ts";
export { learnerCatalog } from "./learners/catalog.ts";
export { applyPriors, type Combination } from "./model/combine.ts";
export { isForest, type ModelNode, type NodeTable, visitNode } from "./model/graph.ts";
export type { Effect } from "./model/linear-terms.ts";
export { getScoreCount, type Link } from "./model/link.ts";
export { getModelRoot } from "./model/model-root.ts";
export { getSummedTrees, getTreeDivisor } from "./model/tree-ensemble.ts";
export { registry } from "./registry.ts";
export { type DominantRows, findDominantRows } from "./validation/dominant-rows.ts";
export { describeDominantRows, listDominantRows } from "./validation/dominant-rows-warning.ts";
export { foldsAt, foldTask, joinFolds, predictFolds } from "./validation/fold-job.ts";
export { canBeTrusted, leftOutOutputs } from "./validation/left-out.ts";
export { outcomesOf, scoreLeftOut } from "./validation/score-left-out.ts";
export { findLagFeatures } from "./validation/time-series/lag-features.ts";
export { forecastLastValue } from "./validation/time-series/last-value.ts";
export { failsToBeatLastValue } from "./validation/time-series/last-value-comparison.ts";
export { splitIntoSeries } from "./validation/time-series/series-steps.ts";
