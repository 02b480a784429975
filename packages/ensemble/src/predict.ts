// Nothing that this file imports may reach the WebAssembly kernel.
export { InputError } from "@bagwood/core";
export { predictionIntervals } from "./analysis/conformal/prediction-intervals.ts";
export { predictionQuantiles } from "./analysis/conformal/prediction-quantiles.ts";
export { predictionSets } from "./analysis/conformal/prediction-sets.ts";
export { checkDrift } from "./analysis/drift/check-drift.ts";
export { checkScope } from "./analysis/scope/check-scope.ts";
export { withThreshold } from "./analysis/thresholds/with-threshold.ts";
export { load } from "./format/load-plain.ts";
export type { LoadedModel } from "./model/ensemble-model.ts";
