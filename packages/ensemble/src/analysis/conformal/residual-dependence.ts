// Conformal calibration assumes exchangeable rows. These corrections apply where residuals are
// correlated within groups or periods, or grow with the forecast horizon.
import { forwardFolds, runsInTime } from "@bagwood/bootstrap/internal";
import type { Dataset } from "@bagwood/core";
import { gather } from "@bagwood/core/internal/data";
import { mean, sampleVariance, weightedQuantiles } from "@bagwood/core/internal/math";
import { computeIntraclassCorrelation, computeMeanClusterSize } from "./clusters.ts";
import type { HorizonGrowth, Spread } from "./spread.ts";

/**
 * Quantiles estimated from G independent clusters undercover by a term of order 1/G. This is its
 * coefficient, set by the `interval-coverage` study.
 */
const clusterCoefficient = 2;

/** `residuals` has one entry for each of the validation `rows`. */
export function measureDependence(
  data: Dataset,
  rows: Int32Array,
  residuals: Float64Array,
): Pick<Spread, "clusterAllowance" | "horizonGrowth"> {
  const { groups } = data;
  if (!runsInTime(data)) {
    if (!groups) return {};
    const clusters = rows.map((row) => groups[row]!);
    const correlation = computeIntraclassCorrelation(winsorize(residuals), clusters);
    return { clusterAllowance: computeAllowance(correlation, clusters) };
  }
  const times = data.times!;
  const foldOfRow = new Int32Array(data.rowCount);
  const horizonOfRow = new Float64Array(data.rowCount);
  let lastTime = -Infinity;
  for (const [fold, { train, test }] of forwardFolds(data).entries()) {
    for (const row of test) {
      foldOfRow[row] = fold;
      horizonOfRow[row] = times[row]! - times[train.at(-1)!]!;
      lastTime = Math.max(lastTime, times[row]!);
    }
  }
  const folds = rows.map((row) => foldOfRow[row]!);
  const winsorized = winsorize(residuals);
  const correlation = computeIntraclassCorrelation(winsorized, folds);
  const clusterAllowance = computeAllowance(correlation, folds);
  const featureIndex = data.columns.findIndex(
    (column, j) =>
      data.features[j]!.type === "numeric" && rows.every((row) => column[row] === times[row]),
  );
  const growth =
    featureIndex >= 0 && fitGrowth(winsorized, gather(horizonOfRow, rows), folds, correlation);
  return {
    clusterAllowance,
    ...(growth && { horizonGrowth: { featureIndex, lastTime, ...growth } }),
  };
}

function computeAllowance(correlation: number, clusters: Int32Array): number {
  const effectiveClusterCount = clusters.length / computeMeanClusterSize(clusters);
  return (clusterCoefficient * correlation) / effectiveClusterCount;
}

/** Clamps to the 95th percentile of magnitude and divides by it, so that no outlier dominates. */
function winsorize(residuals: Float64Array): Float64Array {
  const [limit = 0] = weightedQuantiles(residuals.map(Math.abs), null, [0.95]);
  return residuals.map((residual) => limit && Math.min(1, Math.max(-1, residual / limit)));
}

/**
 * Regresses squared residuals on the horizon, as for a random walk. If every fold is biased the same
 * way, the model misses a trend, and the regressor is the squared horizon.
 */
function fitGrowth(
  residuals: Float64Array,
  horizons: Float64Array,
  folds: Int32Array,
  correlation: number,
): Omit<HorizonGrowth, "featureIndex" | "lastTime"> | undefined {
  const foldMeans = [...new Set(folds)].map((fold) =>
    mean(residuals.filter((_, i) => folds[i] === fold)),
  );
  const biasVariance = sampleVariance(foldMeans) / foldMeans.length;
  const isQuadratic = Math.abs(mean(foldMeans)) > 3 * Math.sqrt(biasVariance);
  const meanHorizon = mean(horizons);
  const regressor = horizons.map((horizon) => {
    const ratio = horizon / meanHorizon;
    return isQuadratic ? ratio * ratio : ratio;
  });
  const squares = residuals.map((residual) => residual * residual);
  const meanRegressor = mean(regressor);
  const regressorVariance = sampleVariance(regressor);
  const covariance = mean(squares.map((square, i) => square * (regressor[i]! - meanRegressor)));
  const slope = covariance / regressorVariance;
  const standardError = Math.sqrt(sampleVariance(squares) / regressorVariance / squares.length);
  const fittedFraction = slope > 2.5 * standardError ? (slope * meanRegressor) / mean(squares) : 0;
  // A few paths of a random walk often show no slope, but their residuals are still persistent.
  const fraction = Math.min(1, Math.max(fittedFraction, correlation));
  if (!(fraction > 0.05 && meanHorizon > 0)) return undefined;
  const referenceHorizon = meanHorizon * (isQuadratic ? Math.sqrt(meanRegressor) : 1);
  return { referenceHorizon, fraction, isQuadratic };
}
