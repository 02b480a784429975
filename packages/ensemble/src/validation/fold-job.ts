import { type Fold, leaveOutFolds, runsInTime } from "@bagwood/bootstrap/internal";
import {
  type Dataset,
  type Inputs,
  type Learner,
  type LeftOut,
  type LeftOutFit,
  type Predictor,
  type RunContext,
  selectRows,
} from "@bagwood/core";
import { checkScorable, gather, indices, outputWidth } from "@bagwood/core/internal/data";
import { type JobTask, runJobs, type Work } from "@bagwood/core/internal/execution";
import { lastOutputs } from "@bagwood/core/internal/learners";
import { randomStream } from "@bagwood/core/internal/math";

/** Fits on a fold's training rows, and predicts the rest. No model comes back, so any can travel. */
export const foldTask: JobTask<Fold, Pick<LeftOut, "outputs" | "threshold">> = {
  name: "fold",
  async run({ learner, datasets, path, params }, checkpoint) {
    const data = datasets[0]!;
    const train = learner.prepare(selectRows(data, params.train));
    const predictor = await train(null, { path, checkpoint });
    const outputs = await lastOutputs(predictor, selectRows(data, params.test));
    return { outputs, threshold: predictor.threshold };
  },
};

/** The folds of a fit at this path. Learners that share a path are scored on the same ones. */
export function foldsAt(data: Dataset, path: string, count?: number): Fold[] {
  return leaveOutFolds(data, randomStream(`${path}/folds`), count);
}

/** Predicts each fold's rows by a fit on its training rows, one job for each. */
export async function predictFolds(
  learner: Learner,
  data: Dataset,
  context: RunContext,
  folds: readonly Fold[] = foldsAt(data, context.path),
): Promise<LeftOut> {
  checkScorable(data);
  const work = foldWork(learner, data, context, folds);
  const outputs: Float64Array[] = [];
  let threshold: number | undefined;
  for await (const result of runJobs(foldTask, work, context, context.checkpoint)) {
    outputs.push(result.outputs);
    threshold = result.threshold;
    context.onProgress?.({ completed: outputs.length, total: folds.length });
  }
  return { ...joinFolds(data, folds, outputs), threshold };
}

function foldWork(
  learner: Learner,
  data: Dataset,
  { path }: RunContext,
  folds: readonly Fold[],
): Work<Fold>[] {
  return folds.map((params, k) => ({
    learner,
    datasets: [data],
    path: `${path}/fold/${k}`,
    params,
  }));
}

/** The `replay` of {@link predictFolds}. Its jobs kept no model, so the first call fits them again. */
export function replayFolds(
  learner: Learner,
  data: Dataset,
  context: RunContext,
  folds: readonly Fold[] = foldsAt(data, context.path),
): LeftOutFit["replay"] {
  const predictors: Predictor[] = [];
  return async (columns) => {
    for (const { path, params } of foldWork(learner, data, context, folds).slice(
      predictors.length,
    )) {
      const train = learner.prepare(selectRows(data, params.train));
      predictors.push(await train(null, { path, checkpoint: context.checkpoint }));
    }
    return predictOwnFolds(data, folds, predictors, columns).outputs;
  };
}

/** Puts the outputs for each fold's `test` rows in their places in the table. */
export function joinFolds(
  data: Dataset,
  folds: readonly Pick<Fold, "test">[],
  foldOutputs: readonly Float64Array[],
): LeftOut {
  const width = outputWidth(data);
  const outputs = new Float64Array(data.rowCount * width).fill(NaN);
  for (const [k, { test }] of folds.entries()) {
    const from = foldOutputs[k]!;
    for (let i = 0; i < test.length; i++) {
      for (let j = 0; j < width; j++) outputs[test[i]! * width + j] = from[i * width + j]!;
    }
  }
  const rows = indices(data.rowCount).filter((row) => !Number.isNaN(outputs[row * width]));
  return {
    method: runsInTime(data) ? "forward" : "folds",
    rows,
    outputs,
    folds: folds.map(({ test }) => test),
  };
}

/** The left-out outputs of a bag of folds, for the table's own columns or any in their place. */
export function predictOwnFolds(
  data: Dataset,
  folds: readonly Fold[],
  predictors: readonly Predictor[],
  columns: Inputs["columns"] = data.columns,
): LeftOut {
  const outputs = folds.map(({ test }, k) =>
    predictors[k]!.outputs({
      rowCount: test.length,
      columns: columns.map((column) => gather(column, test)),
    }),
  );
  return joinFolds(data, folds, outputs);
}
