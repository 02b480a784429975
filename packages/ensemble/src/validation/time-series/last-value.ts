import type { Dataset } from "@bagwood/core";
import { outputWidth } from "@bagwood/core/internal/data";
import { sum } from "@bagwood/core/internal/math";
import { findLagFeatures, type LagFeature } from "./lag-features.ts";
import { type SeriesSteps, splitIntoSeries } from "./series-steps.ts";

/** Which last value the baseline repeats. */
export interface LastValueMethod {
  /** The number of series in the table. */
  readonly seriesCount: number;
  /** The features that identify a series, besides any groups. */
  readonly seriesColumns: readonly string[];
  /**
   * The feature with the shortest lag of the target, which is then the baseline's horizon too. If it
   * is `null`, the baseline repeats the last value before each period, as the model sees no later one.
   */
  readonly lagFeature: LagFeature | null;
}

/** Outputs are laid out like a model's, with NaN for rows that are in no period. */
export interface LastValueForecast {
  readonly method: LastValueMethod;
  readonly outputs: Float64Array;
  /** The mean target, or the class frequencies, of the rows before each period. */
  readonly constantOutputs: Float64Array;
}

/**
 * Forecasts each row of `periods` by the latest target of its series that the model could know.
 * Each period lists its rows in time order.
 *
 * A class is forecast with probability w·[last class] + (1 − w)·frequency, where w is the one-step
 * persistence to the power of the horizon. For two classes this is the Markov chain's forecast.
 */
export function forecastLastValue(
  data: Dataset,
  periods: readonly Int32Array[],
): LastValueForecast {
  const times = data.times!;
  const width = outputWidth(data);
  const seriesSteps = splitIntoSeries(data);
  const { key, orderedRows, series } = seriesSteps;
  const [lagFeature = null] = findLagFeatures(data, seriesSteps).sort((a, b) => a.lag - b.lag);
  const outputs = new Float64Array(data.rowCount * width).fill(NaN);
  const constantOutputs = outputs.slice();

  for (const period of periods) {
    const startTime = times[period[0]!]!;
    const endTime = times[period.at(-1)!]!;
    const trainingRows = orderedRows.filter((row) => times[row]! < startTime);
    const constant = averageTargets(data, trainingRows);
    const lastTime = times[trainingRows.at(-1)!];
    const newSeriesValue = averageTargets(
      data,
      trainingRows.filter((row) => times[row] === lastTime),
    );
    const persistence =
      data.task === "regression" ? 1 : estimatePersistence(data, seriesSteps, startTime, constant);
    for (const steps of series) {
      const lastTrainingIndex = steps.findLastIndex(([row]) => times[row!]! < startTime);
      const lastTrainingStep = steps[lastTrainingIndex];
      const lastTrainingValue = lastTrainingStep
        ? averageTargets(data, lastTrainingStep)
        : newSeriesValue;
      let weight = 1;
      for (let index = lastTrainingIndex + 1; index < steps.length; index++) {
        if (times[steps[index]![0]!]! > endTime) break;
        const lagIndex = index - (lagFeature?.lag ?? Infinity);
        const usesLag = lagIndex > lastTrainingIndex;
        if (!usesLag) weight *= persistence;
        const value = usesLag ? averageTargets(data, steps[lagIndex]!) : lastTrainingValue;
        const forecast = value.map(
          (last, output) => weight * last + (1 - weight) * constant[output]!,
        );
        for (const row of steps[index]!) {
          outputs.set(forecast, row * width);
          constantOutputs.set(constant, row * width);
        }
      }
    }
  }
  const seriesColumns = key.featureIndices.map((index) => data.features[index]!.name);
  return {
    method: { seriesCount: series.length, seriesColumns, lagFeature },
    outputs,
    constantOutputs,
  };
}

/** Returns the weighted mean target of `rows`, or their class frequencies. */
function averageTargets(data: Dataset, rows: Iterable<number>): Float64Array {
  const totals = new Float64Array(outputWidth(data));
  let totalWeight = 0;
  for (const row of rows) {
    const weight = data.weights?.[row] ?? 1;
    if (data.task === "regression") totals[0]! += weight * data.targets[row]!;
    else totals[data.targets[row]!]! += weight;
    totalWeight += weight;
  }
  return totals.map((total) => total / totalWeight);
}

/** Cohen's kappa between consecutive classes before `endTime`, kept within [0, 1). */
function estimatePersistence(
  { times, targets }: Dataset,
  { series }: SeriesSteps,
  endTime: number,
  frequencies: Float64Array,
): number {
  let pairCount = 0;
  let repeatCount = 0;
  for (const steps of series) {
    for (let index = 1; index < steps.length && times![steps[index]![0]!]! < endTime; index++) {
      pairCount++;
      if (targets[steps[index]![0]!] === targets[steps[index - 1]![0]!]) repeatCount++;
    }
  }
  const chanceAgreement = sum(frequencies.map((frequency) => frequency * frequency));
  return Math.max(0, (repeatCount / (pairCount + 1) - chanceAgreement) / (1 - chanceAgreement));
}
