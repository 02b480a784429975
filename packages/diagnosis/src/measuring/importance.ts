import type { Fold } from "@bagwood/bootstrap/internal";
import type { Dataset, Estimate } from "@bagwood/core";
import type { Importance } from "@bagwood/ensemble";
import { foldImportances, foldsAt } from "@bagwood/ensemble/internal";
import type { DiagnosedModel } from "../facts.ts";
import { mapStep, type Step } from "../inquiry/agenda.ts";
import { ensembleOf, forestOf, measuringTrees } from "../inquiry/forest.ts";
import type { Inquiry, Scoring } from "../inquiry/inquiry.ts";
import { costOfFit } from "../inquiry/learners.ts";

/** Each feature's importance, in the features' order. `null` if too few rows were left out. */
type Rises = readonly Estimate[] | null;

/** The most important feature first. With times, each later period is scored by earlier rows. */
export function measureImportances(inquiry: Inquiry): Step<Importance[]> {
  const { data, design } = inquiry;
  const forest = forestOf(inquiry.learner, data);
  const step =
    forest && design.method === "out-of-bag"
      ? shuffleOutOfBag(inquiry, forest, data)
      : shuffleInFolds(inquiry);
  return mapStep(step, (rises) =>
    (rises ?? [])
      .map((rise, j) => ({ feature: data.features[j]!.name, ...rise }))
      .sort((a, b) => b.value - a.value),
  );
}

/** Shuffling every feature takes about twice as long again as growing the tree. */
const costPerTree = 3;

/** A tree's importances do not depend on the others, so a small forest measures them. */
export function shuffleOutOfBag(
  scoring: Scoring,
  forest: DiagnosedModel,
  data: Dataset,
): Step<Rises> {
  const nEstimators = Math.ceil(measuringTrees(scoring, forest) / 2);
  const learner = ensembleOf(forest).with({ nEstimators, importance: true });
  return {
    cost: (costPerTree * nEstimators * data.rowCount) / scoring.data.rowCount,
    fits: 1,
    run: async ({ path, checkpoint, ...run }) =>
      (await learner.fit(data, { ...run, seed: path })).permutationImportance,
  };
}

/** Folds are added until about this many rows have been shuffled. */
const rowsShuffled = 2000;

function selectFolds({ data, design, context }: Inquiry): readonly Fold[] {
  if (design.method === "forward") {
    // The latest periods say most about the future. One alone could be atypical.
    return design.folds.slice(-Math.max(2, Math.ceil(rowsShuffled / design.folds[0]!.test.length)));
  }
  const all = foldsAt(data, context.path);
  return all.slice(0, Math.ceil((all.length * rowsShuffled) / data.rowCount));
}

function shuffleInFolds(inquiry: Inquiry): Step<Rises> {
  const { data, learner } = inquiry;
  const folds = selectFolds(inquiry);
  return {
    cost: costOfFit(learner) * folds.length,
    fits: folds.length,
    run: (running) => foldImportances(learner, data, running, folds),
  };
}
