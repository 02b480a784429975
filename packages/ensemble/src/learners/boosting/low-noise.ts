import type { Dataset } from "@bagwood/core";
import type { RoundSettings } from "@bagwood/tree/internal";
import type { BoostingOptions } from "./boosting-options.ts";

const minExplainedFraction = 0.9;

/**
 * Suspends the randomization that `options` leaves to the defaults while one effect dwarfs the
 * rest. A tree that is denied that effect's feature, rows or split point splits on its chance
 * imbalances instead, and later rounds cannot remove the noise that this adds on new rows.
 */
export function getLowNoiseOverride(
  { maxFeatures, sampleSize, growth }: BoostingOptions,
  { task, features }: Dataset,
): { minExplainedFraction: number; settings: Partial<RoundSettings> } | undefined {
  if (task !== "regression") return undefined;
  const settings = {
    ...(maxFeatures === undefined && { maxFeatures: features.length }),
    ...(sampleSize === undefined && { sampleShare: 1 }),
    ...(growth === undefined && { randomCuts: false, symmetric: false }),
  };
  return { minExplainedFraction, settings };
}
