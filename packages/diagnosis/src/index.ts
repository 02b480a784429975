export { diagnose } from "./diagnose.ts";
export type * from "./diagnosis.ts";
export type * from "./facts.ts";
export { type AttachWarningsOptions, attachDataWarnings } from "./findings/attach-data-warnings.ts";
export { type CheckDataOptions, checkData } from "./findings/check-data.ts";
export type { DataWarning, WarningFacts } from "./findings/list.ts";
export {
  type DiagnosePredictionsOptions,
  diagnosePredictions,
} from "./given/diagnose-predictions.ts";
export type * from "./locating/results.ts";
export type { RowOptions } from "./locating/row-options.ts";
export type {
  DiagnoseOptions,
  ScoringOptions,
  SearchOptions,
  WordingOptions,
} from "./options.ts";
export { applyRemedy } from "./remedies/apply-remedy.ts";
export type * from "./remedy.ts";
