import { type Fold, runsInTime } from "@bagwood/bootstrap/internal";
import type { Dataset, Learner, LeftOut, LeftOutFit, RunContext } from "@bagwood/core";
import { activeRows } from "@bagwood/core/internal/data";
import { predictFolds, replayFolds } from "./fold-job.ts";

/**
 * Fits any learner, and predicts each training row without it: by the learner's own means where
 * they can be trusted, and otherwise by folds. The caller disposes of the predictor.
 */
export async function leftOutFit(
  learner: Learner,
  data: Dataset,
  context: RunContext,
  folds?: readonly Fold[],
): Promise<LeftOutFit> {
  const own = await learner.leaveOut?.(data, context);
  if (own && canBeTrusted(own.leftOut, data)) return own;
  const leftOut = await predictFolds(learner, data, context, folds);
  const { path, checkpoint } = context;
  const predictor = own?.predictor ?? (await learner.prepare(data)(null, { path, checkpoint }));
  // Any other learner's fits might need disposing of.
  const replay = learner.fitsAs && replayFolds(learner, data, context, folds);
  return { predictor, leftOut, chosen: own?.chosen, replay };
}

/** The same without the fit to all the rows, which spares a learner that is scored by folds. */
export async function leftOutOutputs(...request: Parameters<typeof leftOutFit>): Promise<LeftOut> {
  if (!request[0].leaveOut) return predictFolds(...request);
  const { predictor, leftOut } = await leftOutFit(...request);
  await predictor.dispose?.();
  return leftOut;
}

/** Ten members of a bag leave about this share of the rows unscored. */
const toleratedGap = 0.02;

/** Whether no row is predicted from a later one, and nearly all of each class's weight is scored. */
export function canBeTrusted(
  { method, rows }: Pick<LeftOut, "method" | "rows">,
  data: Dataset,
): boolean {
  if (runsInTime(data)) return method === "forward";
  const scored = classWeights(data, rows);
  return classWeights(data, activeRows(data)).every(
    (weight, k) => scored[k]! >= (1 - toleratedGap) * weight,
  );
}

function classWeights(
  { task, classes, targets, weights }: Dataset,
  rows: Int32Array,
): Float64Array {
  const totals = new Float64Array(Math.max(1, classes.length));
  for (const row of rows) totals[task === "regression" ? 0 : targets[row]!]! += weights?.[row] ?? 1;
  return totals;
}
