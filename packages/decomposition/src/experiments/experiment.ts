import type { Dataset, Inputs, Schema, Source } from "@bagwood/core";
import type { Method } from "../results.ts";

/** A subset of a dataset, by row index, so that the dataset is sent to a worker only once. */
export interface DatasetSubset {
  readonly data: Dataset;
  /** If absent, all rows. */
  readonly rows?: Int32Array;
  /** For a bootstrap sample, how often each of `rows` was drawn. */
  readonly counts?: Uint32Array;
}

/** Training sets that share one set of test points. */
export interface ReplicateGroup {
  readonly test: DatasetSubset;
  readonly setCount: number;
  getTrainingSet(index: number): DatasetSubset;
}

/** The test points' ground truth, weights and sampling design. */
export interface TestSet {
  readonly schema: Schema;
  readonly pointCount: number;
  /** In the layout of model outputs: f(x) or P(y|x) if that is known, else the observed target. */
  readonly truth: Float64Array;
  /** `null` if the truth is not known. */
  readonly noiseVariance: number | null;
  readonly weights: Float64Array | null;
  readonly groups: Int32Array | null;
  /** Whether the points are a random sample, and so contribute to the standard errors. */
  readonly isSampled: boolean;
  /**
   * On a table, the indices of the points that each replicate group tests. Otherwise `null`: a
   * single replicate group tests every point, and its training sets are independent.
   */
  readonly folds: readonly Int32Array[] | null;
  /** For a time-series split, the number of test periods in each repeat. */
  readonly periods?: number;
  /**
   * On a table, the fraction of the variance between replicate groups that is due to shared rows,
   * and so does not shrink with more groups.
   */
  readonly sharedVarianceFraction?: number;
}

/** Training sets and test points. Learners that share an experiment can be compared in pairs. */
export interface Experiment extends TestSet {
  readonly method: Method;
  readonly source: Source | null;
  readonly trainSize: number;
  readonly replicates: number;
  readonly inputs: Inputs;
  /** Each point's row index in the table. */
  readonly rows: Int32Array | null;
  readonly replicateGroups: readonly ReplicateGroup[];
}

/** Converts targets to the layout of model outputs: classes are one-hot encoded. */
export function encodeTargets({ task, classes }: Schema, targets: Float64Array): Float64Array {
  return task === "regression" ? targets : encodeOneHot(targets, classes.length);
}

/** Returns a row-major matrix with one row per code, and a 1 in column `code`. */
export function encodeOneHot(codes: ArrayLike<number>, classCount: number): Float64Array {
  const rows = new Float64Array(codes.length * classCount);
  for (let row = 0; row < codes.length; row++) rows[row * classCount + codes[row]!] = 1;
  return rows;
}
