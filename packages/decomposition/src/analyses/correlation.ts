import { type Dataset, type Estimate, InputError, type Learner, type Source } from "@bagwood/core";
import { checkLearner } from "@bagwood/core/internal/learners";
import { en, ja, show } from "@bagwood/core/internal/messages";
import { checkOptions, checkValue, type Rules, rule } from "@bagwood/core/internal/options";
import type { Experiment } from "../experiments/experiment.ts";
import { ensembleCurveTask } from "../fitting/fit-tasks.ts";
import { runTrial } from "../fitting/run-trials.ts";
import { createMeanScorer } from "../losses/scorer.ts";
import { type ExperimentOptions, experimentRules } from "../options.ts";
import type { Correlation, LawPoint } from "../results.ts";
import { clipInterval } from "../terms/clip-terms.ts";
import { estimateTerms, measureTerms } from "../terms/estimate-terms.ts";
import {
  addMeasurements,
  type Measurement,
  measureQuantities,
  scaleMeasurement,
} from "../terms/measurement.ts";
import { toEstimate } from "../terms/standard-errors.ts";
import { getProtocol, getWarnings, setUpAnalysis } from "./analysis-setup.ts";

/** Options of {@link correlation}. */
export interface CorrelationOptions extends ExperimentOptions {
  /** The members to fit to each training set. @defaultValue the learner's own, or 100 */
  readonly nEstimators?: number;
}

const correlationRules: Rules<CorrelationOptions> = {
  ...experimentRules,
  nEstimators: rule.integer(2, 100_000),
};

/**
 * Measures the correlation of an ensemble's members, which limits how far more of them lower its
 * variance.
 *
 * The mean of B members, each of variance σ² and any two correlated by ρ, has variance
 *
 * ```text
 * ρσ² + (1 − ρ)σ²/B
 * ```
 *
 * ρ is taken at a fixed point across training sets, so one fitted ensemble cannot show it. For
 * classes, a member's prediction is its probabilities (or its vote), and the loss is Brier's.
 *
 * @throws {@link InputError} if the learner is not an ensemble, or its members never vary.
 * @see Hastie, Tibshirani and Friedman (2009), The Elements of Statistical Learning, chapter 15.
 * @example
 * ```ts
 * import { friedman1 } from "@bagwood/datasets";
 * import { correlation } from "@bagwood/decomposition";
 * import { randomForest } from "@bagwood/ensemble";
 *
 * const forest = randomForest({ maxFeatures: 3, nEstimators: 20 });
 * const { rho, memberVariance } = await correlation(forest, friedman1());
 * console.log(rho.value, memberVariance.value); // about 0.04 and 15.5
 * ```
 */
export async function correlation(
  learner: Learner,
  data: Source | Dataset,
  options: CorrelationOptions = {},
): Promise<Correlation> {
  checkEnsemble(learner);
  checkOptions("correlation", options, correlationRules);
  const learnerSize = (learner.spec.options as { nEstimators?: unknown } | undefined)?.nEstimators;
  const { nEstimators = typeof learnerSize === "number" ? learnerSize : 100 } = options;
  checkValue("correlation", "nEstimators", nEstimators, correlationRules.nEstimators);
  const sizes = listEnsembleSizes(nEstimators);
  const loss = data?.task === "classification" ? "brier" : "squared";
  const setup = setUpAnalysis("correlation", data, { ...options, loss }, sizes.length + 1);
  const { experiment } = setup;

  const settings = { sizes, combine: false };
  const curvesByGroup = await runTrial(
    ensembleCurveTask,
    settings,
    { learner, experiment },
    options,
  );
  const bySize = sizes.map((_, s) => {
    const fits = curvesByGroup.map((curves) =>
      curves.map((ensembleCurve) => ensembleCurve.fits[s]!),
    );
    return measureTerms(experiment, setup.loss, fits);
  });
  const withinVariances = curvesByGroup.map((curves) =>
    curves.map((ensembleCurve) => ensembleCurve.within),
  );
  const { within } = measureQuantities(experiment, createMeanScorer("within"), withinVariances);
  const fullEnsemble = bySize.at(-1)!;
  // The variance of the mean of B members includes within/B.
  const asymptoticVariance = addMeasurements(fullEnsemble.variance, within, -1 / nEstimators);
  const memberVariance = addMeasurements(asymptoticVariance, within);
  const finiteEnsembleVariance = within.value / nEstimators;

  const estimateVariance = (variance: Measurement): Estimate =>
    clipInterval(toEstimate(experiment, variance), 0, Infinity);
  const curve = sizes.map((size, s): LawPoint => {
    const predictedVariance = addMeasurements(
      fullEnsemble.variance,
      within,
      1 / size - 1 / nEstimators,
    );
    return {
      nEstimators: size,
      law: estimateVariance(predictedVariance),
      measured: estimateVariance(bySize[s]!.variance),
      gap: toEstimate(experiment, addMeasurements(bySize[s]!.variance, predictedVariance, -1)),
      diversity: estimateVariance(scaleMeasurement(within, 1 - 1 / size)),
    };
  });
  return {
    learner: learner.name,
    rho: estimateRho(experiment, asymptoticVariance, memberVariance),
    memberVariance: estimateVariance(memberVariance),
    floor: estimateVariance(asymptoticVariance),
    within: estimateVariance(within),
    diversity: curve.at(-1)!.diversity,
    remainingShare: fullEnsemble.variance.value / memberVariance.value,
    removableShare:
      finiteEnsembleVariance > 0
        ? finiteEnsembleVariance / Math.max(finiteEnsembleVariance, fullEnsemble.variance.value)
        : 0,
    curve,
    nEstimators,
    ...estimateTerms(experiment, setup.loss, fullEnsemble),
    ...getProtocol(setup),
    warnings: getWarnings(setup),
  };
}

function checkEnsemble(learner: Learner): void {
  checkLearner("correlation", learner);
  if (learner.members) return;
  throw new InputError(
    "invalid-option",
    `correlation needs an ensemble, but ${show(learner.name)} has no members. ` +
      "Wrap it in bagging(…), or use randomForest().",
  );
}

/** 1, 2, 5, 10, 20, 50, …, and then `maxSize`. */
function listEnsembleSizes(maxSize: number): number[] {
  const sizes: number[] = [];
  for (let decade = 1; decade < maxSize; decade *= 10) sizes.push(decade, 2 * decade, 5 * decade);
  return [...sizes.filter((size) => size < maxSize), maxSize];
}

/**
 * By the delta method, ρ = a/σ² has the standard error of (a − ρσ²)/σ², with a =
 * `asymptoticVariance`.
 */
function estimateRho(
  experiment: Experiment,
  asymptoticVariance: Measurement,
  memberVariance: Measurement,
): Estimate {
  // Rounding in a mean of equal values leaves a variance near (εy)², not 0.
  const largest = experiment.truth.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
  if (!(memberVariance.value > (100 * Number.EPSILON * largest) ** 2)) {
    throw new InputError("undefined-result", {
      en: en`ρ is undefined, because every member predicted the same whatever its training set.
      Check that the target varies, and that the learner uses it.`,
      ja: ja`どの訓練データでもメンバーの予測が同じだったため、ρ は定義できません。
      目的変数の値が変化しているか、学習器がそれを使っているかを確かめてください。`,
    });
  }
  const rho = asymptoticVariance.value / memberVariance.value;
  const linearized = scaleMeasurement(
    addMeasurements(asymptoticVariance, memberVariance, -rho),
    1 / memberVariance.value,
  );
  return clipInterval(toEstimate(experiment, { ...linearized, value: rho }), 0, 1);
}
