import type { Dataset, Inputs } from "@bagwood/core";
import { findOutlierTails, type OutlierTail } from "@bagwood/core/internal/math";

/** A stretch of a number's range, over which its effect is one straight line. */
interface Ramp {
  readonly low: number;
  readonly high: number;
  readonly centre: number;
  readonly spread: number;
}

/**
 * How one feature becomes columns: one for each ramp of a number or each level of a category, and
 * after them one that marks a missing cell.
 */
interface Coding {
  readonly first: number;
  readonly count: number;
  /** `null` for a category. */
  readonly ramps: readonly Ramp[] | null;
}

/** The columns of a linear model. Column 0 is the intercept's, and always holds 1. */
export interface Design {
  readonly codings: readonly Coding[];
  readonly columnCount: number;
}

/** The cells that are not 0, row after row. Row i's are those from `starts[i]` to `starts[i + 1]`. */
export interface SparseRows {
  readonly starts: Int32Array;
  readonly columns: Int32Array;
  readonly values: Float64Array;
}

/**
 * A line runs on for this share of the training range past each end, and is flat from there. So a
 * trend continues, and a wild value does bounded harm.
 */
const reach = 0.5;
/** The same past the last training time, where every new row is expected to lie. */
const timeExtrapolationMargin = 20;

/** Plans the columns. Every row's weight must be positive, and the weights' mean 1. */
export function planDesign(data: Dataset, weights: Float64Array, pieces: number): Design {
  let first = 1;
  const codings = data.features.map((feature, j): Coding => {
    const column = data.columns[j]!;
    const isTime = data.times?.every((time, row) => time === column[row]);
    const upperMargin = isTime ? timeExtrapolationMargin : reach;
    const ramps = feature.type === "numeric" ? rampsOf(column, weights, pieces, upperMargin) : null;
    const count = feature.type === "numeric" ? ramps!.length : feature.levels.length;
    first += count + 1;
    return { first: first - count - 1, count, ramps };
  });
  return { codings, columnCount: first };
}

function rampsOf(
  column: Float64Array,
  weights: Float64Array,
  pieces: number,
  upperMargin: number,
): Ramp[] {
  const known = column.filter((value) => !Number.isNaN(value));
  if (known.length === 0) return [];
  const { minInlier, maxInlier, lower, upper } = findOutlierTails(known);
  if (!(minInlier < maxInlier)) return [];
  if (pieces > 1) known.sort();
  const quantiles = Array.from(
    { length: pieces - 1 },
    (_, k) => known[Math.floor(((k + 1) * known.length) / pieces)]!,
  );
  const knots = [...new Set(quantiles)].filter((knot) => knot > minInlier && knot < maxInlier);
  const margin = reach * maxInlier - reach * minInlier;
  const ends = [
    ...(lower ? listTailEnds(lower, maxInlier).reverse() : [minInlier - margin]),
    ...knots,
    ...(upper
      ? listTailEnds(upper, minInlier)
      : [maxInlier + (upperMargin * maxInlier - upperMargin * minInlier)]),
  ];
  return ends.slice(1).map((high, k) => standardise(column, weights, ends[k]!, high));
}

/** The ends of a tail's ramps, outward. Outliers on the opposite side do not widen its margin. */
function listTailEnds({ start, knots }: OutlierTail, oppositeInlier: number): number[] {
  const extreme = knots.at(-1)!;
  return [start, ...knots.with(-1, extreme + (reach * extreme - reach * oppositeInlier))];
}

/** Measures in units of the ramp's length, so that no square overflows. */
function standardise(column: Float64Array, weights: Float64Array, low: number, high: number): Ramp {
  const length = high - low;
  let [total, mean, squares] = [0, 0, 0];
  for (let row = 0; row < column.length; row++) {
    if (Number.isNaN(column[row])) continue;
    const gap = (Math.min(Math.max(column[row]!, low), high) - low) / length - mean;
    total += weights[row]!;
    const step = (gap * weights[row]!) / total;
    mean += step;
    squares += weights[row]! * gap * (gap - step);
  }
  return { low, high, centre: low + mean * length, spread: Math.sqrt(squares / total) * length };
}

/** Writes rows out in a design's columns. */
export function encodeRows({ codings }: Design, inputs: Inputs): SparseRows {
  const perRow = codings.reduce((cells, { ramps }) => cells + (ramps?.length || 1), 1);
  const starts = new Int32Array(inputs.rowCount + 1);
  const columns = new Int32Array(inputs.rowCount * perRow);
  const values = new Float64Array(columns.length).fill(1);
  let at = 0;
  for (let row = 0; row < inputs.rowCount; row++) {
    at++;
    for (let j = 0; j < codings.length; j++) {
      const { first, count, ramps } = codings[j]!;
      const cell = inputs.columns[j]![row]!;
      if (Number.isNaN(cell)) columns[at++] = first + count;
      else if (!ramps) columns[at++] = first + cell;
      else {
        for (let k = 0; k < count; k++) {
          const { low, high, centre, spread } = ramps[k]!;
          columns[at] = first + k;
          values[at++] = (Math.min(Math.max(cell, low), high) - centre) / spread;
        }
      }
    }
    starts[row + 1] = at;
  }
  return { starts, columns, values };
}
