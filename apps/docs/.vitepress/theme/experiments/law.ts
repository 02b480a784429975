import { friedman1 } from "@bagwood/datasets";
import { type Correlation, correlation } from "@bagwood/decomposition";
import { randomForest } from "@bagwood/ensemble";
import { effort } from "./effort.ts";

/** Measures ρ, σ² and the variance of a forest as it grows. */
export function law(
  { trees, features, seed }: Record<"trees" | "features" | "seed", number>,
  signal: AbortSignal,
): Promise<Correlation> {
  const forest = randomForest({ nEstimators: trees, maxFeatures: features });
  return correlation(forest, friedman1(), { ...effort.ensembles, seed, signal });
}
