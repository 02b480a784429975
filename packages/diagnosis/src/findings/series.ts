import type { Dataset, Wording } from "@bagwood/core";
import { mean, sum } from "@bagwood/core/internal/math";
import { column, en, figure, ja, option } from "@bagwood/core/internal/messages";
import type { Evidence, Finding } from "./finding.ts";

type Facts =
  /** `column` holds dates, or counts up as the target drifts. */
  | { readonly code: "time"; readonly reason: "date" | "counter"; readonly column: string }
  /** Each row's residual follows that of the row before. */
  | { readonly code: "time"; readonly reason: "residuals"; readonly correlation: number };

/** The rows seem to be a series. */
export const series: Finding<Facts> = {
  detect: (evidence) => (evidence.time === undefined ? findSeries(evidence) : []),
  word(facts) {
    const name = "column" in facts ? facts.column : "COLUMN";
    return {
      en: en`${signOf(facts)}, so the rows may be a time series and these figures may not hold for
        the future. To score on later rows only, diagnose with ${option("time", name)}.`,
      ja: ja`${signOf(facts)}。時系列データであれば、ここでの数値は将来には当てはまらないかもしれません。
        後の時点の行だけで評価するには、${option("time", name)} を指定してください。`,
    };
  },
};

function signOf(facts: Facts): Wording {
  if (facts.reason === "residuals") {
    const correlation = figure(facts.correlation.toFixed(2));
    return {
      en: en`The model errs alike on neighbouring rows (correlation ${correlation})`,
      ja: ja`隣り合う行の誤差が似ています（相関 ${correlation}）`,
    };
  }
  const name = column(facts.column);
  return facts.reason === "date"
    ? { en: en`Column ${name} holds dates`, ja: ja`列 ${name} は日付です` }
    : {
        en: en`Column ${name} counts up and neighbouring rows have similar targets`,
        ja: ja`列 ${name} は連番で、隣り合う行の目的変数が似ています`,
      };
}

/** Neighbours must agree by this much to matter, and by this many standard errors to be believed. */
const least = { correlation: 0.1, standardErrors: 3.5 };
/** A column with fewer steps is more likely a category that the file is sorted by. */
const fewestCounterSteps = 10;

function findSeries({ data, summary: { features }, predicted }: Evidence): Facts[] {
  const date = features.find(({ isDate, distinctCount }) => isDate && distinctCount > 1);
  if (date) return [{ code: "time", reason: "date", column: date.name }];
  // In a file sorted by its target, neighbours agree for that reason alone.
  if (isSortedByTarget(data)) return [];

  // A forest reads the drift off such a column, which leaves none of it in the residuals.
  const counter = features.find((_, j) => isCounter(data, j));
  if (counter && neighbourCorrelation(data, null) !== null) {
    return [{ code: "time", reason: "counter", column: counter.name }];
  }
  const correlation = predicted && neighbourCorrelation(data, predicted);
  return correlation === null ? [] : [{ code: "time", reason: "residuals", correlation }];
}

/** Whether a column only ever rises down the file, in whole or in equal steps. */
export function isCounter({ features, columns }: Dataset, feature: number): boolean {
  if (features[feature]!.type !== "numeric") return false;
  const values = columns[feature]!;
  if (!values.every((value, row) => row === 0 || value >= values[row - 1]!)) return false;
  const steps = values
    .slice(1)
    .map((value, row) => value - values[row]!)
    .filter((step) => step > 0);
  const even = steps.every((step) => Math.abs(step / steps[0]! - 1) < 1e-3);
  return steps.length >= fewestCounterSteps && (even || values.every(Number.isInteger));
}

function isSortedByTarget({ task, targets }: Dataset): boolean {
  const runs = targets.filter((target, row) => target !== targets[row - 1]);
  if (task === "classification") return new Set(runs).size === runs.length;
  const rising = runs[0]! < runs.at(-1)!;
  return runs.every((target, i) => i === 0 || runs[i - 1]! < target === rising);
}

/**
 * The correlation of each row's residual (without predictions, its target) with the next row's, or
 * `null` if it is too small to count. A class is its indicator vector. Rows of one group are
 * expected to agree, and are never parted, so such pairs are passed over.
 */
function neighbourCorrelation(data: Dataset, predicted: Float64Array | null): number | null {
  const { task, targets, groups } = data;
  const rows = [...targets.keys()].filter((row) => !Number.isNaN(predicted?.[row]));
  const product = task === "regression" ? numberProducts : classProducts;
  const of = product(data, rows, predicted);
  const pairs = rows
    .slice(1)
    .flatMap((row, i) => (groups && groups[row] === groups[rows[i]!] ? [] : [of(row, rows[i]!)]));
  const variance = mean(rows.map((row) => of(row, row)));
  const correlation = mean(pairs) / variance;
  // Scaled by the products' own size, so that a few wild rows cannot make it significant.
  const standardErrors = sum(pairs) / Math.sqrt(sum(pairs.map((pair) => pair ** 2)));
  return correlation > least.correlation && standardErrors > least.standardErrors
    ? correlation
    : null;
}

/** The product of two rows' centred residuals. */
type Product = (a: number, b: number) => number;

function numberProducts(
  { targets }: Dataset,
  rows: number[],
  predicted: Float64Array | null,
): Product {
  const residuals = targets.map((target, row) => target - (predicted?.[row] ?? 0));
  const centre = mean(rows.map((row) => residuals[row]!));
  return (a, b) => (residuals[a]! - centre) * (residuals[b]! - centre);
}

function classProducts(
  { targets, classes }: Dataset,
  rows: number[],
  predicted: Float64Array | null,
): Product {
  const residual = (row: number, code: number): number =>
    Number(targets[row] === code) - Number(predicted?.[row] === code);
  const centre = classes.map((_, code) => mean(rows.map((row) => residual(row, code))));
  return (a, b) =>
    centre.reduce(
      (total, usual, code) => total + (residual(a, code) - usual) * (residual(b, code) - usual),
      0,
    );
}
