import type { Learner, RunOptions } from "@bagwood/core";
import { runJobs, type Work } from "@bagwood/core/internal/execution";
import { sum } from "@bagwood/core/internal/math";
import type { DatasetSubset, Experiment } from "../experiments/experiment.ts";
import type { Batch, FitTask, SubsetReference } from "./fit-tasks.ts";

/** One learner paired with one experiment. */
export interface Trial {
  readonly learner: Learner;
  readonly experiment: Experiment;
}

/**
 * Yields each trial's results, indexed by replicate group and then by training set. All trials
 * share one job stream, so that workers are not idle between trials.
 */
export async function* runTrials<Settings, Result>(
  task: FitTask<Settings, Result>,
  settings: Settings,
  trials: readonly Trial[],
  options: RunOptions,
): AsyncGenerator<Result[][]> {
  const setCounts = trials.map(({ experiment }) =>
    experiment.replicateGroups.map((r) => r.setCount),
  );
  const total = sum(setCounts.flat());
  let completed = 0;
  let trial = 0;
  let results: Result[] = [];
  for await (const batch of runJobs(
    task,
    createBatches(trials, total, settings, options),
    options,
  )) {
    results.push(...batch);
    completed += batch.length;
    options.onProgress?.({ completed, total });
    if (results.length < sum(setCounts[trial]!)) continue;
    yield setCounts[trial++]!.map((count) => results.splice(0, count));
    results = [];
  }
}

function* createBatches<Settings>(
  trials: readonly Trial[],
  total: number,
  settings: Settings,
  { seed = 0 }: RunOptions,
): Generator<Work<Batch<Settings>>> {
  let remainingCount = total;
  for (const trial of trials) {
    const size = chooseBatchSize(trial);
    let firstIndex = 0;
    for (const replicateGroup of trial.experiment.replicateGroups) {
      for (let start = 0; start < replicateGroup.setCount; ) {
        // The last batches shrink to single fits, so that the workers finish together.
        const length = Math.min(
          size,
          replicateGroup.setCount - start,
          Math.ceil(remainingCount / minBatchCount),
        );
        const subsets = Array.from({ length }, (_, i) => replicateGroup.getTrainingSet(start + i));
        const datasets = [...new Set([replicateGroup.test, ...subsets].map(({ data }) => data))];
        const toReference = ({ data, ...rest }: DatasetSubset): SubsetReference => ({
          ...rest,
          dataset: datasets.indexOf(data),
        });
        const params = {
          test: toReference(replicateGroup.test),
          sets: subsets.map(toReference),
          firstIndex,
          settings,
        };
        yield { learner: trial.learner, datasets, path: `${seed}/fit`, params };
        start += length;
        firstIndex += length;
        remainingCount -= length;
      }
    }
  }
}

/** Fitting a tree to this many cells takes some milliseconds, far more than a job's overhead. */
const cellsPerBatch = 200_000;
/** Balances the load, and keeps progress frequent, when a fit costs more than estimated. */
const minBatchCount = 16;
const typicalMemberCount = 50;

function chooseBatchSize({ learner, experiment }: Trial): number {
  const { trainSize, schema, replicates } = experiment;
  const isEnsemble = learner.members ?? learner.leaveOut;
  const cells = trainSize * schema.features.length * (isEnsemble ? typicalMemberCount : 1);
  return Math.ceil(Math.min(cellsPerBatch / cells, replicates / minBatchCount));
}

/** Runs a single trial, and returns its results. */
export async function runTrial<Settings, Result>(
  task: FitTask<Settings, Result>,
  settings: Settings,
  trial: Trial,
  options: RunOptions,
): Promise<Result[][]> {
  let results: Result[][] = [];
  for await (const trialResults of runTrials(task, settings, [trial], options)) {
    results = trialResults;
  }
  return results;
}
