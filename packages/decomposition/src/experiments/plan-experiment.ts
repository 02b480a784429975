import { groupDuplicates } from "@bagwood/bootstrap/internal";
import { type Dataset, InputError, type Source } from "@bagwood/core";
import { show } from "@bagwood/core/internal/messages";
import type { ExperimentOptions } from "../options.ts";
import type { Experiment } from "./experiment.ts";
import { planSourceExperiment } from "./source-experiment.ts";
import { planTableExperiment } from "./table-experiment.ts";

/** Chooses the training sets and the test points. */
export function planExperiment(
  caller: string,
  data: Source | Dataset,
  options: ExperimentOptions,
): Experiment {
  // JavaScript callers can pass anything, including null.
  const candidate = (data ?? {}) as Partial<Source & Dataset>;
  if (typeof candidate.draw === "function") {
    return planSourceExperiment(caller, data as Source, options);
  }
  if (candidate.targets instanceof Float64Array) {
    return planTableExperiment(caller, groupDuplicates(data as Dataset).data, options);
  }
  throw new InputError(
    "invalid-shape",
    `${caller} needs a source, such as friedman1(), or a dataset made by fromRows, fromMatrix ` +
      `or fromTable; got ${show(data)}.`,
  );
}
