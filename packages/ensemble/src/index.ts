export { fromMatrix, fromRows, InputError } from "@bagwood/core";
export {
  type IntervalOptions,
  type PredictionInterval,
  predictionIntervals,
} from "./analysis/conformal/prediction-intervals.ts";
export {
  predictionQuantiles,
  type QuantileOptions,
} from "./analysis/conformal/prediction-quantiles.ts";
export { predictionSets } from "./analysis/conformal/prediction-sets.ts";
export { checkDrift } from "./analysis/drift/check-drift.ts";
export { type EvaluateOptions, evaluate } from "./analysis/evaluate.ts";
export {
  type Importance,
  type ImportanceOptions,
  importances,
} from "./analysis/importance/importances.ts";
export {
  type DependenceOptions,
  type PartialDependence,
  partialDependence,
} from "./analysis/partial-dependence.ts";
export { checkScope } from "./analysis/scope/check-scope.ts";
export {
  type ShapOptions,
  type ShapRunOptions,
  type ShapValues,
  shapValues,
  shapValuesAsync,
} from "./analysis/shap/shap.ts";
export {
  type Costs,
  chooseThreshold,
  type Decision,
} from "./analysis/thresholds/choose-threshold.ts";
export { withThreshold } from "./analysis/thresholds/with-threshold.ts";
export { load } from "./format/load.ts";
export { save } from "./format/save.ts";
export { bagging } from "./learners/bagging/bagging.ts";
export type { EnsembleFitOptions, EnsembleLearner } from "./learners/bagging/ensemble-learner.ts";
export type { EnsembleOptions } from "./learners/bagging/ensemble-options.ts";
export { extraTrees, type ForestOptions, randomForest } from "./learners/bagging/forest.ts";
export { type BlendLearner, blend } from "./learners/blend/blend.ts";
export type { BlendFit } from "./learners/blend/fit-blend.ts";
export { boosting } from "./learners/boosting/boosting.ts";
export type { BoostingOptions } from "./learners/boosting/boosting-options.ts";
export {
  type IteratedBaggingOptions,
  iteratedBagging,
} from "./learners/iterated-bagging/iterated-bagging.ts";
export { type LinearOptions, linear } from "./learners/linear/linear.ts";
export type { EnsembleModel, LoadedModel, OutOfBag } from "./model/ensemble-model.ts";
export type { ScoringOptions, SelfScoringLearner } from "./validation/self-scoring.ts";
export type { LastValueMethod } from "./validation/time-series/last-value.ts";
