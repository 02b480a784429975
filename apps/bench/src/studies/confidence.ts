import { parseArgs } from "node:util";
import { type Dataset, selectRows, type Task } from "@bagwood/core";
import { indices } from "@bagwood/core/internal/data";
import { mean, randomOrder, randomStream } from "@bagwood/core/internal/math";
import {
  blend,
  boosting,
  checkDrift,
  type LoadedModel,
  linear,
  type PredictionInterval,
  predictionIntervals,
  predictionSets,
  randomForest,
  save,
} from "@bagwood/ensemble";
import { tablesFlag, tablesIn } from "../public-tables.ts";

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    splits: { type: "string" },
    learner: { type: "string", default: "forest" },
    tables: tablesFlag,
  },
});
const learners = { forest: randomForest, boosting, linear, blend };
const learner = learners[flags.learner as keyof typeof learners]();
const level = 0.9;

type Figures = Record<string, number>;

/** The width, plus 2/α times any miss: the least on average for the true quantiles. */
function intervalScore(intervals: readonly PredictionInterval[], targets: Float64Array): number {
  return mean(
    intervals.map(({ low, high }, row) => {
      const miss = Math.max(0, low - targets[row]!, targets[row]! - high);
      return high - low + (2 / (1 - level)) * miss;
    }),
  );
}

function measureIntervals(model: LoadedModel, test: Dataset): Figures {
  const { targets, rowCount } = test;
  const intervals = predictionIntervals(model, test, { level });
  const constant = predictionIntervals({ ...model, spread: undefined }, test, { level });
  const held = intervals.map(({ low, high }, row) =>
    Number(low <= targets[row]! && targets[row]! <= high),
  );
  const order = indices(rowCount).sort((a, b) => intervals[a]!.value - intervals[b]!.value);
  const fifths = [0, 1, 2, 3, 4].map((k) => {
    const rows = order.subarray((k * rowCount) / 5, ((k + 1) * rowCount) / 5);
    return [`fifth ${k + 1}`, mean(Array.from(rows, (row) => held[row]!))];
  });
  return {
    coverage: mean(held),
    ...Object.fromEntries(fifths),
    "score / constant's": intervalScore(intervals, targets) / intervalScore(constant, targets),
  };
}

function measureSets(model: LoadedModel, test: Dataset): Figures {
  const sets = predictionSets(model, test, { level });
  const held = sets.map((set, row) => Number(set.includes(test.classes[test.targets[row]!]!)));
  const classCoverages = test.classes
    .map((_, code) => held.filter((_, row) => test.targets[row] === code))
    .filter(({ length }) => length > 0)
    .map((covered) => mean(covered));
  return {
    coverage: mean(held),
    "mean over classes": mean(classCoverages),
    "classes a set": mean(sets.map(({ length }) => length)),
  };
}

/** Holds out a random quarter. */
async function measureSplit(data: Dataset, seed: number): Promise<Figures> {
  const order = randomOrder(randomStream(`split/${seed}`), data.rowCount);
  const cut = Math.round(data.rowCount / 4);
  const test = selectRows(data, order.subarray(0, cut));
  const model = await learner.fit(selectRows(data, order.subarray(cut)), { seed });
  const bare = {
    ...model,
    spread: undefined,
    setCutoffs: undefined,
    classCutoffs: undefined,
    profile: undefined,
  };
  const batches = [1, 5, 20, cut].map((size) => selectRows(test, indices(Math.min(size, cut))));
  return {
    ...(data.task === "regression" ? measureIntervals : measureSets)(model, test),
    "drift warnings": batches.flatMap((batch) => checkDrift(model, batch)).length,
    "added to file": save(model).length / save(bare).length - 1,
  };
}

const results: Record<Task, Record<string, Figures>> = { regression: {}, classification: {} };
for await (const { table: name, dataset } of tablesIn(flags.tables, positionals)) {
  const splits: Figures[] = [];
  // A small table needs more splits, and can afford them.
  const count = Number(flags.splits ?? Math.min(30, Math.max(5, 40_000 / dataset.rowCount)));
  for (let seed = 0; seed < count; seed++) {
    splits.push(await measureSplit(dataset, seed));
  }
  const meanOf = (figure: string): number => +mean(splits.map((one) => one[figure]!)).toFixed(3);
  results[dataset.task][name] = Object.fromEntries(
    Object.keys(splits[0]!).map((figure) => [figure, meanOf(figure)]),
  );
}
console.table(results.regression);
console.table(results.classification);
