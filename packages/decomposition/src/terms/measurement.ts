import { gather, outputWidth } from "@bagwood/core/internal/data";
import { mean } from "@bagwood/core/internal/math";
import type { TestSet } from "../experiments/experiment.ts";
import type { Scorer } from "../losses/scorer.ts";

/**
 * A mean over test points, with the inputs of its standard error. Every field is linear in the
 * measured quantity, so the difference of two measurements is the paired measurement.
 */
export interface Measurement {
  readonly value: number;
  /** The value at each test point. */
  readonly pointValues: Float64Array;
  /** On a table, the value in each replicate group. Otherwise, the jackknife values over fits. */
  readonly replicateValues: Float64Array;
}

/** A variance needs two fits after the jackknife has omitted one. */
export const minJackknifeFits = 3;

/** Averages a scorer over the test points. `fitsByGroup` is indexed by replicate group and fit. */
export function measureQuantities<Name extends string>(
  testSet: TestSet,
  scorer: Scorer<Name>,
  fitsByGroup: readonly (readonly Float64Array[])[],
): Record<Name, Measurement> {
  const scored = testSet.folds
    ? scoreFolds(testSet, testSet.folds, scorer, fitsByGroup)
    : scoreReplicateGroup(
        testSet,
        null,
        scorer,
        fitsByGroup[0]!,
        fitsByGroup[0]!.length >= minJackknifeFits,
      );
  const entries = scored.map((quantity, q) => [
    scorer.names[q],
    { ...quantity, value: mean(quantity.pointValues, testSet.weights) },
  ]);
  return Object.fromEntries(entries);
}

type MeasurementValues = Omit<Measurement, "value">;

/**
 * The training sets of different replicate groups overlap, so only scores are pooled, never
 * predictions.
 */
function scoreFolds(
  testSet: TestSet,
  folds: readonly Int32Array[],
  scorer: Scorer<string>,
  fitsByGroup: readonly (readonly Float64Array[])[],
): MeasurementValues[] {
  const repeats = folds.reduce((tests, fold) => tests + fold.length, 0) / testSet.pointCount;
  const totals = scorer.names.map(() => ({
    pointValues: new Float64Array(testSet.pointCount),
    replicateValues: new Float64Array(folds.length),
  }));
  for (const [groupIndex, fold] of folds.entries()) {
    const weights = testSet.weights && gather(testSet.weights, fold);
    const scored = scoreReplicateGroup(testSet, fold, scorer, fitsByGroup[groupIndex]!, false);
    for (const [q, { pointValues }] of scored.entries()) {
      const total = totals[q]!;
      total.replicateValues[groupIndex] = mean(pointValues, weights);
      for (let i = 0; i < fold.length; i++) {
        total.pointValues[fold[i]!]! += pointValues[i]! / repeats;
      }
    }
  }
  return totals;
}

function scoreReplicateGroup(
  testSet: TestSet,
  fold: Int32Array | null,
  scorer: Scorer<string>,
  fits: readonly Float64Array[],
  jackknife: boolean,
): MeasurementValues[] {
  const pointCount = fold?.length ?? testSet.pointCount;
  const outputCount = outputWidth(testSet.schema);
  const valuesPerPoint = fits[0]!.length / pointCount;
  const jackknifeCount = jackknife ? fits.length : 0;
  const quantityCount = scorer.names.length;
  const points = scorer.names.map(() => new Float64Array(pointCount));
  const sums = new Float64Array(jackknifeCount * quantityCount);
  const values = new Float64Array(fits.length * valuesPerPoint);
  const out = new Float64Array(quantityCount);
  let totalWeight = 0;

  for (let i = 0; i < pointCount; i++) {
    for (let r = 0; r < fits.length; r++) {
      const fit = fits[r]!;
      for (let k = 0; k < valuesPerPoint; k++) {
        values[r * valuesPerPoint + k] = fit[i * valuesPerPoint + k]!;
      }
    }
    const point = fold ? fold[i]! : i;
    const truth = testSet.truth.subarray(point * outputCount, (point + 1) * outputCount);
    const score = scorer.prepare(values, fits.length, truth);
    score(-1, out);
    for (let q = 0; q < quantityCount; q++) points[q]![i] = out[q]!;

    const weight = testSet.weights?.[point] ?? 1;
    totalWeight += weight;
    for (let r = 0; r < jackknifeCount; r++) {
      score(r, out);
      for (let q = 0; q < quantityCount; q++) sums[q * jackknifeCount + r]! += weight * out[q]!;
    }
  }
  return points.map((values, q) => ({
    pointValues: values,
    replicateValues: sums
      .subarray(q * jackknifeCount, (q + 1) * jackknifeCount)
      .map((total) => total / totalWeight),
  }));
}

/** `a + factor × b`. */
export function addMeasurements(a: Measurement, b: Measurement, factor = 1): Measurement {
  return {
    value: a.value + factor * b.value,
    pointValues: a.pointValues.map((value, i) => value + factor * b.pointValues[i]!),
    replicateValues: a.replicateValues.map((value, i) => value + factor * b.replicateValues[i]!),
  };
}

/** `factor × a`. */
export function scaleMeasurement(a: Measurement, factor: number): Measurement {
  const multiply = (value: number): number => factor * value;
  return {
    value: multiply(a.value),
    pointValues: a.pointValues.map(multiply),
    replicateValues: a.replicateValues.map(multiply),
  };
}
