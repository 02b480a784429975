import type { Dataset } from "@bagwood/core";
import { isAboveThreshold } from "@bagwood/core/internal/learners";
import { sum } from "@bagwood/core/internal/math";

/** Validation rows of a binary classifier, with the cost of misclassifying each class. */
export interface CostInputs extends Pick<Dataset, "targets" | "weights" | "groups"> {
  /** The validation probability of the second class. */
  readonly probabilities: Float64Array;
  /** In the order of the classes. */
  readonly classCosts: readonly number[];
}

/** The unweighted cost of classifying `row` at `threshold`. */
export function computeRowCost(
  { probabilities, targets, classCosts }: CostInputs,
  row: number,
  threshold: number,
): number {
  const target = targets[row]!;
  const isCorrect = Number(isAboveThreshold(probabilities[row]!, threshold)) === target;
  return isCorrect ? 0 : classCosts[target]!;
}

/** The best of many thresholds often beats a constant rule by one standard error by chance. */
const minSearchedZScore = 1.5;

/**
 * Selects among three rules, from the simplest: the cheaper constant rule (threshold 0 or 1), the
 * Bayes threshold of calibrated probabilities, and the empirical minimizer. A rule replaces a
 * simpler one only if it saves over one standard error, since a minimum of noisy totals is biased.
 */
export function findMinCostThreshold(inputs: CostInputs, rows: Int32Array): number {
  const [firstCost = 1, secondCost = 1] = inputs.classCosts;
  const bayesThreshold = firstCost / (firstCost + secondCost);
  const empiricalThreshold = minimizeEmpiricalCost(inputs, rows, bayesThreshold);
  const constantRule = findConstantRule(inputs, rows);
  const candidates =
    computeSavingZScore(inputs, rows, empiricalThreshold, bayesThreshold) > 1
      ? [empiricalThreshold, bayesThreshold]
      : [bayesThreshold, empiricalThreshold];
  const beatsConstantRule = (threshold: number): boolean =>
    computeSavingZScore(inputs, rows, threshold, constantRule) >
    (threshold === bayesThreshold ? 1 : minSearchedZScore);
  return candidates.find(beatsConstantRule) ?? constantRule;
}

/** Adds one row of each class (Laplace smoothing), since a rare class is often undercounted. */
function findConstantRule({ targets, weights, classCosts }: CostInputs, rows: Int32Array): 0 | 1 {
  const classWeights = new Float64Array(2);
  for (const row of rows) classWeights[targets[row]!]! += weights?.[row] ?? 1;
  const meanWeight = sum(classWeights) / Math.max(1, rows.length);
  const missCosts = classWeights.map((weight, code) => (weight + meanWeight) * classCosts[code]!);
  return missCosts[1]! > missCosts[0]! ? 0 : 1;
}

/** Searches the midpoints of adjacent probabilities. A tie goes to the nearest to `preferred`. */
function minimizeEmpiricalCost(inputs: CostInputs, rows: Int32Array, preferred: number): number {
  const { probabilities, targets, weights, classCosts } = inputs;
  const order = rows.toSorted((a, b) => probabilities[a]! - probabilities[b]!);
  // Costs are relative to predicting the second class for every row.
  let cost = 0;
  let minCost = Infinity;
  let best = preferred;
  for (let i = 0; i + 1 < order.length; i++) {
    const row = order[i]!;
    cost += (weights?.[row] ?? 1) * (targets[row] === 1 ? classCosts[1]! : -classCosts[0]!);
    const nextProbability = probabilities[order[i + 1]!]!;
    const midpoint = (probabilities[row]! + nextProbability) / 2;
    if (!(probabilities[row]! < midpoint && midpoint < nextProbability)) continue;
    const isNearer = Math.abs(midpoint - preferred) < Math.abs(best - preferred);
    if (cost < minCost || (cost === minCost && isNearer)) {
      minCost = cost;
      best = midpoint;
    }
  }
  return best;
}

/**
 * The cost that `threshold` saves over `baseline`, in standard errors.
 *
 * Where the two rules break even, a row on which they differ has variance c₀c₁. The observed
 * variance alone is far too low when those rows happen to include none of the costly class.
 */
function computeSavingZScore(
  inputs: CostInputs,
  rows: Int32Array,
  threshold: number,
  baseline: number,
): number {
  const { weights, groups, classCosts } = inputs;
  const savingByUnit = new Map<number, number>();
  let totalSaving = 0;
  let nullVariance = 0;
  for (const row of rows) {
    const saving = computeRowCost(inputs, row, baseline) - computeRowCost(inputs, row, threshold);
    if (saving === 0) continue;
    const weight = weights?.[row] ?? 1;
    const unit = groups?.[row] ?? row;
    savingByUnit.set(unit, (savingByUnit.get(unit) ?? 0) + weight * saving);
    totalSaving += weight * saving;
    nullVariance += weight * weight * classCosts[0]! * classCosts[1]!;
  }
  let observedVariance = 0;
  for (const saving of savingByUnit.values()) observedVariance += saving * saving;
  return totalSaving && totalSaving / Math.sqrt(Math.max(nullVariance, observedVariance));
}
