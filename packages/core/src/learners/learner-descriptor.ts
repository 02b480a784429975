import type { Dataset } from "../data/dataset.ts";
import type { Wording } from "../messages/wording.ts";
import type { Rule } from "../options/options.ts";
import type { Learner } from "./learner.ts";

/** Creates a learner from its options and, for an ensemble of other learners, its base or members. */
export type LearnerFactory = (options: object, ...members: Learner[]) => Learner;

/** All that workers, flags, help, the site's form and the diagnosis know of a built-in learner. */
export interface LearnerDescriptor {
  readonly label: Wording;
  /** Every option that it takes, each with this learner's own default. */
  readonly options: Readonly<Record<string, Rule>>;
  readonly create: LearnerFactory;
  /** The approximate time of one default fit, in fully grown trees. */
  readonly fitCost: number;
  /**
   * Makes it a candidate in every diagnosis. Returns the options to try on `data`, or `undefined`
   * if the learner does not support that dataset.
   */
  proposeOptions?(data: Dataset): object | undefined;
}

/** Descriptors by name. A name is both the value of `--learner` and the `kind` of the learner's spec. */
export type LearnerCatalog = Readonly<Record<string, LearnerDescriptor>>;

/** Maps each name in a catalog to its factory, as a worker's registry needs. */
export function listFactories(catalog: LearnerCatalog): Map<string, LearnerFactory> {
  return new Map(Object.entries(catalog).map(([name, { create }]) => [name, create]));
}
