import { meanSquaredError } from "../metrics/metric.ts";
import type { Objective } from "./objective.ts";
import { sumRowWeights } from "./total-weight.ts";

/** (rawScore − target)² / 2. */
export const squaredErrorObjective: Objective = {
  name: "squared",
  scoreCount: 1,
  metric: meanSquaredError,
  hasConstantHessian: true,
  computeInitialScores({ targets, weights }, rows) {
    const totalWeight = sumRowWeights(weights, rows);
    // Offsets from the first target keep the mean of a constant target exact.
    const origin = targets[rows[0]!]!;
    let meanOffset = 0;
    for (const row of rows) {
      meanOffset += (targets[row]! - origin) * ((weights?.[row] ?? 1) / totalWeight);
    }
    return [origin + meanOffset];
  },
  computeLoss(rawScores, target, gradients, hessians) {
    const gradient = rawScores[0]! - target;
    gradients[0] = gradient;
    hessians[0] = 1;
    return (gradient * gradient) / 2;
  },
};
