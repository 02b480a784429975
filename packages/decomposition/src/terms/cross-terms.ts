import type { Seed } from "@bagwood/core";
import type { Experiment } from "../experiments/experiment.ts";
import type { Fit } from "../fitting/fit-tasks.ts";
import { createMeanScorer } from "../losses/scorer.ts";
import type { CrossTerms } from "../results.ts";
import { measureQuantities } from "./measurement.ts";
import { averageFits } from "./point-terms.ts";
import { toEstimate } from "./standard-errors.ts";

const scorer = createMeanScorer("error", "noise", "varianceCross", "biasCross");

/** Scores each fit on independent noisy targets from the source, which no estimator has used. */
export function estimateCrossTerms(
  experiment: Experiment,
  fits: readonly Fit[],
  seed: Seed,
): CrossTerms {
  const { source, inputs, truth } = experiment;
  const center = averageFits(fits.map(({ outputs }) => outputs));
  const products = fits.map(({ outputs }, replicate) => {
    const { targets } = source!.label(inputs, { seed: `${seed}/fresh-targets/${replicate}` });
    const values = new Float64Array(targets.length * scorer.names.length);
    for (let i = 0, next = 0; i < targets.length; i++) {
      const noise = truth[i]! - targets[i]!;
      values[next++] = (outputs[i]! - targets[i]!) ** 2;
      values[next++] = noise ** 2;
      // Deviations from h̄ sum to 0 over the fits, so f − y can replace h̄ − y. That keeps the
      // mean, and makes the fits' contributions to it uncorrelated.
      values[next++] = 2 * (outputs[i]! - center[i]!) * noise;
      values[next++] = 2 * (center[i]! - truth[i]!) * noise;
    }
    return values;
  });
  const measured = measureQuantities(experiment, scorer, [products]);
  // These three have the same mean at every point, so the choice of points adds no uncertainty.
  const fixedPoints = { ...experiment, sampled: false };
  return {
    measuredError: toEstimate(experiment, measured.error),
    measuredNoise: toEstimate(fixedPoints, measured.noise),
    varianceCross: toEstimate(fixedPoints, measured.varianceCross),
    biasCross: toEstimate(fixedPoints, measured.biasCross),
  };
}
