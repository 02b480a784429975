// What a figure and the table that stands for it in a terminal both show.
import type { Estimate, Feature, Label } from "@bagwood/core";
import { formatFor, type ScoreScale, showPercent } from "@bagwood/core/internal/messages";
import type { LossName } from "@bagwood/decomposition";
import type { Importance, PartialDependence } from "@bagwood/ensemble";
import { classColours } from "./colours.ts";
import { scaleFor } from "./names.ts";

/** A diagnosis, or what `importances` returned with the method that it was asked for. */
export interface ImportanceResult {
  /** One for each feature. */
  readonly importances: readonly Importance[];
  /** How they were measured, which names the axis. @defaultValue "permutation" */
  readonly method?: "permutation" | "impurity";
  /** The model's, by which a date's error is given in days or hours. */
  readonly targetColumn?: Feature;
}

/** What `partialDependence` returned and, for classes, the model's `classes` to name the lines. */
export interface DependenceResult extends PartialDependence {
  /** The model's, which name the lines. */
  readonly classes?: readonly Label[];
  /** The model's, by which a predicted date is written as one. */
  readonly targetColumn?: Feature;
}

export type Interval = Pick<Estimate, "value" | "low" | "high">;

export const mostFeaturesDrawn = 20;

export function intervalOf(amount: number | Interval): Interval {
  return typeof amount === "number" ? { value: amount, low: amount, high: amount } : amount;
}

/** Importances are shares, or rises in `loss`. */
export function importanceScale(result: ImportanceResult, loss: LossName): ScoreScale {
  const { importances, method, targetColumn } = result;
  const values = importances.map(({ value }) => value);
  const { name, size } = scaleFor({ loss, targetColumn }, values);
  if (method === "impurity") {
    return { name, size: 1, isShare: true, format: (share) => showPercent(share, 1) };
  }
  const inUnits = values.map((value) => value / size);
  const format = formatFor(inUnits, 3);
  return { name, size, format: (value) => format(value / size) };
}

/** Of two classes, the second says it all. Of many, those that the feature moves most are kept. */
export function curvesOf(result: DependenceResult): { label: Label; heights: number[] }[] {
  const { predictions, classes = [] } = result;
  const all = predictions[0]!.map((_, k) => {
    const heights = predictions.map((row) => row[k]!);
    const range = Math.max(...heights) - Math.min(...heights);
    return { label: classes[k] ?? k, heights, range };
  });
  const strongest = all.toSorted((a, b) => b.range - a.range).slice(0, classColours.length);
  return all.length === 2 ? all.slice(1) : all.filter((curve) => strongest.includes(curve));
}

/** The first of the results whose error is lowest. */
export function lowestError<Result extends { error: Estimate }>(all: readonly Result[]): Result {
  return all.reduce((a, b) => (b.error.value < a.error.value ? b : a));
}
