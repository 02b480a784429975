import type { Learner } from "@bagwood/core";
import type { LearnerCatalog } from "@bagwood/core/internal/learners";
import { learnerCatalog } from "@bagwood/ensemble/internal";
import type { OtherLearner } from "../remedy.ts";

const catalog: LearnerCatalog = learnerCatalog;

/** The names of the learners that a diagnosis tries, the quickest first. */
export const candidateLearnerNames = Object.keys(catalog)
  .filter((name): name is OtherLearner => catalog[name]!.proposeOptions !== undefined)
  .sort((a, b) => catalog[a]!.fitCost - catalog[b]!.fitCost);

/** A guess at the trees that one fit is worth, for a progress bar. */
export function costOfFit({ spec }: Learner): number {
  return catalog[spec.kind]?.fitCost ?? learnerCatalog.forest.fitCost;
}

/** The learner that the `learner` option names or is, with the options given beside it. */
export function chooseLearner(
  given: keyof typeof learnerCatalog | Learner,
  options: object,
): Learner {
  return (typeof given === "string" ? catalog[given]!.create({}) : given).with(options);
}
