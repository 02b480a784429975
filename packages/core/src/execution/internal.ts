// For Bagwood's own packages. It may change in any release.

export { createCheckpoint, runRules, seedRule } from "../options/run-options.ts";
export { type Registry, runJob } from "./registry.ts";
export { type JobTask, runJobs, type Work } from "./run-jobs.ts";
