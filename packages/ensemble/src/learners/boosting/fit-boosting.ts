import { type Fold, forwardFolds, runsInTime } from "@bagwood/bootstrap/internal";
import { type LeftOutFit, type Predictor, selectRows } from "@bagwood/core";
import { activeRows } from "@bagwood/core/internal/data";
import { createGraphPredictor } from "../../model/graph-predictor.ts";
import { foldsAt, predictOwnFolds } from "../../validation/fold-job.ts";
import type { BoostingOptions } from "./boosting-options.ts";
import { type Booster, beginFoldFit, type FoldFit, growTo, meanOfFits } from "./fold-fit.ts";
import { roundsPerGrid } from "./rounds-job.ts";
import { chooseRounds, createStoppingRule } from "./stopping.ts";

/** Boosts each fold, chooses the rounds on the rows that they left out, and scores those rows. */
export async function fitBoosting(booster: Booster): Promise<LeftOutFit> {
  const { learner, data } = booster;
  const { nEstimators = "auto" }: BoostingOptions = learner.spec.options;
  const fits = beginFolds(booster);
  const [rounds, ...foldRounds] =
    nEstimators === "auto"
      ? await stopEarly(booster, fits)
      : [nEstimators, ...fits.map(() => nEstimators)];
  if (nEstimators !== "auto") await growTo(booster, fits, nEstimators);

  const members = await growMembers(booster, fits, rounds!);
  const scorers = fits.map((fit, k) =>
    createGraphPredictor(data, meanOfFits(data, [fit], foldRounds[k]!)),
  );
  const leftOut = predictOwnFolds(data, fits, scorers);
  const completed = booster.completed + 1;
  booster.context.onProgress?.({ completed, total: completed });
  return {
    predictor: createGraphPredictor(data, meanOfFits(data, members, rounds!)),
    leftOut,
    ...(nEstimators === "auto" && { chosen: { rounds: rounds! } }),
    replay: async (columns) => predictOwnFolds(data, fits, scorers, columns).outputs,
  };
}

/** The models of these ascending numbers of rounds, from one fit. */
export async function fitStages(booster: Booster, counts: readonly number[]): Promise<Predictor[]> {
  const { learner, data } = booster;
  const { threshold }: BoostingOptions = learner.spec.options;
  const members = await growMembers(booster, beginFolds(booster), counts.at(-1)!);
  return counts.map((rounds) =>
    createGraphPredictor(data, meanOfFits(data, members, rounds), threshold),
  );
}

function beginFolds(booster: Booster): FoldFit[] {
  const { learner, data, context } = booster;
  const { folds }: BoostingOptions = learner.spec.options;
  return foldsAt(data, context.path, folds).map((fold, k) =>
    beginFoldFit(booster, `fold/${k}`, fold),
  );
}

/**
 * Grows the folds in step, and returns the model's rounds and then each fold's. The model's are
 * chosen on all the left-out rows. A fold that chose its own would be flattered, so it is scored
 * at the rounds that the others choose or, with times, the earlier ones.
 */
async function stopEarly(booster: Booster, fits: readonly FoldFit[]): Promise<number[]> {
  const forward = runsInTime(booster.data);
  const pilots = forward ? pilotsBefore(booster, fits[0]!) : [];
  const all = [...pilots, ...fits];
  const panels = [
    all,
    ...fits.map((_, k) => (forward ? all.slice(0, pilots.length + k) : fits.toSpliced(k, 1))),
  ];
  const { learningRate }: BoostingOptions = booster.learner.spec.options;
  const rule = createStoppingRule(booster.data.task, learningRate);
  for (;;) {
    const choices = panels.map((judges) =>
      chooseRounds(
        judges.map(({ errors }) => errors),
        rule,
      ),
    );
    const needed = Math.max(...choices.map((choice) => choice.needed));
    if (all.every(({ trees }) => trees.length >= needed))
      return choices.map(({ rounds }) => rounds);
    await growTo(booster, all, roundsPerGrid * Math.ceil(needed / roundsPerGrid));
  }
}

/** The first period has none before it, so the end of its own training rows stands in for one. */
function pilotsBefore(booster: Booster, { train }: Fold): FoldFit[] {
  const inTable = (rows: Int32Array): Int32Array => rows.map((index) => train[index]!);
  return forwardFolds(selectRows(booster.data, train), 2)
    .slice(-1)
    .map((fold) =>
      beginFoldFit(booster, "pilot", { train: inTable(fold.train), test: inTable(fold.test) }),
    );
}

/** The fits that the model is the mean of. Forward folds never learn from the latest rows. */
async function growMembers(
  booster: Booster,
  fits: readonly FoldFit[],
  rounds: number,
): Promise<readonly FoldFit[]> {
  const { learner, data } = booster;
  const { refit }: BoostingOptions = learner.spec.options;
  const everyRow = { train: activeRows(data), test: new Int32Array(0) };
  const isBag = !refit && !runsInTime(data) && fits.length > 0;
  const members = isBag ? fits : [beginFoldFit(booster, "all", everyRow)];
  await growTo(booster, members, rounds);
  return members;
}
