export { type ExternalOptions, externalLearner } from "./external-learner.ts";
export type { ExternalLearner } from "./learner-of.ts";
