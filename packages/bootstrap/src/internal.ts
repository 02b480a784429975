// For Bagwood's own packages, which pin this one's exact version. It may change in any release.

export { bootstrapRules } from "./intervals/bootstrap.ts";
export { createSampler, type Sampler, sizeRule } from "./resampling/sampler.ts";
export { leftOutRows } from "./resampling/units.ts";
export { describeDuplicates } from "./splitters/duplicates/describe-duplicates.ts";
export { groupDuplicates } from "./splitters/duplicates/group-duplicates.ts";
export {
  deal,
  type Fold,
  leadingUnits,
  rowsOf,
  shuffled,
  splitFolds,
  type Unit,
  unitsOf,
} from "./splitters/folds.ts";
export { forwardFolds, leaveOutFolds, runsInTime } from "./splitters/leave-out.ts";
