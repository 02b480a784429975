import type { Dataset } from "@bagwood/core";
import { gather } from "@bagwood/core/internal/data";

/** The columns whose values tell a table's series apart. Without any, it is one series. */
export interface SeriesKey {
  /** Whether the dataset's groups are part of the key. */
  readonly usesGroups: boolean;
  readonly featureIndices: readonly number[];
}

/** A partition of rows, as codes from 0 to `count` − 1. */
interface Partition {
  readonly codes: Int32Array;
  readonly count: number;
}

const sampleRowCount = 20_000;
const minSampleTimeCount = 6;
const maxKeyColumnCount = 8;
/** A key may leave 2% of the rows as repeats of a series and a timestamp. */
const minUniqueFraction = 0.98;

/** Splits each part of `partition` by `values`. NaN is a value like any other. */
function refinePartition({ codes }: Partition, values: ArrayLike<number>): Partition {
  const valueCodes = new Map<number, number>();
  const pairCodes = new Map<number, number>();
  const refined = codes.map((code, index) => {
    const value = values[index]!;
    if (!valueCodes.has(value)) valueCodes.set(value, valueCodes.size);
    const pair = valueCodes.get(value)! * codes.length + code;
    if (!pairCodes.has(pair)) pairCodes.set(pair, pairCodes.size);
    return pairCodes.get(pair)!;
  });
  return { codes: refined, count: pairCodes.size };
}

/** Returns the series of each of `rows`. */
export function partitionBySeries(data: Dataset, key: SeriesKey, rows: Int32Array): Partition {
  const columns = key.featureIndices.map((index) => data.columns[index]!);
  return [...(key.usesGroups ? [data.groups!] : []), ...columns].reduce<Partition>(
    (partition, values) => refinePartition(partition, gather(values, rows)),
    { codes: new Int32Array(rows.length), count: 1 },
  );
}

/**
 * Finds the columns that identify a series: the groups, if they recur over time, and the features
 * that make each timestamp's rows unique, such as store and product.
 *
 * @param orderedRows - The active rows, in time order.
 */
export function findSeriesKey(data: Dataset, orderedRows: Int32Array): SeriesKey {
  const rows = takeLatestRows(data.times!, orderedRows);
  const countSeries = (key: SeriesKey) => {
    const series = partitionBySeries(data, key, rows);
    const stepCount = refinePartition(series, gather(data.times!, rows)).count;
    return {
      seriesCount: series.count,
      stepCount,
      recurs: stepCount >= 2 * series.count,
      isUnique: stepCount >= minUniqueFraction * rows.length,
    };
  };
  const usesGroups =
    data.groups !== null && countSeries({ usesGroups: true, featureIndices: [] }).recurs;
  const baseKey: SeriesKey = { usesGroups, featureIndices: [] };
  const addFeature = (key: SeriesKey, index: number): SeriesKey => ({
    usesGroups,
    featureIndices: [...key.featureIndices, index],
  });
  const timeSteps = refinePartition(
    partitionBySeries(data, { usesGroups: false, featureIndices: [] }, rows),
    gather(data.times!, rows),
  );
  const candidates = data.features
    .flatMap(({ calendar }, index) => {
      const values = gather(data.columns[index]!, rows);
      if (calendar || new Set(values).size > rows.length / 2) return [];
      // The penalty gives a tie to a store's name and not to its floor area.
      const penalty = isCategorical(data, index) ? 0 : 0.1;
      return [{ index, score: computeCountDispersion(values, timeSteps) + penalty }];
    })
    .sort((a, b) => a.score - b.score)
    .map(({ index }) => index);

  let key = baseKey;
  let counts = countSeries(key);
  for (const index of candidates) {
    if (counts.isUnique || key.featureIndices.length === maxKeyColumnCount) break;
    const extendedCounts = countSeries(addFeature(key, index));
    if (!extendedCounts.recurs || extendedCounts.stepCount === counts.stepCount) continue;
    key = addFeature(key, index);
    counts = extendedCounts;
  }
  if (key !== baseKey && counts.isUnique) {
    for (const index of key.featureIndices.toReversed()) {
      const featureIndices = key.featureIndices.filter((other) => other !== index);
      if (countSeries({ usesGroups, featureIndices }).isUnique)
        key = { usesGroups, featureIndices };
    }
    const getError = (candidate: SeriesKey): number =>
      computePersistenceError(data, rows, partitionBySeries(data, candidate, rows));
    // A sparse key may be unique by coincidence. Its last values are then older, and far worse.
    const isDense = 2 * rows.length >= countSeries(key).seriesCount * timeSteps.count;
    if (isDense || getError(key) <= 1.5 * getError(baseKey)) return key;
  }
  if (usesGroups) return baseKey;

  // Interleaved series, such as sensors with their own timestamps, show only in the target. A column
  // that merely shifts one series, such as the weekday, gains nothing once its means are removed.
  const interleaved = candidates
    .filter((index) => isCategorical(data, index) || data.columns[index]!.every(Number.isInteger))
    .flatMap((index) => {
      const extended = addFeature(baseKey, index);
      const series = partitionBySeries(data, extended, rows);
      const error = computePersistenceError(data, rows, series);
      const pooledError = computePersistenceError(
        data,
        rows,
        partitionBySeries(data, baseKey, rows),
        removeSeriesMeans(data, rows, series),
      );
      const isKey =
        error < pooledError / 2 && series.count <= rows.length / 5 && countSeries(extended).recurs;
      return isKey ? [{ extended, error }] : [];
    });
  return interleaved.sort((a, b) => a.error - b.error)[0]?.extended ?? baseKey;
}

