import type { Dataset, Learner, Model, RunOptions } from "@bagwood/core";
import { checkDataset } from "@bagwood/core/internal/data";
import { runRules } from "@bagwood/core/internal/execution";
import { checkLearner } from "@bagwood/core/internal/learners";
import { spell, spellingOf } from "@bagwood/core/internal/messages";
import { checkOptions } from "@bagwood/core/internal/options";
import type { LoadedModel } from "@bagwood/ensemble";
import { createEntityScope, createTimeScope, findDateScopes } from "@bagwood/ensemble/internal";
import { type WordingOptions, wordingRules } from "../options.ts";
import { checkData } from "./check-data.ts";
import { findUnseenValues } from "./find-unseen-values.ts";
import type { DataWarning } from "./list.ts";
import { refitWithoutOutliers } from "./refit-without-outliers.ts";
import { describeUnseenValues } from "./unseen-values.ts";

/** Options of {@link attachDataWarnings}. */
export interface AttachWarningsOptions extends RunOptions, WordingOptions {}

/**
 * Returns a copy of a model with `dataWarnings`, which `save` stores: those of `checkData`, and
 * `unseen-values`. `checkScope` and the interval functions then warn of rows with new entities.
 * `learner` is fitted again only without outliers, for their `refitRmse`, or if a small forest suggests that a column names entities.
 *
 * @param data - The rows that `learner` fitted `model` to.
 * @example
 * ```ts
 * import { penguins } from "@bagwood/datasets";
 * import { attachDataWarnings } from "@bagwood/diagnosis";
 * import { load, randomForest, save } from "@bagwood/ensemble";
 *
 * const data = penguins();
 * const learner = randomForest();
 * const model = await attachDataWarnings(await learner.fit(data), data, learner);
 * console.log(load(save(model)).dataWarnings);
 * ```
 */
export async function attachDataWarnings<
  Fitted extends Model<never> & Partial<Pick<LoadedModel, "outOfBag">>,
>(
  model: Fitted,
  data: Dataset,
  learner: Learner,
  options: AttachWarningsOptions = {},
): Promise<
  Fitted & Pick<LoadedModel, "scope"> & { readonly dataWarnings: readonly DataWarning[] }
> {
  checkDataset("attachDataWarnings", data);
  checkLearner("attachDataWarnings", learner);
  checkOptions("attachDataWarnings", options, { ...runRules, ...wordingRules });
  const { spellOption, ...runOptions } = options;
  const checked = checkData(data, { model, spellOption });
  // Other learners report no error that could mislead, and their fits may be slow.
  const isChecked = model.outOfBag !== null && (learner.leaveOut ?? learner.fitsAs);
  const found = isChecked ? await findUnseenValues(data, learner, runOptions) : [];
  const entityWarnings = found.map((facts) => {
    const wording = describeUnseenValues(facts, data.targetColumn);
    return { ...facts, message: spell(wording, spellingOf(spellOption)), wording };
  });
  const outlierWarnings = await refitWithoutOutliers(model, data, learner, runOptions);
  const dataWarnings = [...outlierWarnings, ...checked, ...entityWarnings];

  const getIndex = (column: string): number =>
    data.features.findIndex(({ name }) => name === column);
  const counters = checked.flatMap((facts) =>
    facts.code === "time" && facts.reason === "counter" ? [facts.column] : [],
  );
  const scope = {
    entities: entityWarnings.map(({ column }) => createEntityScope(data, getIndex(column))),
    times: [
      ...findDateScopes(data),
      ...counters.map((column) => createTimeScope(data, getIndex(column))),
    ],
  };
  const isLimited = scope.entities.length + scope.times.length > 0;
  return { ...model, dataWarnings, ...(isLimited && { scope }) };
}
