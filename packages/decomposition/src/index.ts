export { compare } from "./analyses/compare.ts";
export { type CorrelationOptions, correlation } from "./analyses/correlation.ts";
export { decompose } from "./analyses/decompose.ts";
export { decomposePredictions, type PredictionOptions } from "./analyses/decompose-predictions.ts";
export { type SweepOptions, sweep } from "./analyses/sweep.ts";
export type { DecomposeOptions, ExperimentOptions, LossOptions } from "./options.ts";
export type * from "./results.ts";
