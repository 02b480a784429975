import { runsInTime } from "@bagwood/bootstrap/internal";
import type { Dataset, Label, Learner, RunContext } from "@bagwood/core";
import { calibrate } from "../../analysis/conformal/calibrate.ts";
import type { EnsembleModel, OutOfBag } from "../../model/ensemble-model.ts";
import { predictFolds } from "../../validation/fold-job.ts";
import { isLopsided, scoredByFolds } from "../../validation/out-of-bag/gaps.ts";
import {
  leftOutOfBag,
  summarise,
  summariseLeftOut,
} from "../../validation/out-of-bag/out-of-bag.ts";
import type { EnsembleOptions } from "./ensemble-options.ts";
import type { Grown } from "./grow-ensemble.ts";

/** All that a model learns from its left-out rows. */
export type ScoredFit<Y extends Label> = Pick<
  EnsembleModel<unknown, Y>,
  "outOfBag" | "spread" | "setCutoffs" | "classCutoffs"
>;

/** Scores a grown ensemble out of bag, or by folds where that would mislead. */
export async function scoreEnsemble<Y extends Label>(
  learner: Learner,
  data: Dataset<unknown, Y>,
  options: EnsembleOptions,
  grown: Grown,
  context: RunContext,
): Promise<ScoredFit<Y>> {
  const tally = grown.tally!;
  // Out of bag, later rows help to predict earlier ones.
  const lopsided = !runsInTime(data) && isLopsided(tally, data, options);
  const byFolds = lopsided || runsInTime(data);
  const leftOut = byFolds
    ? await predictFolds(learner, data, context)
    : leftOutOfBag(data, { ...grown, tally });
  const summary = byFolds ? summariseLeftOut(data, leftOut) : summarise(data, tally, leftOut);
  const warnings = lopsided ? [scoredByFolds, ...summary.warnings] : summary.warnings;
  const nEstimators = grown.members.length;
  const settings = { nEstimators, errorRatio: errorRatio(summary, nEstimators) };
  const calibration = await calibrate(data, leftOut, context, settings);
  return { outOfBag: { ...summary, warnings }, ...calibration };
}

/** The squared error of all the members over the out-of-bag one, which has about a third of them. */
function errorRatio({ error, convergence }: OutOfBag, nEstimators: number): number {
  const ratio = convergence ? (convergence.limit + convergence.spread / nEstimators) / error : 1;
  // Outside this range, it comes from too few rows that were left out twice.
  return ratio < 1 ? Math.max(ratio, 0.5) : 1;
}
