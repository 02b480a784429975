// Log loss, as a function of raw scores: logistic for two classes, and softmax for any other count.
import type { Dataset } from "../data/dataset.ts";
import { exp, log } from "../math/exponential.ts";
import { brierScore } from "../metrics/metric.ts";
import type { Objective } from "./objective.ts";
import { sumRowWeights } from "./total-weight.ts";

/** The one raw score is the log-odds of the second class. */
export const logisticObjective: Objective = {
  name: "logistic",
  link: "logistic",
  scoreCount: 1,
  metric: brierScore,
  hasConstantHessian: false,
  computeInitialScores(data, rows) {
    const priors = estimateClassPriors(data, rows, 2);
    return [log(priors[1]! / priors[0]!)];
  },
  computeLoss(rawScores, target, gradients, hessians) {
    const logOdds = rawScores[0]!;
    // The odds of the less probable class are at most 1, so nothing overflows.
    const odds = exp(-Math.abs(logOdds));
    const gradient = (logOdds > 0 ? 1 : odds) / (1 + odds) - target;
    gradients[0] = gradient;
    hessians[0] = computeHessian(gradient);
    return log(1 + odds) + Math.max(logOdds, 0) - target * logOdds;
  },
};

/** Each class has a raw score: its log-probability, up to a constant that all of them share. */
export function createSoftmaxObjective(classCount: number): Objective {
  return {
    name: "softmax",
    link: "softmax",
    scoreCount: classCount,
    metric: brierScore,
    hasConstantHessian: false,
    computeInitialScores: (data, rows) =>
      estimateClassPriors(data, rows, classCount).map((prior) => log(prior)),
    computeLoss: computeSoftmaxLoss,
  };
}

function computeSoftmaxLoss(
  rawScores: Float64Array,
  target: number,
  gradients: Float64Array,
  hessians: Float64Array,
): number {
  const classCount = rawScores.length;
  let maxScore = -Infinity;
  for (let k = 0; k < classCount; k++) maxScore = Math.max(maxScore, rawScores[k]!);
  let normalizer = 0;
  for (let k = 0; k < classCount; k++) {
    gradients[k] = exp(rawScores[k]! - maxScore);
    normalizer += gradients[k]!;
  }
  for (let k = 0; k < classCount; k++) {
    const gradient = gradients[k]! / normalizer - (k === target ? 1 : 0);
    gradients[k] = gradient;
    hessians[k] = computeHessian(gradient);
  }
  return log(normalizer) + (maxScore - rawScores[target]!);
}

/** For a class of probability p, `gradient` is p or p − 1, and the Hessian is p(1 − p). */
function computeHessian(gradient: number): number {
  const magnitude = Math.abs(gradient);
  return magnitude * (1 - magnitude);
}

/** Each class's fraction of the weight, plus a pseudocount of half a row so that its log is finite. */
function estimateClassPriors(
  { targets, weights }: Pick<Dataset, "targets" | "weights">,
  rows: Int32Array,
  classCount: number,
): number[] {
  const totalWeight = sumRowWeights(weights, rows);
  const priors = new Array<number>(classCount).fill(0.5 / rows.length);
  for (const row of rows) priors[targets[row]!]! += (weights?.[row] ?? 1) / totalWeight;
  return priors;
}
