import { forwardFolds, runsInTime } from "@bagwood/bootstrap/internal";
import type { Dataset, Label, Learner, LearnerSpec, Members, RunOptions } from "@bagwood/core";
import { repeatRows } from "@bagwood/core/internal/data";
import { beginFit, createModel } from "@bagwood/core/internal/learners";
import { checkValue, rule } from "@bagwood/core/internal/options";
import { checkMagnitude } from "@bagwood/core/internal/scores";
import { profileOf } from "../../analysis/drift/profile.ts";
import { foldImportances } from "../../analysis/importance/fold-importance.ts";
import { applyPriors } from "../../model/combine.ts";
import type { EnsembleModel, LoadedModel, OutOfBag } from "../../model/ensemble-model.ts";
import { listTrees } from "../../model/graph.ts";
import { findPredictorRoot } from "../../model/graph-predictor.ts";
import { fitUserTable } from "../../validation/fit-user-table.ts";
import { baggedFit } from "./bagged-fit.ts";
import { checkAgainstTarget, type EnsembleOptions } from "./ensemble-options.ts";
import {
  combinationFor,
  ensemblePredictor,
  type Grown,
  growEnsemble,
  type Plan,
} from "./grow-ensemble.ts";
import { isTree, memberFactory } from "./member.ts";
import { type ScoredFit, scoreEnsemble } from "./score-ensemble.ts";
import { checksumData, membersToKeep, otherMembers } from "./start-from.ts";
import { voter } from "./voter.ts";

/** Options of an ensemble's `fit`. */
export interface EnsembleFitOptions extends RunOptions {
  /**
   * A smaller model from the same data and options, whose members and seed are kept. The result
   * has the same bits as a fit of all the members at once.
   */
  readonly startFrom?: LoadedModel;
}

/**
 * What `bagging`, `randomForest` and `extraTrees` return.
 *
 * @typeParam Scored - The `outOfBag` option, which decides whether the model's may be `null`.
 */
export interface EnsembleLearner<Scored extends boolean = true> extends Learner {
  with(options: { readonly outOfBag: false }): EnsembleLearner<false>;
  with(options: object): EnsembleLearner<Scored>;
  fit<Row, Y extends Label>(
    data: Dataset<Row, Y>,
    options?: EnsembleFitOptions,
  ): Promise<EnsembleModel<Row, Y, Scored extends true ? OutOfBag<Y> : null>>;
  members: NonNullable<Learner["members"]>;
}

/** What tells one kind of ensemble from another. */
export interface Recipe
  extends Pick<Learner, "name" | "spec" | "optionNames" | "takesAnyOption" | "with" | "fitsAs"> {
  readonly options: EnsembleOptions;
  /** The members' learner, whose defaults may depend on the data. */
  base(data: Dataset): Learner;
}

export function ensembleLearner<Scored extends boolean>(recipe: Recipe): EnsembleLearner<Scored> {
  const { options, base, ...identity } = recipe;
  const plan = (data: Dataset, path: string): Plan => {
    checkAgainstTarget(options, data);
    return { base: base(data), data, options, path };
  };
  const learner: Learner = {
    ...identity,
    async fit<Row, Y extends Label>(data: Dataset<Row, Y>, fitOptions: EnsembleFitOptions = {}) {
      checkValue("fit", "options", fitOptions, rule.object);
      const { startFrom, ...given } = fitOptions;
      if (startFrom !== undefined) checkValue("fit", "startFrom", startFrom, ensembleRule);
      const runOptions = { ...given, seed: given.seed ?? startFrom?.seed ?? 0 };
      const context = beginFit(data, runOptions);
      if (options.outOfBag !== false) checkMagnitude(data, 2);
      return fitUserTable(data, async (grouped) => {
        const score = (grown: Grown) => scoreEnsemble(learner, grouped, options, grown, context);
        const fitPlan = plan(grouped, context.path);
        if (!options.importance || !runsInTime(grouped)) {
          return fitModel<Row, Y>(fitPlan, recipe.spec, runOptions, score, startFrom);
        }
        // Out-of-bag importance would credit a feature for interpolating between timestamps.
        const timePlan = { ...fitPlan, options: { ...options, importance: false } };
        const model = await fitModel<Row, Y>(timePlan, recipe.spec, runOptions, score, startFrom);
        const folds = forwardFolds(grouped);
        const permutationImportance = await foldImportances(learner, grouped, context, folds);
        return Object.assign(model, { permutationImportance });
      });
    },
    prepare:
      (data) =>
      async (counts, { path, checkpoint }) => {
        const sample = counts ? repeatRows(data, counts) : data;
        const unscored = { ...options, outOfBag: false, importance: false };
        const grown = await growEnsemble(
          { ...plan(sample, path), options: unscored },
          {},
          checkpoint,
        );
        return ensemblePredictor(data, grown);
      },
    leaveOut: async (data, context) => baggedFit(plan(data, context.path), context),
    members(data, context): Members {
      const factory = memberFactory(plan(data, context.path).base, data, options, context);
      const { priors, threshold } = combinationFor(data, options);
      return {
        member: async (index) => voter(await factory.fit(index, factory.bag(index)), data, options),
        combine: (mean) => (priors ? applyPriors(mean.slice(), priors) : mean),
        threshold,
      };
    },
  };
  return learner as EnsembleLearner<Scored>;
}

const ensembleRule = rule.matching("a fitted ensemble", (value) => Object(value).nEstimators > 0);

async function fitModel<Row, Y extends Label>(
  plan: Plan,
  spec: LearnerSpec,
  runOptions: RunOptions & Required<Pick<RunOptions, "seed">>,
  score: (grown: Grown) => Promise<ScoredFit<Y>>,
  startFrom?: LoadedModel,
): Promise<LoadedModel<Row, Y>> {
  const data = plan.data as Dataset<Row, Y>;
  const identify = () => ({ spec, seed: runOptions.seed, dataChecksum: checksumData(data) });
  const continuation = startFrom && identify();
  const fitted = continuation && membersToKeep(startFrom, data, continuation);
  // Unless it was needed above, the checksum is computed while the workers start, as the profile is.
  const [grown, identity, profile] = await Promise.all([
    growEnsemble({ ...plan, fitted, comparesPairs: true }, runOptions),
    continuation ?? identify(),
    profileOf(data),
  ]);
  const { members, combination, permutations } = grown;
  const predictor = ensemblePredictor(data, grown);
  const root = findPredictorRoot(predictor);
  const isForest = members.every(isTree);
  const model = {
    ...createModel<Row, Y>(data, predictor),
    ...identity,
    ...combination,
    nEstimators: members.length,
    trees: root ? listTrees(root) : [],
    ...(root && { root }),
    ...(plan.options.outOfBag === false ? { outOfBag: null } : await score(grown)),
    profile,
    permutationImportance: permutations?.estimates() ?? null,
  };
  if (!isForest) otherMembers.set(model, members);
  return model;
}
