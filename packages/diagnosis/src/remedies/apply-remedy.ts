import type { Dataset, Label, Learner } from "@bagwood/core";
import { checkDataset } from "@bagwood/core/internal/data";
import { checkOptions, checkValue, rule } from "@bagwood/core/internal/options";
import { chooseLearner } from "../inquiry/learners.ts";
import { inTime } from "../inquiry/times.ts";
import { type DiagnoseOptions, diagnoseRules, modelOptionsIn } from "../options.ts";
import type { Change } from "../remedy.ts";
import { applyChange } from "./change.ts";

const changeRule = rule.matching("a diagnosis's recommended, or one of its remedies", (value) =>
  Array.isArray(Object(value).calendar),
);

/**
 * Makes the learner and the dataset of a diagnosis's `recommended` model, or of one of its remedies.
 *
 * @param options - Those that `diagnose` was given, which define the model that is changed.
 * @example
 * ```ts
 * import { friedman1 } from "@bagwood/datasets";
 * import { applyRemedy, diagnose } from "@bagwood/diagnosis";
 *
 * const table = friedman1().draw(200);
 * const { learner, data } = applyRemedy(table, (await diagnose(table)).recommended);
 * const model = await learner.fit(data);
 * ```
 */
export function applyRemedy<Row, Y extends Label>(
  data: Dataset<Row, Y>,
  remedy: Change,
  options: DiagnoseOptions = {},
): {
  /** The learner, with the change made. */
  readonly learner: Learner;
  /** The rows to fit it to. A remedy may change their columns. */
  readonly data: Dataset<Row, Y>;
} {
  checkDataset("applyRemedy", data);
  checkValue("applyRemedy", "remedy", remedy, changeRule);
  checkOptions("applyRemedy", options, diagnoseRules);
  const learner = chooseLearner(options.learner ?? "forest", modelOptionsIn(options));
  const changed = applyChange({ learner, data: inTime(data, options.time) }, remedy);
  return { learner: changed.learner, data: changed.data as Dataset<Row, Y> };
}
