import type { Fold } from "@bagwood/bootstrap/internal";
import type { Dataset, Learner, RunContext } from "@bagwood/core";
import { runJobs } from "@bagwood/core/internal/execution";
import { log, sum } from "@bagwood/core/internal/math";
import type { Tree } from "@bagwood/tree/internal";
import { type ModelNode, wrapInLink } from "../../model/graph.ts";
import { roundsPerGrid, roundsTask } from "./rounds-job.ts";

/** A boosted fit to some rows, which can be carried on. */
export interface FoldFit extends Fold {
  readonly path: string;
  readonly intercept: readonly number[];
  readonly trees: Tree[];
  /** The error on the test rows after each tree. */
  readonly errors: number[];
  scores?: Float64Array;
  explainedFraction?: number;
}

/** What all the fits of one model share. */
export interface Booster {
  readonly learner: Learner;
  readonly data: Dataset;
  readonly context: RunContext;
  /** The rounds so far, for progress. Those of fits that grow in step count once. */
  completed: number;
}

export function beginFoldFit({ data, context }: Booster, name: string, fold: Fold): FoldFit {
  const path = `${context.path}/boosting/${name}`;
  return { ...fold, path, intercept: interceptOf(data, fold.train), trees: [], errors: [] };
}

/** The best constant scores. Each class is given half a row more, so that all are finite. */
function interceptOf({ classes, targets, weights }: Dataset, rows: Int32Array): number[] {
  const weightOf = (row: number): number => weights?.[row] ?? 1;
  const total = rows.reduce((sum, row) => sum + weightOf(row), 0);
  if (classes.length === 0) {
    // Working from the first target keeps a constant one exact.
    const origin = targets[rows[0]!]!;
    return [
      origin +
        rows.reduce((sum, row) => sum + (targets[row]! - origin) * (weightOf(row) / total), 0),
    ];
  }
  const shares = classes.map(() => 0.5 / rows.length);
  for (const row of rows) shares[targets[row]!]! += weightOf(row) / total;
  return classes.length === 2 ? [log(shares[1]! / shares[0]!)] : shares.map((share) => log(share));
}

/** Boosting this many cells, one round each, takes about a quarter of a second. */
const cellsPerJob = 100_000_000;
/** A job takes as long as a few rounds to set up. */
const fewestGridsPerJob = 4;

/** Carries fits that are equally far on to this many rounds, in step, with a job for each. */
export async function growTo(
  booster: Booster,
  fits: readonly FoldFit[],
  rounds: number,
): Promise<void> {
  const { learner, data, context } = booster;
  const cells = data.rowCount * (data.features.length + data.classes.length);
  const roundsPerJob =
    roundsPerGrid * Math.max(fewestGridsPerJob, Math.ceil(cellsPerJob / cells / roundsPerGrid));
  for (let first = fits[0]?.trees.length ?? rounds; first < rounds; first += roundsPerJob) {
    const end = Math.min(first + roundsPerJob, rounds);
    const work = fits.map(({ path, train, test, intercept, scores, explainedFraction }) => ({
      learner,
      datasets: [data],
      path,
      params: { train, test, intercept, scores, explainedFraction, first, end },
    }));
    let index = 0;
    for await (const added of runJobs(roundsTask, work, context, context.checkpoint)) {
      const fit = fits[index++]!;
      for (const tree of added.trees) fit.trees.push(tree);
      for (const error of added.errors) fit.errors.push(error);
      fit.scores = added.scores;
      fit.explainedFraction = added.explainedFraction;
    }
    booster.completed += end - first;
    // Scoring the left-out rows is one more step, so that only the end of a fit reads as the end.
    const { completed } = booster;
    context.onProgress?.({ completed, total: completed + rounds - end + 1 });
  }
}

/** The mean of the fits' scores after this many rounds, behind the link that the target needs. */
export function meanOfFits(
  { classes }: Dataset,
  fits: readonly FoldFit[],
  rounds: number,
): ModelNode {
  const intercept = fits[0]!.intercept.map(
    (first, k) => first + sum(fits.map((fit) => (fit.intercept[k]! - first) / fits.length)),
  );
  const trees = fits.flatMap(({ trees }) => trees.slice(0, rounds));
  const node: ModelNode = { kind: "tree-ensemble", trees, aggregation: "sum" };
  const link = classes.length === 2 ? "logistic" : "softmax";
  return wrapInLink(
    { kind: "weighted-sum", children: [{ weight: 1, node }], divisor: fits.length, intercept },
    classes.length > 0 ? link : undefined,
  );
}
