// For Bagwood's own packages. It may change in any release.

export { getObjective } from "./get-objective.ts";
export type { Objective } from "./objective.ts";
