import type { Registry } from "@bagwood/core/internal/execution";
import { listFactories } from "@bagwood/core/internal/learners";
import { foldImportanceTask } from "./analysis/importance/fold-importance.ts";
import { shapTask } from "./analysis/shap/shap-job.ts";
import { memberTask } from "./learners/bagging/member-job.ts";
import { roundsTask } from "./learners/boosting/rounds-job.ts";
import { learnerCatalog } from "./learners/catalog.ts";
import { pathTask } from "./learners/linear/path-job.ts";
import { foldTask } from "./validation/fold-job.ts";

export const registry: Registry = {
  tasks: [memberTask, foldTask, foldImportanceTask, roundsTask, pathTask, shapTask],
  kinds: listFactories(learnerCatalog),
};
