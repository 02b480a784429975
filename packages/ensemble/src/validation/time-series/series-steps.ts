import type { Dataset } from "@bagwood/core";
import { activeRows } from "@bagwood/core/internal/data";
import { findSeriesKey, partitionBySeries, type SeriesKey } from "./series-keys.ts";

/** A table as series of steps. A step holds the rows of one series at one timestamp. */
export interface SeriesSteps {
  readonly key: SeriesKey;
  /** The active rows, in time order. */
  readonly orderedRows: Int32Array;
  /** For each series, its steps in time order. */
  readonly series: readonly (readonly (readonly number[])[])[];
}

/** Splits a dataset that has `times` into its series. */
export function splitIntoSeries(data: Dataset): SeriesSteps {
  const times = data.times!;
  const orderedRows = activeRows(data).sort((a, b) => times[a]! - times[b]! || a - b);
  const key = findSeriesKey(data, orderedRows);
  const { codes, count } = partitionBySeries(data, key, orderedRows);
  const series = Array.from({ length: count }, (): number[][] => []);
  for (const [index, row] of orderedRows.entries()) {
    const steps = series[codes[index]!]!;
    const lastStep = steps.at(-1);
    if (lastStep && times[lastStep[0]!] === times[row]) lastStep.push(row);
    else steps.push([row]);
  }
  return { key, orderedRows, series };
}
