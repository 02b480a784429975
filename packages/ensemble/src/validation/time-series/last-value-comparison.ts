import { forwardFolds } from "@bagwood/bootstrap/internal";
import type { Dataset, LeftOut, Warning } from "@bagwood/core";
import { gather, outputWidth } from "@bagwood/core/internal/data";
import { mean, sampleVariance } from "@bagwood/core/internal/math";
import {
  column,
  describeLastValue,
  en,
  errorScale,
  ja,
  warning,
} from "@bagwood/core/internal/messages";
import { forecastLastValue, type LastValueMethod } from "./last-value.ts";

/** The last-value baseline, scored on the same later rows as the model. */
export interface LastValueBaseline extends LastValueMethod {
  /** Its mean squared error or, for classes, its Brier score. */
  readonly error: number;
}

/** Each row's loss under three forecasts. */
export interface ForecastLosses {
  readonly model: Float64Array;
  readonly lastValue: Float64Array;
  readonly constant: Float64Array;
}

/** A forecast is better than another only if its loss is at most this fraction of the other's. */
const maxLossRatio = 0.95;
const blocksPerPeriod = 4;

/**
 * Returns whether the last value is better than a constant, and the model is not significantly
 * better than the last value.
 *
 * The one-sided 5% t-test is of the relative gain in each block of time, so that one volatile block
 * cannot decide it. A value that is repeated through a period makes that period a single block.
 *
 * @param periods - The scored rows of each period, in time order.
 */
export function failsToBeatLastValue(
  { weights }: Dataset,
  periods: readonly Int32Array[],
  losses: ForecastLosses,
  { lagFeature }: LastValueMethod,
): boolean {
  const average = (values: Float64Array, rows: Int32Array): number =>
    mean(gather(values, rows), weights && gather(weights, rows));
  const scoredRows = joinPeriods(periods);
  const lastValueLoss = average(losses.lastValue, scoredRows);
  if (!(lastValueLoss < maxLossRatio * average(losses.constant, scoredRows))) return false;
  if (average(losses.model, scoredRows) >= maxLossRatio * lastValueLoss) return true;

  const blockCount = lagFeature || periods.length < blocksPerPeriod ? blocksPerPeriod : 1;
  const gains = periods.flatMap((period) => {
    const size = Math.ceil(period.length / blockCount);
    return Array.from({ length: Math.ceil(period.length / size) }, (_, block) => {
      const rows = period.subarray(block * size, (block + 1) * size);
      const baselineLoss = average(losses.lastValue, rows);
      const modelLoss = average(losses.model, rows);
      return (baselineLoss - modelLoss) / (baselineLoss + modelLoss) || 0;
    });
  });
  // The Cornish–Fisher expansion of Student's 95% quantile, within 1% from 4 degrees of freedom.
  const degrees = gains.length - 1;
  const criticalValue = 1.645 + 1.524 / degrees + 1.42 / (degrees * degrees);
  return !(mean(gains) > criticalValue * Math.sqrt(sampleVariance(gains) / gains.length));
}

function joinPeriods(periods: readonly Int32Array[]): Int32Array {
  return Int32Array.from(periods.flatMap((period) => Array.from(period)));
}

/** Scores the baseline on the periods of time-series validation, and warns if the model ties it. */
export function compareWithLastValue(
  data: Dataset,
  leftOut: LeftOut,
): { lastValue: LastValueBaseline; warnings: Warning[] } {
  const scoredRows = new Set(leftOut.rows);
  const periods = (leftOut.folds ?? forwardFolds(data).map(({ test }) => test))
    .map((rows) => rows.filter((row) => scoredRows.has(row)))
    .filter((rows) => rows.length > 0);
  const { method, outputs, constantOutputs } = forecastLastValue(data, periods);
  const losses = {
    model: computeSquaredErrors(data, leftOut.outputs),
    lastValue: computeSquaredErrors(data, outputs),
    constant: computeSquaredErrors(data, constantOutputs),
  };
  const weights = data.weights && gather(data.weights, leftOut.rows);
  const error = mean(gather(losses.lastValue, leftOut.rows), weights);
  const lastValue = { ...method, error };
  if (!failsToBeatLastValue(data, periods, losses, method)) return { lastValue, warnings: [] };

  const scale = errorScale(data.task === "regression" ? "squared" : "brier", data.targetColumn);
  const modelError = scale.write(mean(gather(losses.model, leftOut.rows), weights));
  const baseline = describeLastValue(method);
  const wording = {
    en: en`The model is not clearly better than repeating ${baseline}: on later rows its
      ${scale.name} is ${modelError}, against ${scale.write(error)}. Add features that anticipate
      changes in ${column(data.target)}, or predict its change and not its level.`,
    ja: ja`このモデルは、${baseline}をそのまま予測とする場合より明確に良いとは言えません。後の時点の行での${scale.name}は
      ${modelError} で、直近値では ${scale.write(error)} です。${column(data.target)} の変化に先行する特徴量を加えるか、
      水準ではなく変化量を予測してください。`,
  };
  return { lastValue, warnings: [warning("no-gain-over-last-value", wording)] };
}

/** Returns each row's squared error or Brier score. */
function computeSquaredErrors(data: Dataset, outputs: Float64Array): Float64Array {
  const width = outputWidth(data);
  return data.targets.map((target, row) => {
    let total = 0;
    for (let output = 0; output < width; output++) {
      const expected = data.task === "regression" ? target : Number(output === target);
      const residual = outputs[row * width + output]! - expected;
      total += residual * residual;
    }
    return total;
  });
}
