import {
  type Dataset,
  type FitContext,
  InputError,
  type Inputs,
  type Learner,
  selectRows,
} from "@bagwood/core";
import { outputWidth, repeatRows } from "@bagwood/core/internal/data";
import type { JobTask, Registry } from "@bagwood/core/internal/execution";
import { disposeAll, lastOutputs, outputsOf } from "@bagwood/core/internal/learners";
import { en, isInputError, ja, messageOf, show, wordingOf } from "@bagwood/core/internal/messages";
import type { DatasetSubset } from "../experiments/experiment.ts";

/** A serializable subset: `dataset` is an index into the job's datasets. */
export interface SubsetReference extends Omit<DatasetSubset, "data"> {
  readonly dataset: number;
}

/** Fits that share their test points. Each has its own seed path, so batching changes no result. */
export interface Batch<Settings> {
  readonly test: SubsetReference;
  readonly sets: readonly SubsetReference[];
  /** The zero-based index of `sets[0]` among all of the experiment's training sets. */
  readonly firstIndex: number;
  readonly settings: Settings;
}

/** Fits to each training set of a batch, and returns each fit's result on the test points. */
export type FitTask<Settings, Result> = JobTask<Batch<Settings>, Result[]>;

/** One model's outputs on the test points. */
export interface Fit {
  readonly outputs: Float64Array;
  readonly threshold?: number | undefined;
}

/** One ensemble's predictions at increasing member counts. */
export interface EnsembleCurve {
  /** One for each of the requested `sizes`. */
  readonly fits: readonly Fit[];
  /** At each point, the sample variance of all the members, summed over classes. */
  readonly within: Float64Array;
}

export interface EnsembleCurveSettings {
  /** Ascending. */
  readonly sizes: readonly number[];
  /** Whether to apply the ensemble's aggregation rule. If false, the members are averaged. */
  readonly combine: boolean;
}

interface FitInputs<Settings> {
  readonly learner: Learner;
  readonly train: Dataset;
  readonly test: Inputs;
  readonly context: FitContext;
  readonly settings: Settings;
}

function defineFitTask<Settings, Result>(
  name: string,
  fit: (fitInputs: FitInputs<Settings>) => Promise<Result>,
): FitTask<Settings, Result> {
  return {
    name,
    async run({ learner, datasets, path, params }, checkpoint) {
      const { sets, firstIndex, settings } = params;
      const test = resolveSubset(datasets, params.test, learner);
      const results: Result[] = [];
      for (const [i, set] of sets.entries()) {
        await checkpoint();
        const context = { path: `${path}/${firstIndex + i}`, checkpoint };
        const train = resolveSubset(datasets, set, learner);
        try {
          results.push(await fit({ learner, train, test, context, settings }));
        } catch (cause) {
          throw createFitError(learner, firstIndex + i, cause);
        }
      }
      return results;
    },
  };
}

function resolveSubset(
  datasets: readonly Dataset[],
  subset: SubsetReference,
  learner: Learner,
): Dataset {
  const dataset = datasets[subset.dataset]!;
  const data = subset.rows ? selectRows(dataset, subset.rows) : dataset;
  if (!subset.counts) return data;
  // With internal cross-validation, copies of a row would leak across folds, so use weights.
  const hasInternalValidation = learner.leaveOut && !learner.members;
  return hasInternalValidation
    ? { ...data, weights: Float64Array.from(subset.counts) }
    : repeatRows(data, subset.counts);
}

function createFitError(learner: Learner, replicate: number, cause: unknown): InputError {
  // An option that is invalid for the data fails in every replicate, so none is named.
  if (isInputError(cause) && cause.code !== "learner-failed") return cause;
  const detail = isInputError(cause)
    ? wordingOf(cause)
    : {
        en: en`Learner ${show(learner.name)} failed: ${messageOf(cause)}`,
        ja: ja`学習器 ${show(learner.name)} が失敗しました: ${messageOf(cause)}`,
      };
  const wording = {
    en: en`In replicate ${replicate + 1}: ${detail}`,
    ja: ja`${replicate + 1} 個目の訓練データで、${detail}`,
  };
  return new InputError("learner-failed", wording, { cause });
}

function checkOutputs(outputs: Float64Array, { train, test }: FitInputs<unknown>): Float64Array {
  const length = test.rowCount * outputWidth(train);
  let finiteCount = 0;
  while (finiteCount < outputs.length && Number.isFinite(outputs[finiteCount])) finiteCount++;
  if (outputs.length === length && finiteCount === length) return outputs;
  throw new Error(`its outputs must be ${length} finite numbers.`);
}

export const predictTask: FitTask<null, Fit> = defineFitTask(
  "decomposition/predict",
  async (fitInputs) => {
    const { learner, train, test, context } = fitInputs;
    const predictor = await learner.prepare(train)(null, context);
    const outputs = checkOutputs(await lastOutputs(predictor, test), fitInputs);
    return { outputs, threshold: predictor.threshold };
  },
);

/** Fits a staged learner once, and predicts after each of the stage counts in `settings`. */
export const stagesTask: FitTask<readonly number[], Fit[]> = defineFitTask(
  "decomposition/stages",
  async (fitInputs) => {
    const { learner, train, test, context, settings } = fitInputs;
    const stages = await learner.stages!.fit(train, settings, context);
    try {
      const fits: Fit[] = [];
      for (const stage of stages) {
        const outputs = checkOutputs(await outputsOf(stage, test), fitInputs);
        fits.push({ outputs, threshold: stage.threshold });
      }
      return fits;
    } finally {
      await disposeAll(stages);
    }
  },
);

export const ensembleCurveTask: FitTask<EnsembleCurveSettings, EnsembleCurve> = defineFitTask(
  "decomposition/grow",
  async (fitInputs) => {
    const { learner, train, test, context, settings } = fitInputs;
    const members = learner.members!(train, context);
    const outputCount = outputWidth(train);
    const total = new Float64Array(test.rowCount * outputCount);
    const squaredDeviations = new Float64Array(test.rowCount);
    const fits: Fit[] = [];
    let count = 0;
    for (const size of settings.sizes) {
      for (; count < size; count++) {
        await context.checkpoint();
        const outputs = checkOutputs(
          await lastOutputs(await members.member(count), test),
          fitInputs,
        );
        addMember(outputs, count, total, squaredDeviations);
      }
      const mean = total.map((value) => value / size);
      const outputs = settings.combine ? members.combine(mean) : mean;
      fits.push({ outputs, threshold: members.threshold });
    }
    return { fits, within: squaredDeviations.map((value) => value / Math.max(1, count - 1)) };
  },
);

/** Welford's update of the sum of squared deviations, which avoids catastrophic cancellation. */
function addMember(
  outputs: Float64Array,
  previousCount: number,
  total: Float64Array,
  squaredDeviations: Float64Array,
): void {
  const outputCount = total.length / squaredDeviations.length;
  const updateWeight = previousCount / (previousCount + 1);
  for (let point = 0, i = 0; point < squaredDeviations.length; point++) {
    for (let k = 0; k < outputCount; k++, i++) {
      if (previousCount > 0)
        squaredDeviations[point]! += updateWeight * (outputs[i]! - total[i]! / previousCount) ** 2;
      total[i]! += outputs[i]!;
    }
  }
}

export const registry: Registry = {
  tasks: [predictTask, ensembleCurveTask, stagesTask],
  kinds: new Map(),
};