/**
 * Measures how much each value's row count changes from one timestamp to the next. It is near 0 for
 * a column that identifies series, and 0.5 to 1 for one that is drawn anew in each row.
 */
function computeCountDispersion(values: Float64Array, timeSteps: Partition): number {
  let previousCounts = new Map<number, number>();
  let squaredChanges = 0;
  for (let step = 0, index = 0; step < timeSteps.count; step++) {
    const counts = new Map<number, number>();
    for (; timeSteps.codes[index] === step; index++) {
      counts.set(values[index]!, (counts.get(values[index]!) ?? 0) + 1);
    }
    for (const value of step > 0 ? new Set([...counts.keys(), ...previousCounts.keys()]) : []) {
      const change = (counts.get(value) ?? 0) - (previousCounts.get(value) ?? 0);
      squaredChanges += change * change;
    }
    previousCounts = counts;
  }
  return squaredChanges / (2 * values.length);
}

function isCategorical({ features }: Dataset, index: number): boolean {
  return features[index]!.type === "categorical";
}

function takeLatestRows(times: Float64Array, orderedRows: Int32Array): Int32Array {
  let start = orderedRows.length - 1;
  for (let timeCount = 1; start > 0; start--) {
    if (times[orderedRows[start]!] === times[orderedRows[start - 1]!]) continue;
    if (orderedRows.length - start >= sampleRowCount && timeCount >= minSampleTimeCount) break;
    timeCount++;
  }
  return orderedRows.subarray(start);
}

/** The mean loss of predicting each target by the previous one in its series. */
function computePersistenceError(
  data: Dataset,
  rows: Int32Array,
  series: Partition,
  targets = gather(data.targets, rows),
): number {
  const previous = new Float64Array(series.count).fill(NaN);
  let total = 0;
  for (const [index, code] of series.codes.entries()) {
    const change = targets[index]! - previous[code]!;
    if (change) total += data.task === "regression" ? change * change : 1;
    previous[code] = targets[index]!;
  }
  return total / (rows.length - series.count);
}

/** Class codes have no mean, and are returned as they are. */
function removeSeriesMeans(data: Dataset, rows: Int32Array, series: Partition): Float64Array {
  const targets = gather(data.targets, rows);
  if (data.task !== "regression") return targets;
  const totals = new Float64Array(series.count);
  const counts = new Float64Array(series.count);
  for (const [index, code] of series.codes.entries()) {
    totals[code]! += targets[index]!;
    counts[code]!++;
  }
  return targets.map((target, index) => {
    const code = series.codes[index]!;
    return target - totals[code]! / counts[code]!;
  });
}
