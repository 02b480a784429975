// For Bagwood's own packages. It may change in any release.
export { arrayOverhead, byChunks, checkReturned, chunkSize } from "./chunks.ts";
export { rowLearner } from "./define-learner.ts";
export { beginFit, checkLearner } from "./learner.ts";
export {
  type LearnerCatalog,
  type LearnerDescriptor,
  type LearnerFactory,
  listFactories,
} from "./learner-descriptor.ts";
export { externalKind, isExternalKind, kindsIn } from "./learner-spec.ts";
export {
  chooseClass,
  chooseClasses,
  createModel,
  isAboveThreshold,
  predictRules,
  splitRows,
} from "./model.ts";
export { disposeAll, lastOutputs, mapOutputs, mergePredictors, outputsOf } from "./predicting.ts";
export { createFingerprint, findTrainingOverlap, type TrainingOverlap } from "./row-fingerprint.ts";
