import { type Dataset, InputError, type Learner, type Source } from "@bagwood/core";
import { checkLearner } from "@bagwood/core/internal/learners";
import { estimate } from "@bagwood/core/internal/math";
import { show } from "@bagwood/core/internal/messages";
import { checkOptions } from "@bagwood/core/internal/options";
import { predictTask } from "../fitting/fit-tasks.ts";
import { runTrials } from "../fitting/run-trials.ts";
import { createMajorityScorer } from "../losses/loss.ts";
import { type DecomposeOptions, decomposeRules } from "../options.ts";
import type { Comparison, Decomposition, IdealAggregate } from "../results.ts";
import {
  encodeFits,
  estimateDifference,
  estimateTerms,
  type Fits,
  type MeasuredTerms,
  measureTerms,
} from "../terms/estimate-terms.ts";
import { measureQuantities } from "../terms/measurement.ts";
import {
  type AnalysisSetup,
  buildDecomposition,
  getProtocol,
  setUpAnalysis,
} from "./analysis-setup.ts";

/**
 * Decomposes several learners on the same training sets and test points.
 *
 * Each result is what `decompose` gives for that learner. Sampling variation that the learners
 * share cancels in `differences`, so test a difference by its own interval, not by whether two
 * others overlap.
 *
 * @param learners - A list, or an object whose keys name them.
 * @throws {@link InputError} as `decompose` does.
 * @example
 * ```ts
 * import { friedman1 } from "@bagwood/datasets";
 * import { compare } from "@bagwood/decomposition";
 * import { decisionTree } from "@bagwood/tree";
 *
 * const learners = { deep: decisionTree(), shallow: decisionTree({ maxDepth: 2 }) };
 * const { differences } = await compare(learners, friedman1());
 * console.log(differences[0]?.variance); // shallow − deep, well below 0
 * ```
 */
export async function compare(
  learners: readonly Learner[] | Readonly<Record<string, Learner>>,
  data: Source | Dataset,
  options: DecomposeOptions = {},
): Promise<Comparison> {
  const named = nameLearners(learners);
  checkOptions("compare", options, decomposeRules);
  const setup = setUpAnalysis("compare", data, options);
  const { experiment, loss } = setup;
  const trials = named.map(([, learner]) => ({ learner, experiment }));

  const results: Decomposition[] = [];
  const measured: MeasuredTerms[] = [];
  let ideal: IdealAggregate | null = null;
  for await (const fits of runTrials(predictTask, null, trials, options)) {
    const [name] = named[results.length]!;
    const terms = measureTerms(experiment, loss, fits);
    if (results.length === 0) ideal = estimateIdealAggregate(setup, name, terms, fits);
    results.push(buildDecomposition(setup, name, terms, fits));
    measured.push(terms);
  }

  const differences = results.flatMap(({ learner }, later) =>
    results.slice(0, later).map((baseline, earlier) => ({
      learner,
      baseline: baseline.learner,
      ...estimateDifference(experiment, measured[later]!, measured[earlier]!),
    })),
  );
  return { ...getProtocol(setup), results, differences, ideal };
}

function estimateIdealAggregate(
  { experiment, loss }: AnalysisSetup,
  of: string,
  measured: MeasuredTerms,
  fits: Fits,
): IdealAggregate | null {
  const usesVoting = loss.loss === "zero-one";
  if (usesVoting && experiment.method === "halves") return null;
  // Averaging keeps the bias and removes the variance. Voting has no such identity, so it is
  // scored.
  const terms = usesVoting
    ? measureQuantities(experiment, createMajorityScorer(loss), encodeFits(experiment, loss, fits))
    : measured;
  const estimates = estimateTerms(experiment, loss, terms);
  const variance = estimate(0, 0);
  return { learner: "ideal aggregate", of, ...estimates, error: estimates.biasPlusNoise, variance };
}

/** Pairs each learner with a unique name. */
function nameLearners(
  learners: readonly Learner[] | Readonly<Record<string, Learner>>,
): [string, Learner][] {
  const entries: [string, Learner][] = Object.entries(learners ?? {});
  const isSingleLearner =
    entries.length > 0 && typeof (learners as Partial<Learner>).prepare === "function";
  if (entries.length === 0 || isSingleLearner) {
    throw new InputError(
      "invalid-option",
      `compare needs a list of learners, or an object that names them; got ${show(learners)}.`,
    );
  }
  for (const [, learner] of entries) checkLearner("compare", learner);
  if (!Array.isArray(learners)) return entries;
  const usedNames = new Set<string>();
  return entries.map(([, learner]) => {
    let name = learner.name;
    for (let copy = 2; usedNames.has(name); copy++) name = `${learner.name} (${copy})`;
    usedNames.add(name);
    return [name, learner];
  });
}
