import { residual } from "@bagwood/core/internal/scores";
import { computeJackknifeMean, type Scorer, sumColumns } from "./scorer.ts";

/** The terms that every loss has. */
export type TermName = "noise" | "bias" | "variance";

const termNames: readonly TermName[] = ["noise", "bias", "variance"];

/** The Gini impurity 1 − ΣP², which is the expected Brier score of the true probabilities. */
export function giniImpurity(truth: Float64Array): number {
  return truth.reduce((rest, probability) => rest - probability ** 2, 1);
}

/**
 * Squared distance, times `factor`. The variance has divisor R − 1, and variance/R, the sampling
 * variance of the mean of R fits, is subtracted from the bias. Both are then unbiased, and their
 * sum is the mean loss.
 */
export function createSquaredScorer(
  computeNoise: (truth: Float64Array) => number,
  factor = 1,
): Scorer<TermName> {
  return {
    names: termNames,
    prepare(values, fitCount, truth) {
      const outputCount = truth.length;
      const noise = factor * computeNoise(truth);
      // `values` becomes residuals and then deviations, which avoids catastrophic cancellation.
      for (let i = 0; i < values.length; i++)
        values[i] = residual(values[i]!, truth[i % outputCount]!);
      const center = sumColumns(values, outputCount).map((total) => total / fitCount);
      subtractFromRows(values, center);
      let allSquares = 0;
      for (let i = 0; i < values.length; i++) allSquares += values[i]! ** 2;
      return (omittedFit, out) => {
        const count = omittedFit < 0 ? fitCount : fitCount - 1;
        let squares = allSquares;
        let distance = 0;
        for (let k = 0; k < outputCount; k++) {
          const deviation = omittedFit < 0 ? 0 : values[omittedFit * outputCount + k]!;
          squares -= (deviation ** 2 * fitCount) / count;
          distance += (center[k]! - deviation / count) ** 2;
        }
        const variance = squares / (count - 1);
        out[0] = noise;
        out[1] = factor * (distance - variance / count);
        out[2] = factor * variance;
      };
    },
  };
}

function subtractFromRows(values: Float64Array, row: ArrayLike<number>): void {
  for (let k = 0; k < row.length; k++) {
    const amount = row[k]!;
    for (let i = k; i < values.length; i += row.length) values[i]! -= amount;
  }
}

/**
 * Log loss, from the fits' log probabilities. Their center c is the normalized geometric mean, and
 * the mean of KL(c‖q) is −log Z, with Z the sum that normalizes c. As under squared loss, it is
 * multiplied by R/(R − 1) and the bias is reduced to match, which here is exact only to second
 * order.
 */
export const logScorer: Scorer<TermName> = {
  names: termNames,
  prepare(values, fitCount, truth) {
    const totals = sumColumns(values, truth.length);
    const entropy = truth.reduce(
      (sum, probability) => (probability > 0 ? sum - probability * Math.log(probability) : sum),
      0,
    );
    return (omittedFit, out) => {
      const count = omittedFit < 0 ? fitCount : fitCount - 1;
      let error = 0;
      let normalizer = 0;
      for (let k = 0; k < truth.length; k++) {
        const meanLog = computeJackknifeMean(totals, values, fitCount, omittedFit, k);
        error -= truth[k]! * meanLog;
        normalizer += Math.exp(meanLog);
      }
      const variance = (Math.max(0, -Math.log(normalizer)) * count) / (count - 1);
      out[0] = entropy;
      out[1] = error - entropy - variance;
      out[2] = variance;
    };
  },
};

/** The votes at one point under 0-1 loss. Ties for `bayesClass` or `mode` go to the first class. */
interface Vote {
  readonly truth: Float64Array;
  /** The fraction of the fits that predict each class. */
  readonly voteFractions: Float64Array;
  readonly bayesClass: number;
  /** The most frequent prediction. */
  readonly mode: number;
  readonly error: number;
}

/** Writes a definition's quantities, starting with noise, bias and variance. */
export type VoteRule = (vote: Vote, out: Float64Array) => void;

export const computeJamesTerms: VoteRule = ({ truth, bayesClass, mode, error }, out) => {
  out[0] = 1 - truth[bayesClass]!;
  out[1] = truth[bayesClass]! - truth[mode]!;
  out[2] = error - (1 - truth[mode]!);
};

export const domingosComponentNames = ["plain", "unbiased", "biased"] as const;

export const computeDomingosTerms: VoteRule = ({ voteFractions, bayesClass, mode, error }, out) => {
  const plain = 1 - voteFractions[mode]!;
  const unbiased = mode === bayesClass ? plain : 0;
  const biased = mode === bayesClass ? 0 : voteFractions[bayesClass]!;
  out[1] = mode === bayesClass ? 0 : 1;
  out[2] = unbiased - biased;
  out[0] = error - out[1] - out[2];
  out[3] = plain;
  out[4] = unbiased;
  out[5] = biased;
};

/** Kohavi and Wolpert's terms for a learner that always predicts the mode. */
export const computeKohaviWolpertModeTerms: VoteRule = ({ truth, mode }, out) => {
  out[0] = giniImpurity(truth) / 2;
  out[1] = 1 - truth[mode]! - out[0];
  out[2] = 0;
};

/** The same rule, for a learner that always predicts the mode. */
export function applyToMode(rule: VoteRule): VoteRule {
  return (vote, out) => {
    const voteFractions = vote.voteFractions.fill(0).fill(1, vote.mode, vote.mode + 1);
    rule({ ...vote, voteFractions, error: 1 - vote.truth[vote.mode]! }, out);
  };
}

/** Decomposes 0-1 loss by a definition that uses the mode, from the fits' one-hot classes. */
export function createVoteScorer(
  rule: VoteRule,
  extraNames: readonly string[] = [],
): Scorer<TermName> {
  return {
    names: [...termNames, ...extraNames],
    prepare(values, fitCount, truth) {
      const totals = sumColumns(values, truth.length);
      const voteFractions = new Float64Array(truth.length);
      const bayesClass = truth.indexOf(Math.max(...truth));
      return (omittedFit, out) => {
        let mode = 0;
        let error = 1;
        for (let k = 0; k < truth.length; k++) {
          voteFractions[k] = computeJackknifeMean(totals, values, fitCount, omittedFit, k);
          error -= truth[k]! * voteFractions[k]!;
          if (voteFractions[k]! > voteFractions[mode]!) mode = k;
        }
        rule({ truth, voteFractions, bayesClass, mode, error }, out);
      };
    },
  };
}
