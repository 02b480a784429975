import {
  forwardFolds,
  groupDuplicates,
  runsInTime,
  splitFolds,
  unitsOf,
} from "@bagwood/bootstrap/internal";
import {
  type ClassificationScores,
  type Dataset,
  type Estimate,
  InputError,
  type Label,
  type Random,
  selectRows,
} from "@bagwood/core";
import { checkDataset, indices } from "@bagwood/core/internal/data";
import { estimate, mean, randomStream, sum } from "@bagwood/core/internal/math";
import { column, en, ja, option, show, suggestion } from "@bagwood/core/internal/messages";
import { checkValue, rule } from "@bagwood/core/internal/options";
import type { EnsembleModel, LoadedModel, OutOfBag } from "../../model/ensemble-model.ts";
import { summariseLeftOut } from "../../validation/out-of-bag/out-of-bag.ts";
import { hasOtherRowOrder } from "../../validation/row-order.ts";
import { type CostInputs, computeRowCost, findMinCostThreshold } from "./min-cost-threshold.ts";
import { checkTwoClasses, withThreshold } from "./with-threshold.ts";

/** By class, what it costs to call a row of that class the other. A class not named costs 1. */
export type Costs = Readonly<Record<string, number>>;

/** A threshold, and what deciding by it costs for each row. */
export interface Decision {
  /** The second class is predicted when its probability is above this: always at 0, never at 1. */
  readonly threshold: number;
  /** Of a mistake on a row of each class, in the order of `classes`. */
  readonly costs: readonly number[];
  /** Each row is decided by a threshold that was chosen without it. */
  readonly cost: Estimate;
  /** The cost of deciding at a probability of one half. */
  readonly costAtHalf: Estimate;
  /** `costAtHalf − cost`, row by row. */
  readonly saving: Estimate;
}

/**
 * Chooses the threshold at which a model's left-out predictions cost least, and returns it with a
 * copy of the model that decides by it. Nothing is trained again. Unless the model is measurably
 * cheaper than always predicting one class, the threshold is 0 or 1, which does that.
 *
 * @param model - Fresh from `fit`: a file keeps no row's left-out prediction.
 * @param table - The rows that it was fitted to, in the same order.
 * @throws {@link InputError} unless the model has two classes, and left some of these rows out.
 * @example
 * ```ts
 * import { breastCancer } from "@bagwood/datasets";
 * import { chooseThreshold, randomForest } from "@bagwood/ensemble";
 *
 * const data = breastCancer();
 * const decision = chooseThreshold(await randomForest().fit(data), data, { malignant: 10 });
 * console.log(decision.threshold, decision.cost.value, decision.costAtHalf.value);
 * ```
 */
export function chooseThreshold<Row, Y extends Label>(
  model: LoadedModel<Row, Y>,
  table: Dataset<Row, Y>,
  costs: Costs,
): Decision & { readonly model: EnsembleModel<Row, Y> } {
  checkDataset("chooseThreshold", table);
  const { data } = groupDuplicates(table);
  const byClass = readCosts(data, costs);
  const { outOfBag } = model;
  const all = outOfBag?.probabilities ?? [];
  const rows = indices(all.length).filter((row) => all[row] !== null);
  if (!outOfBag || all.length !== data.rowCount || rows.length < 2) {
    throw new InputError("undefined-result", {
      en: en`A threshold is chosen on a model's left-out predictions of its training rows, and this
        model has none for these rows. Train a model that scores itself, such as a forest.`,
      ja: ja`しきい値は学習時に取り分けた行の予測で選びますが、このモデルにはその予測がありません。
        フォレストなど、自分を評価するモデルを学習してください。`,
    });
  }
  if (hasOtherRowOrder(outOfBag, data)) {
    throw new InputError("invalid-value", {
      en: en`These rows differ from the model's training rows in their order or values,
        so they do not match its validation predictions. Pass the dataset given to fit.`,
      ja: ja`これらの行は、順序または値が学習時の行と異なり、検証時の予測と対応しません。
        fit に渡したデータセットを渡してください。`,
    });
  }

  const scored = selectRows(data, rows);
  const probabilities = Float64Array.from(rows, (row) => all[row]!);
  const inputs: CostInputs = { ...scored, probabilities, classCosts: byClass };
  const threshold = findMinCostThreshold(inputs, indices(rows.length));
  const thresholds = crossFitThresholds(scored, inputs, randomStream(`${model.seed}/threshold`));
  const rowCosts = thresholds.map((rowThreshold, row) => computeRowCost(inputs, row, rowThreshold));
  const rowCostsAtHalf = thresholds.map((_, row) => computeRowCost(inputs, row, 0.5));
  return {
    threshold,
    costs: byClass,
    cost: meanOfRows(scored, rowCosts),
    costAtHalf: meanOfRows(scored, rowCostsAtHalf),
    saving: meanOfRows(
      scored,
      rowCostsAtHalf.map((cost, row) => cost - rowCosts[row]!),
    ),
    model: {
      ...withThreshold(model, threshold),
      outOfBag: rescore(outOfBag, data, rows, threshold),
    },
  };
}

