import { fromTable } from "@bagwood/core";
import { rowAt } from "@bagwood/core/internal/data";
import { friedman1 } from "@bagwood/datasets";
import { decompose } from "@bagwood/decomposition";
import { evaluate, randomForest } from "@bagwood/ensemble";
import { threads } from "@bagwood/parallel";
import { type Measures, peakMemory, readRows, type Trial, timed } from "../trial.ts";

const trial: Trial = JSON.parse(process.argv[2]!);
const { trees: nEstimators, maxFeatures, outOfBag, seed } = trial;
const forest = randomForest({ nEstimators, maxFeatures, outOfBag });
const [train, test] = [readRows(trial.folder, "train"), readRows(trial.folder, "test")];

async function fitAndPredict(): Promise<Measures> {
  // The time includes building the dataset, starting the workers and ranking the columns.
  const [model, fit] = await timed(() => {
    const executor = trial.threads > 1 ? threads({ count: trial.threads }) : undefined;
    return forest.fit(fromTable(train, { target: "y" }), { seed, executor });
  });
  const memory = peakMemory();
  const { error } = evaluate(model, test);
  const [, batch] = await timed(() => model.predict(test));

  const inputs = fromTable(test, { target: "y" });
  const rows = Array.from({ length: trial.singleRows }, (_, row) => [rowAt(inputs, row)]);
  const [, seconds] = await timed(() => rows.map((row) => model.predict(row)));
  return { fit, memory, error, batch, ...(rows.length > 0 && { oneRow: seconds / rows.length }) };
}

/** The same fits and predictions as mlxtend makes, on fresh rows in place of its resamples. */
async function decomposeForest(): Promise<Measures> {
  const sizes = {
    trainSize: train.rowCount,
    testSize: test.rowCount,
    replicates: trial.replicates,
  };
  const [{ error }, fit] = await timed(() => decompose(forest, friedman1(), { ...sizes, seed }));
  return { fit, error: error.value };
}

console.log(JSON.stringify(await (trial.replicates > 0 ? decomposeForest() : fitAndPredict())));
