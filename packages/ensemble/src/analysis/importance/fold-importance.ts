import type { Fold } from "@bagwood/bootstrap/internal";
import {
  type Dataset,
  type Estimate,
  type Learner,
  type RunContext,
  selectRows,
} from "@bagwood/core";
import { type JobTask, runJobs } from "@bagwood/core/internal/execution";
import { randomStream } from "@bagwood/core/internal/math";
import { voter } from "../../learners/bagging/voter.ts";
import { type PermutationSums, PermutationTally, permutationSums } from "./permutation.ts";

/** Fits on a fold's training rows, and shuffles each feature among the rest. */
export const foldImportanceTask: JobTask<Fold, PermutationSums> = {
  name: "fold-importance",
  async run({ learner, datasets, path, params: { train, test: rows } }, checkpoint) {
    const data = datasets[0]!;
    const predictor = await learner.prepare(selectRows(data, train))(null, { path, checkpoint });
    try {
      const model = voter(predictor, data, {});
      const outputs = await model.outputsAt(data, { rows });
      const shuffling = {
        features: [...data.features.keys()],
        random: randomStream(`${path}/permutation`),
      };
      return await permutationSums(model, data, { rows, outputs }, shuffling);
    } finally {
      await predictor.dispose?.();
    }
  },
};

/** The permutation importance of each feature to any learner, with one fit for each fold. */
export async function foldImportances(
  learner: Learner,
  data: Dataset,
  context: RunContext,
  folds: readonly Fold[],
): Promise<Estimate[] | null> {
  const path = (k: number): string => `${context.path}/fold/${k}`;
  const work = folds.map((params, k) => ({ learner, datasets: [data], path: path(k), params }));
  const tally = new PermutationTally(data.features.length);
  for await (const sums of runJobs(foldImportanceTask, work, context, context.checkpoint)) {
    tally.add(sums);
  }
  return tally.estimates();
}
