import { type ClassificationScores, type Estimate, InputError, type Warning } from "@bagwood/core";
import { gather } from "@bagwood/core/internal/data";
import { mean } from "@bagwood/core/internal/math";
import { en, ja, option } from "@bagwood/core/internal/messages";
import { combineSpreads, spreadOfMean } from "@bagwood/decomposition/internal";
import { scoreLeftOut } from "@bagwood/ensemble/internal";
import type { Performance } from "../facts.ts";
import type { Scoring } from "../inquiry/inquiry.ts";
import type { Outcome } from "../remedy.ts";
import type { Assessment, Losses } from "./assessment.ts";
import { fitLossTail } from "./loss-tail.ts";

/** The rows that have a loss. */
export function scoredRows(losses: Losses): Int32Array {
  const rows = new Int32Array(losses.length);
  let count = 0;
  for (let row = 0; row < rows.length; row++) if (!Number.isNaN(losses[row])) rows[count++] = row;
  return rows.subarray(0, count);
}

/** The weighted mean over the scored rows, of which only whole clusters are independent. */
export function meanOfRows(
  { data }: Scoring,
  values: Losses,
  clusters: Int32Array | null,
): Estimate {
  const rows = scoredRows(values);
  if (rows.length === 0) {
    throw new InputError("undefined-result", {
      en: en`A setting trains every tree on every row, which leaves none to score it on. Draw with
        ${option("replace", true)}, or a smaller ${option("sampleSize")}.`,
      ja: ja`すべての木をすべての行で学習する設定があり、評価に使える行がありません。
        ${option("replace", true)} にするか、${option("sampleSize")} を小さくしてください。`,
    });
  }
  const [scored, weights] = [gather(values, rows), data.weights && gather(data.weights, rows)];
  const spread = spreadOfMean(scored, weights, clusters && rows.map((row) => clusters[row]!));
  return combineSpreads(mean(scored, weights), [spread]);
}

/** The 95% margin of the losses below the tail, in standard errors of all the losses. */
const bodyMargin = 1.5;

/** The mean loss. Its upper limit also allows for large losses that the sample happens to lack. */
export function errorOf(scoring: Scoring, losses: Losses): Estimate {
  const error = atLeastZero(meanOfRows(scoring, losses, scoring.design.errorClusters));
  const tailMargin = fitLossTail(scoring, losses).relativeExcess * error.value;
  const margin = Math.sqrt(tailMargin ** 2 + (bodyMargin * error.standardError) ** 2);
  return tailMargin > 0 ? { ...error, high: Math.max(error.high, error.value + margin) } : error;
}

/**
 * How much lower `after` is than `before`, row by row. Skew may only lengthen a side of its
 * interval: two rows that gain do not show that no row would lose.
 */
export function gainOf(scoring: Scoring, before: Losses, after: Losses): Estimate {
  const gains = before.map((loss, row) => loss - after[row]!);
  const { value, standardError, low, high } = meanOfRows(
    scoring,
    gains,
    scoring.design.gainClusters,
  );
  // Without the skew, each side would be the geometric mean of the two.
  const margin = Math.sqrt(value - low) * Math.sqrt(high - value);
  return {
    value,
    standardError,
    low: Math.min(low, value - margin),
    high: Math.max(high, value + margin),
  };
}

/** What it does to the error to go from the model's own losses to others. */
export function outcomeOf(scoring: Scoring, own: Losses, changed: Losses): Outcome {
  const error = errorOf(scoring, changed);
  return { error, rmse: rootOf(scoring, error), gain: gainOf(scoring, own, changed) };
}

/** No error is below 0, though an unbiased estimate of a tiny one may be. */
export function atLeastZero({ value, standardError, low, high }: Estimate): Estimate {
  return {
    value: Math.max(0, value),
    standardError,
    low: Math.max(0, low),
    high: Math.max(0, high),
  };
}

/** A mean squared error in the target's own units, or `null` for classes. */
export function rootOf({ data }: Scoring, error: Estimate): Estimate | null {
  if (data.task !== "regression") return null;
  const value = Math.sqrt(error.value);
  const standardError = value > 0 ? error.standardError / (2 * value) : 0;
  return { value, standardError, low: Math.sqrt(error.low), high: Math.sqrt(error.high) };
}

/** A model's scores, and what is doubtful about them. */
interface Scored extends Performance {
  readonly classScores: Pick<ClassificationScores, "confusion" | "byClass"> | null;
  readonly warnings: readonly Warning[];
}

/** The error in every form that suits the task. */
export function performanceOf(scoring: Scoring, { losses, ...predicted }: Assessment): Scored {
  const { data, design, loss } = scoring;
  const error = errorOf(scoring, losses);
  const leftOut = { ...predicted, method: design.method, rows: scoredRows(losses) };
  const { scores, warnings } = scoreLeftOut(data, leftOut);
  if (scores.task === "regression") {
    const rmse = rootOf(scoring, error);
    return { error, rmse, errorRate: null, auc: null, classScores: null, warnings };
  }
  const { auc, confusion, byClass } = scores;
  const errorRate = loss === "zero-one" ? error.value : scores.error;
  return { error, rmse: null, errorRate, auc, classScores: { confusion, byClass }, warnings };
}