/** For each row, a threshold that was selected on other rows. */
function crossFitThresholds(data: Dataset, inputs: CostInputs, random: Random): Float64Array {
  // Stratified folds would share the sampling error of the class frequencies with the test rows.
  const folds = runsInTime(data) ? forwardFolds(data) : splitFolds(data, 5, random);
  const thresholds = new Float64Array(data.rowCount).fill(NaN);
  for (const { train, test } of folds) {
    const threshold = findMinCostThreshold(inputs, train);
    for (const row of test) thresholds[row] = threshold;
  }
  if (!thresholds.includes(NaN)) return thresholds;
  // The earliest rows of a time series are in no test fold, so the later rows select for them.
  const testRows = indices(data.rowCount).filter((row) => !Number.isNaN(thresholds[row]));
  const earlyThreshold = findMinCostThreshold(inputs, testRows);
  return thresholds.map((threshold) => (Number.isNaN(threshold) ? earlyThreshold : threshold));
}

const costRule = rule.matching(
  { en: "a number above 0", ja: "0 より大きい数値" },
  (cost) => typeof cost === "number" && cost > 1e-100 && cost < 1e100,
);

/** Checks the costs, and puts them in the order of the classes. */
export function readCosts(data: Dataset, costs: Costs): number[] {
  checkTwoClasses(data);
  checkValue("chooseThreshold", "costs", costs, rule.object);
  const names = data.classes.map(String);
  const given = new Map(Object.entries(costs));
  for (const [name, cost] of given) {
    checkValue("chooseThreshold", "costs", cost, costRule);
    if (names.includes(name)) continue;
    const advice = suggestion(name, names);
    throw new InputError("invalid-option", {
      en: en`${option("costs")} names ${show(name)}, which is no class of ${column(data.target)}. ${advice}`,
      ja: ja`${option("costs")} の ${show(name)} は ${column(data.target)} のクラスではありません。${advice}`,
    });
  }
  return names.map((name) => given.get(name) ?? 1);
}

/** A weighted mean, in which only whole groups are independent. */
function meanOfRows(data: Dataset, values: Float64Array): Estimate {
  const value = mean(values, data.weights);
  const total = data.weights ? sum(data.weights) : data.rowCount;
  const pulls = unitsOf(data).map((rows) =>
    sum(rows.map((row) => ((data.weights?.[row] ?? 1) / total) * (values[row]! - value))),
  );
  const squares = sum(pulls.map((pull) => pull ** 2));
  return estimate(value, Math.sqrt((squares * pulls.length) / Math.max(1, pulls.length - 1)));
}

/** The left-out scores of the new decisions. Those of the probabilities stay as they were. */
function rescore<Y extends Label>(
  before: OutOfBag<Y>,
  data: Dataset<unknown, Y>,
  rows: Int32Array,
  threshold: number,
): OutOfBag<Y> {
  const outputs = Float64Array.from(
    before.probabilities!.flatMap((p) => [1 - (p ?? NaN), p ?? NaN]),
  );
  const { method = "out-of-bag" } = before;
  const { error, predictions, scores, pictures } = summariseLeftOut(data, {
    method,
    rows,
    outputs,
    threshold,
  });
  const { auc, brier, logLoss } = before.scores as ClassificationScores;
  return {
    ...before,
    error,
    predictions,
    pictures,
    curve: [],
    scores: { ...(scores as ClassificationScores<Y>), auc, brier, logLoss },
  };
}
