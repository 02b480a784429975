import { fromTable } from "@bagwood/core";
import { beginFit, createModel } from "@bagwood/core/internal/learners";
import { boosting, evaluate } from "@bagwood/ensemble";
import { squaredError } from "../public-tables.ts";
import { readRows } from "../trial.ts";

/** One boosted fit, in a process of its own. */
export interface BoostingTrial {
  readonly folder: string;
  readonly trees: number;
  readonly depth: number;
  readonly leafSize: number;
  readonly learningRate: number;
  /** The share of the rows, and of the features, that choose the splits. */
  readonly share: number;
  readonly seed: number;
}

export interface BoostingMeasures {
  readonly cpuSeconds: number;
  /** Mean squared error, or the Brier score summed over classes, on the held-out rows. */
  readonly error: number;
}

const trial: BoostingTrial = JSON.parse(process.argv[2]!);
const [train, test] = [readRows(trial.folder, "train"), readRows(trial.folder, "test")];
const learner = boosting({
  growth: "greedy",
  refit: true,
  leafPenalty: 1,
  maxDepth: trial.depth,
  minSamplesLeaf: trial.leafSize,
  learningRate: trial.learningRate,
  sampleSize: { fraction: trial.share },
  maxFeatures: { fraction: trial.share },
});

const start = process.cpuUsage();
const data = fromTable(train, { target: "y" });
// `fit` would also boost five folds, to score the model. A stage is the one model alone.
const [predictor] = await learner.stages!.fit(
  data,
  [trial.trees],
  beginFit(data, { seed: trial.seed }),
);
const { user, system } = process.cpuUsage(start);

const error = squaredError(evaluate(createModel(data, predictor!), test));
console.log(
  JSON.stringify({ cpuSeconds: (user + system) / 1e6, error } satisfies BoostingMeasures),
);
