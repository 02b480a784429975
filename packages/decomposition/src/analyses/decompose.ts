import type { Dataset, Learner, Source } from "@bagwood/core";
import { checkLearner } from "@bagwood/core/internal/learners";
import { checkOptions } from "@bagwood/core/internal/options";
import { predictTask } from "../fitting/fit-tasks.ts";
import { runTrial } from "../fitting/run-trials.ts";
import { type DecomposeOptions, decomposeRules } from "../options.ts";
import type { Decomposition } from "../results.ts";
import { measureTerms } from "../terms/estimate-terms.ts";
import { buildDecomposition, setUpAnalysis } from "./analysis-setup.ts";

/**
 * Fits a learner to many training sets, and splits its error into noise, bias and variance.
 *
 * With h a fitted model, h̄ its mean over training sets and f the truth, under squared loss
 *
 * ```text
 * E(h − y)² = E(f − y)² + E(h̄ − f)² + E(h − h̄)²
 * ```
 *
 * A source defines f, so it gives all three terms. A table gives the variance and the sum of the
 * other two, for training sets of 40% of its rows: the result's `trainSize`.
 *
 * @throws {@link InputError} for an unknown or unsuitable option, or if the learner fails, in
 * which case the message names it and the replicate.
 * @example
 * ```ts
 * import { friedman1 } from "@bagwood/datasets";
 * import { decompose } from "@bagwood/decomposition";
 * import { decisionTree } from "@bagwood/tree";
 *
 * const { noise, bias, variance } = await decompose(decisionTree(), friedman1());
 * console.log(noise?.value, bias?.value, variance.value); // about 1, 3.1 and 9.3
 * ```
 */
export async function decompose(
  learner: Learner,
  data: Source | Dataset,
  options: DecomposeOptions = {},
): Promise<Decomposition> {
  checkLearner("decompose", learner);
  checkOptions("decompose", options, decomposeRules);
  const setup = setUpAnalysis("decompose", data, options);
  const { experiment, loss } = setup;
  const fits = await runTrial(predictTask, null, { learner, experiment }, options);
  return buildDecomposition(setup, learner.name, measureTerms(experiment, loss, fits), fits);
}
