import { baselineCatalog } from "@bagwood/baselines/internal";
import type { Learner } from "@bagwood/core";
import type { LearnerDescriptor } from "@bagwood/core/internal/learners";
import { bagging } from "@bagwood/ensemble";
import { learnerCatalog } from "@bagwood/ensemble/internal";

export type LearnerName = keyof typeof learnerCatalog | keyof typeof baselineCatalog;

/** The learners that the page offers, under the names that the command gives them. */
export const learners: Readonly<Record<LearnerName, LearnerDescriptor>> = {
  ...learnerCatalog,
  ...baselineCatalog,
};

export interface ChosenLearner {
  readonly learner: LearnerName;
  readonly isBagged: boolean;
}

/** The learner at its defaults. */
export function createLearner({ learner, isBagged }: ChosenLearner): Learner {
  const created = learners[learner].create({});
  return isBagged ? bagging(created) : created;
}
