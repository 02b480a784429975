import type { Dataset, Learner, RunContext } from "@bagwood/core";
import { checkLearner } from "@bagwood/core/internal/learners";
import { checkOptions, checkValue, rule } from "@bagwood/core/internal/options";
import {
  type ScoringOptions,
  type SelfScoringLearner,
  scoringRules,
  selfScoring,
} from "../../validation/self-scoring.ts";
import { defaultMembers } from "./default-members.ts";
import { type BlendFit, fitBlend } from "./fit-blend.ts";

/** What {@link blend} returns. */
export interface BlendLearner extends SelfScoringLearner {
  leaveOut(data: Dataset, context: RunContext): Promise<BlendFit>;
}

const learnersRule = rule.matching(
  "an array of 1 to 50 learners",
  (value) => Array.isArray(value) && value.length >= 1 && value.length <= 50,
);

/**
 * A weighted mean of learners. The weights are at least 0, add up to 1, and are chosen on left-out
 * predictions; a member of no weight is dropped. The model's `chosen` gives each one's weight, and
 * its `outOfBag` scores each row with weights that were chosen without it.
 *
 * @param learners - By default, a set of forests, boosted trees and linear models.
 * @throws {@link InputError} for an unknown option, or anything but a list of learners.
 * @see Breiman (1996), Stacked regressions.
 * @example
 * ```ts
 * import { friedman1 } from "@bagwood/datasets";
 * import { blend, linear, randomForest } from "@bagwood/ensemble";
 *
 * const model = await blend([randomForest(), linear()]).fit(friedman1().draw(300));
 * console.log(model.chosen, model.outOfBag.error);
 * ```
 */
export function blend(learners?: readonly Learner[], options: ScoringOptions = {}): BlendLearner {
  if (learners !== undefined) checkValue("blend", "learners", learners, learnersRule);
  const given = learners && [...learners];
  for (const learner of given ?? []) checkLearner("blend", learner);
  checkOptions("blend", options, scoringRules);
  const own = { ...options };
  return selfScoring({
    name: "blend",
    spec: { kind: "blend", options: own, ...(given && { parts: given.map(({ spec }) => spec) }) },
    optionNames: Object.keys(scoringRules),
    with: (changes) => blend(given, { ...own, ...changes }),
    fitsAs: (given ?? []).every(({ fitsAs }) => fitsAs) ? "sum" : undefined,
    async leaveOut(data, context) {
      const fit = await fitBlend(given ?? defaultMembers(data), data, context);
      return { ...fit, chosen: weightsByName(fit) };
    },
  }) as BlendLearner;
}

/** A name that several members share is numbered from its second use. */
function weightsByName({ members }: BlendFit): Record<string, number> {
  const names = members.map(({ learner }) => learner.name);
  const entries = members.map(({ weight }, i): [string, number] => {
    const earlier = names.slice(0, i).filter((name) => name === names[i]).length;
    return [earlier === 0 ? names[i]! : `${names[i]} ${earlier + 1}`, weight];
  });
  return Object.fromEntries(entries.filter(([, weight]) => weight > 0));
}
