import { fromTable } from "@bagwood/core";
import { rowAt } from "@bagwood/core/internal/data";
import { mean } from "@bagwood/core/internal/math";
import { RandomForestRegression } from "ml-random-forest";
import { peakMemory, readRows, type Trial, timed } from "../trial.ts";

const { folder, trees, maxFeatures, seed }: Trial = JSON.parse(process.argv[2]!);

function matrix(part: "train" | "test"): { x: number[][]; y: number[] } {
  const data = fromTable(readRows(folder, part), { target: "y" });
  return { x: Array.from(data.targets, (_, row) => rowAt(data, row)), y: [...data.targets] };
}

const [train, test] = [matrix("train"), matrix("test")];
const forest = new RandomForestRegression({
  nEstimators: trees,
  maxFeatures,
  // This is about drawing features. Rows are always drawn with replacement.
  replacement: false,
  useSampleBagging: true,
  noOOB: true,
  seed: seed + 1,
  treeOptions: { minNumSamples: 1 },
});
const [, fit] = await timed(() => forest.train(train.x, train.y));
const memory = peakMemory();
const [predicted, batch] = await timed(() => forest.predict(test.x));
const error = mean(predicted.map((value, row) => (value - test.y[row]!) ** 2));
console.log(JSON.stringify({ fit, memory, batch, error }));
