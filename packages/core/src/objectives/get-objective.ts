import type { Schema } from "../data/dataset.ts";
import { createSoftmaxObjective, logisticObjective } from "./cross-entropy.ts";
import type { Objective } from "./objective.ts";
import { squaredErrorObjective } from "./squared-error.ts";

/** Maps a task to its objective, so that no learner has to. */
export function getObjective({ task, classes }: Pick<Schema, "task" | "classes">): Objective {
  if (task === "regression") return squaredErrorObjective;
  return classes.length === 2 ? logisticObjective : createSoftmaxObjective(classes.length);
}
