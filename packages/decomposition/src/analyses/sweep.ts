import { type Dataset, InputError, type Learner, type Source } from "@bagwood/core";
import { checkLearner } from "@bagwood/core/internal/learners";
import { en, forCode, ja, show, suggestion } from "@bagwood/core/internal/messages";
import { checkOptions, checkValue, type Rules, rule } from "@bagwood/core/internal/options";
import { ensembleCurveTask, type Fit, predictTask, stagesTask } from "../fitting/fit-tasks.ts";
import { runTrial, runTrials, type Trial } from "../fitting/run-trials.ts";
import { type DecomposeOptions, decomposeRules } from "../options.ts";
import type { Sweep, SweepResult } from "../results.ts";
import {
  estimateDifference,
  type Fits,
  type MeasuredTerms,
  measureTerms,
} from "../terms/estimate-terms.ts";
import { type AnalysisSetup, buildDecomposition, setUpAnalysis } from "./analysis-setup.ts";

/** Options of {@link sweep}. */
export interface SweepOptions<Value = unknown> extends DecomposeOptions {
  /** One of the learner's options, such as `"maxDepth"`, or `"trainSize"`. */
  readonly vary: string;
  /** The values to try. */
  readonly values: readonly Value[];
}

const sweepRules: Rules<SweepOptions> = {
  ...decomposeRules,
  vary: rule.matching('the name of an option, such as "maxDepth"', rule.text.accepts),
  values: rule.matching(
    "an array of 1 to 1,000 values",
    (value) => Array.isArray(value) && value.length >= 1 && value.length <= 1000,
  ),
};

/**
 * Decomposes a learner at each value of one option, or at each training size.
 *
 * Each result is what `decompose` gives at that value, and all share their test points and seeds.
 * Along an ensemble's `nEstimators`, or the iterations of boosting, only the largest is fitted: the
 * others are prefixes of it.
 *
 * @throws {@link InputError} as `decompose` does, or if the learner has no such option.
 * @example
 * ```ts
 * import { friedman1 } from "@bagwood/datasets";
 * import { sweep } from "@bagwood/decomposition";
 * import { decisionTree } from "@bagwood/tree";
 *
 * const options = { vary: "maxDepth", values: [1, 2, 4, 8] };
 * const { results } = await sweep(decisionTree(), friedman1(), options);
 * for (const { value, bias, variance } of results) console.log(value, bias?.value, variance.value);
 * ```
 */
export async function sweep<Value>(
  learner: Learner,
  data: Source | Dataset,
  options: SweepOptions<Value>,
): Promise<Sweep<Value>> {
  checkLearner("sweep", learner);
  checkOptions("sweep", options, sweepRules);
  const { vary, values } = options;
  checkValue("sweep", "vary", vary, sweepRules.vary);
  checkValue("sweep", "values", values, sweepRules.values);
  const sizeOption = learner.members ? "nEstimators" : learner.stages?.option;
  const reusesFits = vary === sizeOption && values.every(Number.isInteger);
  const steps =
    vary === "trainSize"
      ? planTrainSizeSteps(learner, data, options)
      : planOptionSteps(
          learner,
          setUpAnalysis("sweep", data, options, reusesFits ? values.length : 1),
          options,
        );

  const results: SweepResult<Value>[] = [];
  let previous: MeasuredTerms | undefined;
  const allFits = reusesFits
    ? fitPrefixes(
        { learner, experiment: steps[0]!.experiment },
        values as readonly number[],
        options,
      )
    : runTrials(predictTask, null, steps, options);
  for await (const fits of allFits) {
    const step = steps[results.length]!;
    const measured = measureTerms(step.experiment, step.loss, fits);
    results.push({
      value: values[results.length]!,
      ...buildDecomposition(step, learner.name, measured, fits),
      change: previous ? estimateDifference(step.experiment, measured, previous) : null,
    });
    previous = measured;
  }
  return { learner: learner.name, vary, results };
}

function planTrainSizeSteps(
  learner: Learner,
  data: Source | Dataset,
  options: SweepOptions,
): (AnalysisSetup & Trial)[] {
  return options.values.map((trainSize) => {
    checkValue("sweep", "trainSize", trainSize, decomposeRules.trainSize);
    return {
      ...setUpAnalysis("sweep", data, { ...options, trainSize: trainSize as number }),
      learner,
    };
  });
}

function planOptionSteps(
  learner: Learner,
  setup: AnalysisSetup,
  { vary, values }: SweepOptions,
): (AnalysisSetup & Trial)[] {
  if (!learner.takesAnyOption && !learner.optionNames.includes(vary)) {
    const advice = suggestion(vary, [...learner.optionNames, "trainSize"]);
    throw new InputError("invalid-option", {
      en: en`${forCode("sweep: ")}learner ${show(learner.name)} has no option ${show(vary)}.
      ${advice}`,
      ja: ja`学習器 ${show(learner.name)} にオプション ${show(vary)} はありません。${advice}`,
    });
  }
  return values.map((value) => ({ ...setup, learner: learner.with({ [vary]: value }) }));
}

async function* fitPrefixes(
  trial: Trial,
  values: readonly number[],
  options: DecomposeOptions,
): AsyncGenerator<Fits> {
  const sizes = [...new Set(values)].sort((a, b) => a - b);
  const resultsByGroup = await fitSizes(trial, sizes, options);
  for (const value of values) {
    yield resultsByGroup.map((groupResults) =>
      groupResults.map((fits) => fits[sizes.indexOf(value)]!),
    );
  }
}

/** Returns fits indexed by replicate group, training set and size. */
async function fitSizes(
  trial: Trial,
  sizes: readonly number[],
  options: DecomposeOptions,
): Promise<(readonly Fit[])[][]> {
  if (!trial.learner.members) return runTrial(stagesTask, sizes, trial, options);
  const resultsByGroup = await runTrial(
    ensembleCurveTask,
    { sizes, combine: true },
    trial,
    options,
  );
  return resultsByGroup.map((groupResults) => groupResults.map(({ fits }) => fits));
}
