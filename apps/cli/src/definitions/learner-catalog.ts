import { baselineCatalog } from "@bagwood/baselines/internal";
import type { LearnerDescriptor } from "@bagwood/core/internal/learners";
import { learnerCatalog } from "@bagwood/ensemble/internal";

/** The learners that `--learner` knows by name. */
export const builtInLearners: ReadonlyMap<string, LearnerDescriptor> = new Map(
  Object.entries({ ...learnerCatalog, ...baselineCatalog }),
);

/** The names of the built-in learners that take `option`, in the catalog's order. */
export function listLearnersWithOption(option: string): string[] {
  return [...builtInLearners]
    .filter(([, { options }]) => Object.hasOwn(options, option))
    .map(([name]) => name);
}
