import type { Column } from "@bagwood/core";

/** A column cut into a few bins. The last, `size - 1`, holds the rows with no value. */
export interface Bins {
  readonly column: Column;
  readonly size: number;
  /** For numbers, bin b holds those from `cuts[b - 1]` up to, and without, `cuts[b]`. */
  readonly cuts: readonly number[];
  of(row: number): number;
}

const day = 86_400_000;

/** Gives each category a bin, and cuts numbers near the quantiles of these rows, at round values. */
export function binColumn(column: Column, rows: Int32Array, binCount: number): Bins {
  const { values } = column;
  if (column.type === "categorical") {
    const size = column.levels.length + 1;
    return {
      column,
      size,
      cuts: [],
      of: (row) => (Number.isNaN(values[row]) ? size - 1 : values[row]!),
    };
  }
  const sorted = Float64Array.from(rows, (row) => values[row]!)
    .filter((value) => !Number.isNaN(value))
    .sort();
  const cuts = cutsOf(sorted, binCount, column.dateFormat !== undefined);
  const of = (row: number): number => {
    if (Number.isNaN(values[row])) return cuts.length + 1;
    let [low, high] = [0, cuts.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (values[row]! < cuts[middle]!) high = middle;
      else low = middle + 1;
    }
    return low;
  };
  return { column, size: cuts.length + 2, cuts, of };
}

function cutsOf(sorted: Float64Array, binCount: number, isDate: boolean): number[] {
  const distinct = sorted.filter((value, i) => value !== sorted[i - 1]);
  if (distinct.length <= binCount) return [...distinct.subarray(1)];
  const quantile = (bin: number): number => sorted[Math.floor((bin * sorted.length) / binCount)]!;
  const cuts = Array.from({ length: binCount - 1 }, (_, b) => {
    const [low, value, high] = [quantile(b + 0.5), quantile(b + 1), quantile(b + 1.5)];
    // A value that many rows share needs a cut on each side.
    if (low === value && b > 0 && quantile(b) === value)
      return distinct[distinct.indexOf(value) + 1] ?? value;
    return isDate ? wholeDayIn(low, value, high) : roundestIn(low, value, high);
  });
  return [...new Set(cuts)].filter((cut) => cut > sorted[0]!).sort((a, b) => a - b);
}

/** `value` to as few digits as keep it from `low` to `high`. */
function roundestIn(low: number, value: number, high: number): number {
  for (let digits = 1; digits < 17; digits++) {
    const rounded = Number(value.toPrecision(digits));
    if (rounded >= low && rounded <= high) return rounded;
  }
  return value;
}

function wholeDayIn(low: number, value: number, high: number): number {
  const midnight = Math.round(value / day) * day;
  return midnight >= low && midnight <= high ? midnight : value;
}
