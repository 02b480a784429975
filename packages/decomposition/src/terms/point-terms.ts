import { outputWidth } from "@bagwood/core/internal/data";
import type { TestSet } from "../experiments/experiment.ts";
import { foldCount } from "../experiments/fold-layouts.ts";
import type { PointTerms } from "../results.ts";
import type { Fits, MeasuredTerms } from "./estimate-terms.ts";
import { addMeasurements } from "./measurement.ts";

/** The terms and the fits at each test point, as plain arrays. */
export function buildPointTerms(
  testSet: TestSet,
  measured: MeasuredTerms,
  fitsByGroup: Fits,
): PointTerms {
  const { noise, bias, variance } = measured;
  const isTruthKnown = testSet.noiseVariance !== null;
  const biasPlusNoise = addMeasurements(bias, noise);
  const fits = joinFoldFits(testSet, fitsByGroup);
  return {
    width: outputWidth(testSet.schema),
    classes: testSet.schema.classes,
    truth: Array.from(testSet.truth),
    mean: Array.from(averageFits(fits)),
    fits: fits.map((fit) => Array.from(fit)),
    error: Array.from(addMeasurements(biasPlusNoise, variance).pointValues),
    variance: Array.from(variance.pointValues),
    biasPlusNoise: Array.from(biasPlusNoise.pointValues),
    bias: isTruthKnown ? Array.from(bias.pointValues) : null,
    noise: isTruthKnown ? Array.from(noise.pointValues) : null,
  };
}

/** The mean of several fits' outputs. */
export function averageFits(fits: readonly Float64Array[]): Float64Array {
  const total = new Float64Array(fits[0]!.length);
  for (const fit of fits) for (let i = 0; i < total.length; i++) total[i]! += fit[i]!;
  return total.map((value) => value / fits.length);
}

/** Joins the folds of each repeat, so that every fit has a prediction at every point. */
function joinFoldFits(
  { folds, periods = foldCount, schema, truth }: TestSet,
  fitsByGroup: Fits,
): Float64Array[] {
  if (!folds) return fitsByGroup[0]!.map(({ outputs }) => outputs);
  const outputCount = outputWidth(schema);
  const joinedFits: Float64Array[] = [];
  for (const [groupIndex, fits] of fitsByGroup.entries()) {
    for (const [set, { outputs }] of fits.entries()) {
      const index = Math.floor(groupIndex / periods) * fits.length + set;
      joinedFits[index] ??= new Float64Array(truth.length);
      for (const [i, point] of folds[groupIndex]!.entries()) {
        joinedFits[index].set(
          outputs.subarray(i * outputCount, (i + 1) * outputCount),
          point * outputCount,
        );
      }
    }
  }
  return joinedFits;
}
