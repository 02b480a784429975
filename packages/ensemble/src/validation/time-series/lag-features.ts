import type { Dataset } from "@bagwood/core";
import { countBelow } from "@bagwood/core/internal/math";
import type { SeriesSteps } from "./series-steps.ts";

/** A feature that is derived from the target of `lag` steps earlier, such as yesterday's price. */
export interface LagFeature {
  readonly name: string;
  readonly lag: number;
}

const maxLag = 31;
const maxSampleStepCount = 5000;
const minPairCount = 15;

/**
 * Finds the features whose changes follow the target's earlier changes. That covers a copy, a
 * transform, a noisy proxy and a moving average of earlier targets. The correlation must exceed all
 * those with the target's current and later changes, which a shared cycle would match.
 */
export function findLagFeatures(data: Dataset, { series }: SeriesSteps): LagFeature[] {
  const sample = series
    .flatMap((steps) => steps.map((step, position) => ({ row: step[0]!, position })))
    .slice(0, maxSampleStepCount);
  const positions = Int32Array.from(sample, ({ position }) => position);
  const rankChanges = (values: Float64Array): Float64Array =>
    toCenteredRanks(
      Float64Array.from(sample, ({ row, position }, index) =>
        position === 0 ? NaN : values[row]! - values[sample[index - 1]!.row]!,
      ),
    );
  const targetChanges = rankChanges(data.targets);
  const lags = Array.from({ length: maxLag }, (_, index) => index + 1);
  return data.features.flatMap(({ name, calendar }, featureIndex) => {
    if (calendar || name === data.timeColumn?.name) return [];
    const changes = rankChanges(data.columns[featureIndex]!);
    const past = lags.map((lag) => correlateAtLag(changes, targetChanges, positions, lag));
    const minResidual = Math.min(...past.map(({ residual }) => residual));
    // A moving average follows several lags equally, and the shortest is its horizon.
    const lagIndex = past.findIndex(
      ({ residual, zScore }) =>
        residual <= 1.15 * minResidual && zScore > (residual < 0.02 ? 2 : 4),
    );
    if (lagIndex === -1) return [];
    const isExplainedByLead = [0, ...lags].some((lead) => {
      const { residual, zScore } = correlateAtLag(targetChanges, changes, positions, lead);
      return zScore > 2 && minResidual >= 0.95 * residual;
    });
    return isExplainedByLead ? [] : [{ name, lag: lagIndex + 1 }];
  });
}

/** Ranks keep outliers and monotonic transforms from changing a correlation. NaN stays NaN. */
function toCenteredRanks(values: Float64Array): Float64Array {
  const ascending = values.filter((value) => !Number.isNaN(value)).sort();
  const negated = ascending.map((value) => -value).reverse();
  return values.map((value) =>
    Number.isNaN(value) ? NaN : countBelow(ascending, value) - countBelow(negated, -value),
  );
}

/** Pairs `later[i]` with `earlier[i − lag]` within each series. `residual` is 1 − r². */
function correlateAtLag(
  later: Float64Array,
  earlier: Float64Array,
  positions: Int32Array,
  lag: number,
): { residual: number; zScore: number } {
  let pairCount = 0;
  let products = 0;
  let squaredProducts = 0;
  let laterSquares = 0;
  let earlierSquares = 0;
  for (let index = lag; index < later.length; index++) {
    const product = later[index]! * earlier[index - lag]!;
    if (positions[index]! < lag || Number.isNaN(product)) continue;
    pairCount++;
    products += product;
    squaredProducts += product * product;
    laterSquares += later[index]! * later[index]!;
    earlierSquares += earlier[index - lag]! * earlier[index - lag]!;
  }
  if (pairCount < minPairCount || squaredProducts === 0) return { residual: 1, zScore: 0 };
  return {
    residual: Math.max(0, 1 - (products * products) / (laterSquares * earlierSquares)),
    zScore: Math.abs(products) / Math.sqrt(squaredProducts),
  };
}
