// For Bagwood's own packages. It may change in any release.

export { countWins } from "./auc.ts";
export { logLoss } from "./log-loss.ts";
export { checkMagnitude } from "./magnitude.ts";
export {
  computeRowLosses,
  getDefaultMetric,
  getMetric,
  getPointPredictionMetric,
  type Metric,
  type QuadraticMetric,
} from "./metric.ts";
export { picturesOf } from "./pictures/pictures.ts";
export { residual } from "./residual.ts";
export { type Outcomes, score, squaredLoss } from "./scores.ts";
