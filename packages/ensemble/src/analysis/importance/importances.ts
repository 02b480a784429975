import { type Estimate, InputError } from "@bagwood/core";
import { checkOptions, rule } from "@bagwood/core/internal/options";
import type { TreeHolder } from "@bagwood/tree";
import type { LoadedModel } from "../../model/ensemble-model.ts";
import { getModelRoot } from "../../model/model-root.ts";
import { estimateGainFractions } from "./gains.ts";

/** Options of {@link importances}. */
export interface ImportanceOptions {
  /**
   * `"permutation"` is the rise in squared error (for classes, Brier score) on left-out rows, when
   * the feature is shuffled among them: for bagging a member's error, and for other learners the
   * whole model's. With times, it is always the whole model's, within each later period. Its interval covers the choice of rows.
   *
   * `"impurity"` is the feature's share of all that the splits and linear terms gained in training.
   * It flatters features with many distinct values. Its interval covers only the spread between a
   * forest's trees, and has no width for other models.
   * @defaultValue "permutation"
   */
  readonly method?: "permutation" | "impurity";
}

/** How much a model relies on one feature. */
export interface Importance extends Estimate {
  /** The feature's name. */
  readonly feature: string;
}

/**
 * Ranks a model's features, the most important first. Features that say the same thing share
 * their importance.
 *
 * @throws {@link InputError} for permutation importance of a model fitted without `importance: true`.
 * @example
 * ```ts
 * import { friedman1 } from "@bagwood/datasets";
 * import { importances, randomForest } from "@bagwood/ensemble";
 *
 * const model = await randomForest({ importance: true }).fit(friedman1().draw(300));
 * console.log(importances(model).slice(0, 5).map(({ feature }) => feature));
 * ```
 */
export function importances(
  model: TreeHolder & Partial<Pick<LoadedModel, "permutationImportance">>,
  options: ImportanceOptions = {},
): Importance[] {
  checkOptions("importances", options, { method: rule.oneOf("permutation", "impurity") });
  const estimates =
    options.method === "impurity"
      ? estimateGainFractions(getModelRoot("importances", model), model.features.length)
      : model.permutationImportance;
  if (!estimates) {
    throw new InputError(
      "undefined-result",
      "This model has no permutation importance, which is measured on left-out rows while an " +
        'ensemble is fitted. Fit with importance: true, or ask for method: "impurity".',
    );
  }
  return model.features
    .map(({ name }, feature) => ({ feature: name, ...estimates[feature]! }))
    .sort((a, b) => b.value - a.value);
}
