// For Bagwood's own packages, which pin this one's exact version. It may change in any release.
export { checkPlain } from "./check-plain.ts";
export { createThreadHost, hostedThreads } from "./hosted-threads.ts";
export { loadLearners } from "./load-learners.ts";
export { outcomeOf, resultOf } from "./outcome.ts";
export type { Pool } from "./pool.ts";
export type { Finished } from "./service.ts";
export { getDefaultThreadCount, sharedPool, threadRules } from "./threads.ts";
export { watchAborts } from "./watch-aborts.ts";
