import type {
  Dataset,
  Label,
  Learner,
  LeftOutFit,
  Predictor,
  RunContext,
  RunOptions,
} from "@bagwood/core";
import { checkScorable } from "@bagwood/core/internal/data";
import { beginFit, createModel } from "@bagwood/core/internal/learners";
import type { Rules } from "@bagwood/core/internal/options";
import { checkMagnitude } from "@bagwood/core/internal/scores";
import { calibrate } from "../analysis/conformal/calibrate.ts";
import { profileOf } from "../analysis/drift/profile.ts";
import { replayedImportance } from "../analysis/importance/replayed-importance.ts";
import {
  checkAgainstTarget,
  type EnsembleOptions,
  ensembleRules,
} from "../learners/bagging/ensemble-options.ts";
import type { EnsembleModel } from "../model/ensemble-model.ts";
import { listTrees } from "../model/graph.ts";
import { findPredictorRoot } from "../model/graph-predictor.ts";
import { fitUserTable } from "./fit-user-table.ts";
import { leftOutFit } from "./left-out.ts";
import { summariseLeftOut } from "./out-of-bag/out-of-bag.ts";

/** Options of every learner that scores itself on rows that it leaves out. */
export type ScoringOptions = Pick<EnsembleOptions, "threshold" | "importance">;

export const scoringRules: Rules<ScoringOptions> = {
  threshold: ensembleRules.threshold,
  importance: ensembleRules.importance,
};

/** What `linear`, `boosting`, `iteratedBagging` and `blend` return. */
export interface SelfScoringLearner extends Learner {
  with(options: object): SelfScoringLearner;
  /** The model's `outOfBag` scores the training rows, each by fits that left it out. */
  fit<Row, Y extends Label>(
    data: Dataset<Row, Y>,
    options?: RunOptions,
  ): Promise<EnsembleModel<Row, Y>>;
  leaveOut: NonNullable<Learner["leaveOut"]>;
}

/** What tells one such learner from another. Its `leaveOut` may ignore the {@link ScoringOptions}. */
type Recipe = Omit<SelfScoringLearner, "fit" | "prepare">;

/** Makes a whole learner from a fit that leaves rows out. */
export function selfScoring(recipe: Recipe): SelfScoringLearner {
  const { spec } = recipe;
  const { threshold, importance }: ScoringOptions = spec.options;
  const leaveOut = async (data: Dataset, context: RunContext): Promise<LeftOutFit> => {
    checkScorable(data);
    checkAgainstTarget({ threshold }, data);
    const fit = await recipe.leaveOut(data, context);
    const predictor: Predictor = { ...fit.predictor, threshold };
    return { ...fit, predictor, leftOut: { ...fit.leftOut, threshold } };
  };
  const learner: SelfScoringLearner = {
    ...recipe,
    leaveOut,
    prepare: (data) => async (counts, context) => {
      // As weights, the copies of a row cannot land on both sides of a fold.
      const sample = counts ? { ...data, weights: Float64Array.from(counts) } : data;
      return (await leaveOut(sample, context)).predictor;
    },
    async fit<Row, Y extends Label>(table: Dataset<Row, Y>, options: RunOptions = {}) {
      const context = beginFit(table, options);
      checkMagnitude(table, 2);
      return fitUserTable(table, async (data) => {
        const fit = await leftOutFit(learner, data, context);
        const { predictor, leftOut, chosen } = fit;
        const facts = {
          spec,
          seed: options.seed ?? 0,
          outOfBag: summariseLeftOut(data, leftOut),
          ...(await calibrate(data, leftOut, context)),
          profile: profileOf(data),
          permutationImportance: importance ? await replayedImportance(data, fit, context) : null,
          ...(threshold !== undefined && { threshold }),
          ...(chosen && { chosen }),
        };
        const root = findPredictorRoot(predictor);
        const trees = root ? listTrees(root) : [];
        return {
          ...createModel<Row, Y>(data, predictor),
          voting: "average",
          priors: null,
          dataChecksum: null,
          ...facts,
          ...(root && { root }),
          trees,
          nEstimators: trees.length,
        };
      });
    },
  };
  return learner;
}
