import { checkOptions } from "@bagwood/core/internal/options";
import { type SelfScoringLearner, selfScoring } from "../../validation/self-scoring.ts";
import { type BoostingOptions, boostingRules } from "./boosting-options.ts";
import { fitBoosting, fitStages } from "./fit-boosting.ts";

/**
 * Gradient-boosted trees: each small tree takes a Newton step on what those before it got wrong, in
 * squared loss for numbers and log loss for classes. That lowers bias, which bagging cannot.
 *
 * The model is the mean of five fits, each on four fifths of the rows. The rows that they leave out
 * decide when to stop, and give the model's `outOfBag` scores.
 *
 * @throws {@link InputError} for an unknown option or a value out of range.
 * @see Friedman (2001), Greedy function approximation: a gradient boosting machine.
 * @example
 * ```ts
 * import { friedman1 } from "@bagwood/datasets";
 * import { boosting } from "@bagwood/ensemble";
 *
 * const model = await boosting().fit(friedman1().draw(300));
 * console.log(model.chosen?.rounds, model.outOfBag.error);
 * ```
 */
export function boosting(options: BoostingOptions = {}): SelfScoringLearner {
  checkOptions("boosting", options, boostingRules);
  const own = { ...options };
  const learner: SelfScoringLearner = selfScoring({
    name: "boosting",
    spec: { kind: "boosting", options: own },
    optionNames: Object.keys(boostingRules),
    with: (changes) => boosting({ ...own, ...changes }),
    fitsAs: "sum",
    stages: {
      option: "nEstimators",
      fit: (data, counts, context) => fitStages({ learner, data, context, completed: 0 }, counts),
    },
    leaveOut: (data, context) => fitBoosting({ learner, data, context, completed: 0 }),
  });
  return learner;
}
