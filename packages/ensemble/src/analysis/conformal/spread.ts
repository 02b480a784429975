import type { Inputs, Schema } from "@bagwood/core";
import { type Tree, walkTrees } from "@bagwood/tree/internal/plain";

/**
 * How far from its prediction a row's target may lie. Treat it as opaque: its layout may change.
 *
 * ```text
 * quantile p of the target = prediction + size(row) · quantile p of (residual / size)
 * ```
 *
 * A row has one size for misses below and one for misses above, so width and skew both follow it.
 * The ratio's quantiles are kept for each of a few bands of the prediction.
 */
export interface Spread<Member = Tree> {
  /** They read the features and then the prediction. Their mean is a squared size. */
  readonly treesBelow: readonly Member[];
  readonly treesAbove: readonly Member[];
  readonly unit: number;
  /** In order of prediction. With too few rows there are none, and all rows get the same width. */
  readonly bands: readonly Band[];
  /** The bounds of the target, or ∓Infinity. */
  readonly low: number;
  readonly high: number;
  /** Absent in format 2, whose bounds were inferred from the range of the targets alone. */
  readonly hasTestedBounds?: boolean;
  /** With few independent groups or periods, this fraction of the pooled margin is added to each. */
  readonly clusterAllowance?: number;
  readonly horizonGrowth?: HorizonGrowth;
}

/** How the mean squared residual of a time series grows with the forecast horizon. */
export interface HorizonGrowth {
  /** The feature that holds the time. */
  readonly featureIndex: number;
  /** The latest training time, from which horizons are measured. */
  readonly lastTime: number;
  /** The horizon at which the mean squared residual equals that of all validation rows. */
  readonly referenceHorizon: number;
  /** The part of it that is proportional to the horizon, or to its square if `isQuadratic`. */
  readonly fraction: number;
  readonly isQuadratic: boolean;
}

/** The factor, at least 1, by which a row's margins widen for its forecast horizon. */
export function computeHorizonFactor(growth: HorizonGrowth, inputs: Inputs, row: number): number {
  const { featureIndex, lastTime, referenceHorizon, fraction, isQuadratic } = growth;
  const ratio = (inputs.columns[featureIndex]![row]! - lastTime) / referenceHorizon;
  // The comparison is false for a missing time too.
  return ratio > 1 ? Math.sqrt(1 + fraction * ((isQuadratic ? ratio * ratio : ratio) - 1)) : 1;
}

/** The rows whose prediction is above the last band's `upTo`, and at most this one's. */
export interface Band {
  readonly upTo: number;
  /** The lower tail of residual / size, where a residual is target − prediction. */
  readonly below: readonly number[];
  /** The lower tail of its negative. */
  readonly above: readonly number[];
}

export function clampToBounds({ low, high }: Pick<Spread, "low" | "high">, value: number): number {
  return Math.min(Math.max(value, low), high);
}

/** The same spread with its trees in another form, such as a file's. */
export function mapSpreadTrees<From, To>(
  spread: Spread<From>,
  convert: (tree: From) => To,
): Spread<To> {
  const { treesBelow, treesAbove } = spread;
  return { ...spread, treesBelow: treesBelow.map(convert), treesAbove: treesAbove.map(convert) };
}

/** The schema that a spread's trees read. */
export function spreadSchema({ target, features }: Schema): Schema {
  const prediction = { name: "prediction", type: "numeric" } as const;
  return { task: "regression", target, features: [...features, prediction], classes: [] };
}

/** Keeps a size above 0 where the trees saw no miss. It is part of the model file's meaning. */
const leastSquare = 0.01;

/** Turns the mean of a side's trees into a size, in the spread's unit. */
export function sizeFrom(meanSquare: number): number {
  return Math.sqrt(leastSquare + meanSquare);
}

/** The size of each row's residual, should it fall below the prediction, and should it fall above. */
export function sizesOf(
  { treesBelow, treesAbove, unit }: Spread,
  { rowCount, columns }: Inputs,
  predictions: Float64Array,
): Float64Array[] {
  const inputs = { rowCount, columns: [...columns, predictions] };
  return [treesBelow, treesAbove].map((trees) =>
    walkTrees(trees, inputs, 1).map((total) => unit * sizeFrom(total / trees.length)),
  );
}
