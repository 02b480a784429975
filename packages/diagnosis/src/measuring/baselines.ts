import { unitsOf } from "@bagwood/bootstrap/internal";
import type { Dataset, Learner } from "@bagwood/core";
import { outputWidth } from "@bagwood/core/internal/data";
import { bagging } from "@bagwood/ensemble";
import { decisionTree } from "@bagwood/tree";
import type { Baseline } from "../facts.ts";
import type { Step } from "../inquiry/agenda.ts";
import { ensembleOf, forestOf, treeOf } from "../inquiry/forest.ts";
import type { Inquiry, Scoring } from "../inquiry/inquiry.ts";
import { assess } from "./assess.ts";
import { type Assessment, fromOutputs, type Losses } from "./assessment.ts";
import { gainOf, performanceOf } from "./estimates.ts";

/**
 * Predicts the training rows' mean, or their share of each class.
 *
 * Its loss leaves out a row's own group and no more: with less to learn from than the model, it
 * would lose by that alone. But leaving a row out makes its own class the rarer one, so that among
 * even classes every guess would be wrong. The class that it guesses is therefore the whole table's
 * commonest, unless later rows are scored.
 */
export function predictByConstant(scoring: Scoring): Assessment {
  const { data, design, loss } = scoring;
  const predict = (sets: Iterable<[Sums, Iterable<number>]>): Assessment => {
    const outputs = new Float64Array(data.rowCount * outputWidth(data)).fill(NaN);
    for (const [{ origin, totals, weight }, rows] of sets) {
      const constant = totals.map((total) => origin + total / weight);
      for (const row of rows) outputs.set(constant, row * constant.length);
    }
    return fromOutputs(scoring, { outputs });
  };
  if (design.method === "forward") {
    return predict(design.folds.map(({ train, test }) => [sumTargets(data, train), test]));
  }
  const all = sumTargets(data, data.targets.keys());
  const ofWhole = predict([[all, data.targets.keys()]]);
  if (loss === "zero-one") return ofWhole;
  const ofOthers = predict(unitsOf(data).map((unit) => [less(all, sumTargets(data, unit)), unit]));
  return { ...ofWhole, losses: ofOthers.losses };
}

interface Sums {
  readonly origin: number;
  readonly totals: Float64Array;
  readonly weight: number;
}

function sumTargets(data: Dataset, rows: Iterable<number>): Sums {
  const { task, targets, weights } = data;
  // Measured from the first target, so that the mean of equal numbers is exactly that number.
  const origin = task === "regression" ? targets[0]! : 0;
  const totals = new Float64Array(outputWidth(data));
  let weight = 0;
  for (const row of rows) {
    const rowWeight = weights?.[row] ?? 1;
    if (task === "regression") totals[0]! += rowWeight * (targets[row]! - origin);
    else totals[targets[row]!]! += rowWeight;
    weight += rowWeight;
  }
  return { origin, totals, weight };
}

function less({ origin, totals, weight }: Sums, part: Sums): Sums {
  const rest = totals.map((total, k) => total - part.totals[k]!);
  return { origin, totals: rest, weight: weight - part.weight };
}

/** One tree and bagging, which see every feature, and keep a forest's other options. */
export function baselineLearners({ data, learner }: Inquiry): { tree: Learner; bagged: Learner } {
  const forest = forestOf(learner, data);
  if (!forest) return { tree: decisionTree(), bagged: bagging(decisionTree()) };
  const options = { ...forest.options, maxFeatures: data.features.length };
  const plain = { learner: "bagging", options } as const;
  return { tree: treeOf(plain), bagged: ensembleOf(plain) };
}

/** A tree on nine tenths of the rows takes about twice as long as one of a forest. */
const costPerFold = 2;

export function predictByTree(scoring: Scoring, tree: Learner): Step<Assessment> {
  const { folds } = scoring.design;
  return { ...assess(scoring, tree, folds), cost: costPerFold * folds.length, fits: 0 };
}

/** Scores a baseline on just the rows where the model is scored. */
export function describeBaseline(
  scoring: Scoring,
  name: Baseline["name"],
  baseline: Assessment,
  modelLosses: Losses,
): Baseline {
  const losses = baseline.losses.map((loss, row) => (Number.isNaN(modelLosses[row]) ? NaN : loss));
  const { error, rmse, errorRate, auc } = performanceOf(scoring, { ...baseline, losses });
  // A constant ranks no row above another; only its slight change from period to period would.
  const ranking = name === "constant" && auc !== null ? 0.5 : auc;
  return {
    name,
    error,
    rmse,
    errorRate,
    auc: ranking,
    excess: gainOf(scoring, losses, modelLosses),
  };
}
