import type { Learner } from "@bagwood/core";
import { checkLearner } from "@bagwood/core/internal/learners";
import { checkOptions, rule } from "@bagwood/core/internal/options";
import { type EnsembleLearner, ensembleLearner } from "./ensemble-learner.ts";
import { type EnsembleOptions, ensembleRules, splitOptions } from "./ensemble-options.ts";

/**
 * Fits any learner on many bootstrap samples, and averages the results. That removes much of the
 * variance of an unstable learner, and little of its bias.
 *
 * @throws {@link InputError} for an unknown option or a value out of range.
 * @see Breiman (1996), Bagging predictors.
 * @example
 * ```ts
 * import { friedman1 } from "@bagwood/datasets";
 * import { bagging } from "@bagwood/ensemble";
 * import { decisionTree } from "@bagwood/tree";
 *
 * const model = await bagging(decisionTree(), { nEstimators: 50 }).fit(friedman1().draw(200));
 * console.log(model.outOfBag.error);
 * ```
 */
export function bagging<Scored extends boolean = true>(
  learner: Learner,
  options: EnsembleOptions & { readonly outOfBag?: Scored } = {},
): EnsembleLearner<Scored> {
  checkLearner("bagging", learner);
  checkOptions<EnsembleOptions>("bagging", options, ensembleRules);
  const own = { ...options };
  const checkedByBase = learner.optionNames.map((name) => [name, rule.matching("", () => true)]);
  const rules = { ...Object.fromEntries(checkedByBase), ...ensembleRules };
  return ensembleLearner({
    name: learner.fitsAs === "tree" ? "bagging" : `bagged ${learner.name}`,
    spec: { kind: "bagging", options: own, base: learner.spec },
    optionNames: Object.keys(rules),
    takesAnyOption: learner.takesAnyOption,
    with(changes) {
      if (!learner.takesAnyOption) checkOptions("bagging", changes, rules);
      const changed = splitOptions(changes);
      return bagging(learner.with(changed.members), { ...own, ...changed.own });
    },
    // A tree's vote can be written into its leaves, but a sum's cannot.
    fitsAs:
      learner.fitsAs === "tree" || (learner.fitsAs && own.voting !== "majority")
        ? "sum"
        : undefined,
    options: own,
    base: () => learner,
  });
}
