import { releaseAll, reserve, scratch } from "../basics/memory";

export let rowCount: i32 = 0;
export let featureCount: i32 = 0;

/** f64 per feature and row, column after column. NaN is missing. The host fills it. */
export let columns: usize = 0;

export let endOfColumns: usize = 0;

/** Forgets all earlier data and makes room for new. */
export function reserveColumns(rows: i32, features: i32): void {
  releaseAll();
  rowCount = rows;
  featureCount = features;
  columns = reserve(f64(rows) * features, 8);
  endOfColumns = scratch(0);
}

export function columnOf(feature: i32): usize {
  return columns + ((usize(feature) * rowCount) << 3);
}

export function valueAt(feature: i32, row: i32): f64 {
  return load<f64>(columnOf(feature) + (row << 3));
}

export function isMissing(value: f64): bool {
  return F64.isNaN(value);
}

/** A point in [low, high), the given share of the way up. No intermediate can overflow. */
export function between(low: f64, high: f64, share: f64): f64 {
  const point = low * (1 - share) + high * share;
  return point >= low && point < high ? point : low;
}

/** Adding 2⁵² leaves a small whole number in the low bits, faster than a checked conversion. */
export function codeOf(value: f64): u64 {
  return reinterpret<u64>(value + 4503599627370496.0);
}
