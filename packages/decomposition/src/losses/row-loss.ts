import type { Dataset, Schema } from "@bagwood/core";
import { outputWidth } from "@bagwood/core/internal/data";
import { chooseClass } from "@bagwood/core/internal/learners";
import { logLoss, squaredLoss } from "@bagwood/core/internal/scores";
import type { Fit } from "../fitting/fit-tasks.ts";
import type { LossOptions } from "../options.ts";
import { chooseLoss } from "./loss.ts";

/** The loss of one row's outputs. */
export type RowLoss = (outputs: Float64Array, target: number) => number;

/** Returns the per-row loss function, as the decomposition defines it. */
export function rowLoss(schema: Schema, options: LossOptions, threshold?: number): RowLoss {
  const { loss, smoothing } = chooseLoss("createRowLoss", schema, options);
  const outputCount = outputWidth(schema);
  switch (loss) {
    case "log":
      return (outputs, target) => logLoss(outputs[target]!, smoothing!, outputCount);
    case "zero-one":
      return (outputs, target) =>
        Number(chooseClass(outputs, 0, outputCount, threshold) !== target);
    case "squared":
    case "brier":
      return (outputs, target) => squaredLoss(schema, outputs, 0, outputCount, target);
  }
}

/** The loss of a model on each row of a dataset. */
export function rowLosses(data: Dataset, fit: Fit, options: LossOptions = {}): Float64Array {
  const score = rowLoss(data, options, fit.threshold);
  const outputCount = outputWidth(data);
  return data.targets.map((target, row) =>
    score(fit.outputs.subarray(row * outputCount, (row + 1) * outputCount), target),
  );
}
