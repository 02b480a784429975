// For Bagwood's own packages, which pin this one's exact version. It may change in any release.

export { registry } from "./fitting/fit-tasks.ts";
export { chooseLoss } from "./losses/loss.ts";
export { type RowLoss, rowLoss, rowLosses } from "./losses/row-loss.ts";
export { experimentRules, lossRules } from "./options.ts";
export { clipEstimate } from "./terms/clip-terms.ts";
export { combineSpreads, spreadOfMean } from "./terms/standard-errors.ts";
