import type { Estimate } from "@bagwood/core";
import { dependsOnMode, type Loss } from "../losses/loss.ts";
import type { LossName, Terms } from "../results.ts";

const maxLoss: Record<LossName, number> = {
  squared: Infinity,
  log: Infinity,
  brier: 2,
  "zero-one": 1,
};

/**
 * Clips an estimate and its interval to [min, max]. If the true value is in that range, coverage is
 * kept.
 */
export function clipEstimate(estimate: Estimate, min: number, max: number): Estimate {
  const clip = (value: number): number => Math.min(max, Math.max(min, value));
  const { value, low, high } = estimate;
  return { ...estimate, value: clip(value), low: clip(low), high: clip(high) };
}

/** Restricts each term to the range of its true value, and keeps `error = biasPlusNoise + variance`. */
export function clipTerms(terms: Terms, loss: Loss): Terms {
  const max = maxLoss[loss.loss];
  const error = clipEstimate(terms.error, 0, max);
  // Under James's and Domingos's definitions the variance is signed, and so is Domingos's noise.
  const minVariance = dependsOnMode(loss) ? -max : 0;
  const minNoise = loss.definition === "domingos" ? -max : 0;
  // With a known truth, the bias stays unbiased even below 0, and the other terms add up with it.
  const excess = terms.bias ? 0 : Math.max(0, minNoise - terms.biasPlusNoise.value);
  const biasPlusNoise = { ...terms.biasPlusNoise, value: terms.biasPlusNoise.value + excess };
  const variance = { ...terms.variance, value: terms.variance.value - excess };
  // On a table, the variance is a part of the error.
  const maxVariance = terms.bias || dependsOnMode(loss) ? max : error.high;
  return {
    error,
    variance: clipInterval(variance, minVariance, maxVariance),
    biasPlusNoise: clipInterval(biasPlusNoise, minNoise, max),
    bias: terms.bias && clipInterval(terms.bias, 0, max),
    noise: terms.noise && clipInterval(terms.noise, minNoise, max),
  };
}

/** Restricts only the interval, which still contains the value. */
export function clipInterval(estimate: Estimate, min: number, max: number): Estimate {
  const { value } = estimate;
  const { low, high } = clipEstimate(estimate, min, max);
  return { ...estimate, low: Math.min(low, value), high: Math.max(high, value) };
}
