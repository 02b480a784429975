import type { Dataset, Learner, RunContext } from "@bagwood/core";
import { activeRows } from "@bagwood/core/internal/data";
import { sum } from "@bagwood/core/internal/math";
import { joinFolds, leftOutOutputs, predictFolds } from "@bagwood/ensemble/internal";
import { inOrder, mapStep, type Step } from "../inquiry/agenda.ts";
import { type Design, type Split, subset } from "../inquiry/design.ts";
import { forestOf } from "../inquiry/forest.ts";
import type { Scoring } from "../inquiry/inquiry.ts";
import { costOfFit } from "../inquiry/learners.ts";
import { assessForest } from "./assess-forest.ts";
import { type Assessment, fromOutputs, type Predicted } from "./assessment.ts";

/**
 * Predicts each row by fits that never saw it, and finds its loss. To assess a variant of the
 * table, such as one without a column, pass `{ ...scoring, data }` with the same rows.
 */
export function assess(
  scoring: Scoring,
  learner: Learner,
  splits: readonly Split[] = scoring.design.splits,
): Step<Assessment> {
  const { data, design } = scoring;
  const forest = forestOf(learner, data);
  if (forest) return assessForest(scoring, forest, { splits });
  // A bag has no way of its own to go forward.
  const scoresItself = learner.leaveOut && !learner.members;
  const isOwnWay = scoresItself && splits === design.splits && leavesOutAsDesigned(design);
  const parts = isOwnWay ? [{ train: activeRows(data), test: null }] : splits;
  const leftOut = parts[0]!.test ? byFolds(learner, data, parts) : byItself(learner, data, parts);
  return mapStep(leftOut, (predicted) => fromOutputs(scoring, predicted));
}

/** Whether a learner's own left-out rows are the design's, as they are going forward too. */
export function leavesOutAsDesigned({ method, splits }: Design): boolean {
  return method === "forward" || !splits[0]!.test;
}

function byFolds(learner: Learner, data: Dataset, splits: readonly Split[]): Step<Predicted> {
  const folds = splits.map(({ train, test }) => ({ train, test: test! }));
  return {
    cost: (costOfFit(learner) * sum(folds.map(({ train }) => train.length))) / data.rowCount,
    fits: folds.length,
    run: (context) => predictFolds(learner, data, context, folds),
  };
}

function byItself(learner: Learner, data: Dataset, splits: readonly Split[]): Step<Predicted> {
  const parts = splits.map(({ train }) => ({
    cost: (costOfFit(learner) * train.length) / data.rowCount,
    fits: 1,
    run: (context: RunContext) => leftOutOutputs(learner, subset(data, train), context),
  }));
  if (parts.length === 1) return parts[0]!;
  return mapStep(inOrder(parts), (results) => ({
    threshold: results[0]!.threshold,
    outputs: joinFolds(
      data,
      splits.map(({ train }) => ({ test: train })),
      results.map(({ outputs }) => outputs),
    ).outputs,
  }));
}
