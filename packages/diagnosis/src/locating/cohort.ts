import type { Dataset, Estimate } from "@bagwood/core";
import { gather, indices, outputWidth } from "@bagwood/core/internal/data";
import { mean } from "@bagwood/core/internal/math";
import { combineSpreads, spreadOfMean } from "@bagwood/decomposition/internal";
import type { Design } from "../inquiry/design.ts";
import type { Assessment } from "../measuring/assessment.ts";
import { atLeastZero } from "../measuring/estimates.ts";
import type { Cohort } from "./results.ts";

/** A table whose rows have been predicted by fits that never saw them. */
export interface Scored extends Assessment {
  readonly data: Dataset;
  readonly design: Pick<Design, "method" | "errorClusters" | "gainClusters">;
}

export function weightOf({ weights }: Dataset, rows: Int32Array): number {
  return weights ? rows.reduce((total, row) => total + weights[row]!, 0) : rows.length;
}

/** The weighted mean of something known of each of these rows. */
export function meanOver(
  { weights }: Dataset,
  rows: Int32Array,
  of: (row: number) => number,
): number {
  return mean(Float64Array.from(rows, of), weights && gather(weights, rows));
}

/** The same with its uncertainty, where only whole clusters are independent. */
export function estimateOver(
  data: Dataset,
  rows: Int32Array,
  of: (row: number) => number,
  clusters: Int32Array | null,
): Estimate {
  const [values, weights] = [
    Float64Array.from(rows, of),
    data.weights && gather(data.weights, rows),
  ];
  const spread = spreadOfMean(values, weights, clusters && rows.map((row) => clusters[row]!));
  return combineSpreads(mean(values, weights), [spread]);
}

/** A row's output k minus its truth: the target, or whether its class is k. */
export function missOf({ data, outputs }: Scored, row: number, k: number): number {
  const truth = data.task === "regression" ? data.targets[row]! : Number(data.targets[row] === k);
  return outputs[row * outputWidth(data) + k]! - truth;
}

/** How the model does on these rows, whatever the rest. */
export function measureCohort(
  scored: Scored,
  rows: Int32Array,
): Pick<Cohort, "error" | "miss" | "missedClass"> {
  const { data, losses, design } = scored;
  const misses = Array.from(indices(outputWidth(data)), (k) =>
    Math.abs(meanOver(data, rows, (row) => missOf(scored, row, k))),
  );
  // Two classes are missed equally, and the second is the one that people think of.
  const k = misses.length === 2 ? 1 : misses.indexOf(Math.max(...misses));
  return {
    error: atLeastZero(estimateOver(data, rows, (row) => losses[row]!, design.errorClusters)),
    miss: estimateOver(data, rows, (row) => missOf(scored, row, k), design.errorClusters),
    missedClass: data.classes[k] ?? null,
  };
}
